// A seccomp program that refuses the kernel objects that outlive their process, and that nobody can see from outside
// the sandbox: System V shared memory, semaphores and queues, POSIX queues, and keys.

interface Architecture {
  /** The kernel's name for it. */
  readonly id: number;
  /** Its numbers for shmget, semget, msgget, mq_open and the three key calls. */
  readonly calls: readonly number[];
  /** And for ptrace, process_vm_writev and pidfd_getfd, with which one process acts for another. */
  readonly intrusions: readonly number[];
}

const ARCHITECTURES: Readonly<Record<string, Architecture>> = {
  x64: { id: 0xc000003e, calls: [29, 64, 68, 240, 248, 249, 250], intrusions: [101, 311, 438] },
  arm64: { id: 0xc00000b7, calls: [194, 190, 186, 180, 217, 218, 219], intrusions: [117, 271, 438] },
};

const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
const [CALL_AT, ARCHITECTURE_AT] = [0, 4];
const [ALLOW, NO_SUCH_CALL] = [0x7fff0000, 0x50000 + 38];
/** From here on lie the same calls again, in the x32 convention. */
const X32_CALLS = 0x40000000;

/** In the form that bubblewrap's --seccomp reads. Undefined on a processor whose numbers are not known here. */
export function callFilter(hasTester = false): Buffer | undefined {
  const architecture = ARCHITECTURES[process.arch];
  if (!architecture) return undefined;
  const { id } = architecture;
  const calls = [...architecture.calls, ...(hasTester ? architecture.intrusions : [])];
  // The last two numbers of a step are how many steps to skip if it holds, and if it does not.
  return Buffer.concat([
    step(LOAD, ARCHITECTURE_AT),
    step(IF_EQUAL, id, 0, calls.length + 3),
    step(LOAD, CALL_AT),
    step(IF_AT_LEAST, X32_CALLS, calls.length + 1),
    ...calls.map((call, index) => step(IF_EQUAL, call, calls.length - index)),
    step(RETURN, ALLOW),
    step(RETURN, NO_SUCH_CALL),
  ]);
}

function step(code: number, operand: number, ifSo = 0, ifNot = 0): Buffer {
  const bytes = Buffer.from([code, 0, ifSo, ifNot, 0, 0, 0, 0]);
  bytes.writeUInt32LE(operand, 4);
  return bytes;
}
