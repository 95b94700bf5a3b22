import { readdirSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { eventually } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { examineMachine } from '../dist/index.js';
import { usableBranches } from '../dist/system/cgroups.js';
import { entrant, faultOf, host } from './arena.js';

beforeEach((context) => needs(context, 'bwrap', 'python3'));
afterEach(() => {
  host.close();
  vi.unstubAllEnvs();
});

/** Does its deed, lingers to be measured, and makes an illegal move on purpose. */
const python = (deed: string) => ({
  'player.py': `import ctypes, mmap, os, signal, time\ndef init(setup): pass\ndef update(update): pass\ndef move():\n${deed}\n    time.sleep(0.2)\n    return "done"\n`,
});
const done = { message: expect.stringContaining('done') };
const small = { sandbox: true, limits: { memoryMb: 32, moveMs: 20_000 } };

describe.for(['on', 'off'])('with cgroups %s', (setting) => {
  beforeEach(() => void vi.stubEnv('LUDUS_CGROUPS', setting));

  test('the time of children that nobody waits for counts', async () => {
    const deed = `    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for _ in range(20):
        r, w = os.pipe()
        if os.fork() == 0:
            while time.process_time() < 0.15: pass
            os.write(w, b"k"); os._exit(0)
        os.read(r, 1)`;
    expect(await faultOf(python(deed), { sandbox: true, limits: { moveMs: 400 } })).toMatchObject({
      code: 'move-time',
    });
  });

  test.for([
    ['a memory file', '    fd = os.memfd_create("t")\n    for _ in range(120): os.write(fd, bytes(2**20))'],
    [
      'shared memory',
      '    shared = mmap.mmap(-1, 120 * 2**20)\n    for _ in range(120): shared.write(bytes(2**20))\n    time.sleep(0.2)',
    ],
    ['empty scratch files', '    for n in range(150_000): os.mknod(f"/tmp/{n}")'],
    ['empty files beside the code', '    for n in range(150_000): os.mknod(f"{n}")'],
    ['empty files in /dev/shm', '    for n in range(150_000): os.mknod(f"/dev/shm/{n}")'],
  ] as const)('%s counts as memory', async ([, deed]) => {
    expect(await faultOf(python(deed), small)).toMatchObject({ code: 'memory' });
  });

  test('memory that is taken in one call, past the cap of the kernel, counts too', async () => {
    const deed = '    os.posix_fallocate(os.memfd_create("t"), 0, 400 * 2**20)';
    expect(await faultOf(python(deed), small)).toMatchObject({ code: 'memory' });
  });

  test('a memory file that is also mapped counts once', async () => {
    const deed = `    fd = os.memfd_create("t"); os.ftruncate(fd, 45 * 2**20); shared = mmap.mmap(fd, 0)
    for _ in range(45): shared.write(bytes(2**20))`;
    expect(await faultOf(python(deed), small)).toMatchObject(done);
  });

  test('files that are read do not count as memory', async () => {
    const deed = `    maps = [mmap.mmap(os.open("/sandbox/original/data", os.O_RDONLY), 0, prot=mmap.PROT_READ) for _ in range(30)]
    for one in maps: one.find(b"x")`;
    expect(await faultOf({ ...python(deed), data: new Uint8Array(5e6) }, small)).toMatchObject(done);
  });

  test("nor does the copy of the player's own folder, mapped or not", async () => {
    const deed = `    own = mmap.mmap(os.open("a", os.O_RDONLY), 0, prot=mmap.PROT_READ); own.find(b"x")
    ballast = b"x" * (48 * 2**20)`;
    const data = new Uint8Array(9.9e6);
    expect(await faultOf({ ...python(deed), a: data, b: data }, small)).toMatchObject(done);
  });

  test('the doctor says what is counted', () => {
    const memory = examineMachine().protections.find(({ name }) => name === 'All memory');
    const counted = usableBranches().memory !== undefined;
    expect(memory).toMatchObject({
      available: counted,
      detail: expect.stringContaining(counted ? 'and pipes' : 'is not'),
    });
    if (setting === 'off') expect(memory?.detail).toContain('LUDUS_CGROUPS is off');
  });
});

test('what waits in pipes counts where a cgroup has the memory, and the cgroup goes afterwards', async (context) => {
  const { cpu, memory } = usableBranches();
  if (!cpu || !memory) return context.skip('no cgroup can be made here');
  const deed =
    '    for _ in range(1800):\n        w = os.pipe()[1]; os.set_blocking(w, False); os.write(w, bytes(2**16))';
  const ours = () =>
    [cpu, memory]
      .flatMap(({ folder }) => readdirSync(folder))
      .filter((name) => name.split('-')[2] === String(process.pid));
  const pipes = python(`    ballast = b"x" * (20 * 2**20)\n${deed}`);
  expect(await faultOf(pipes, small)).toMatchObject({ code: 'memory' });
  await faultOf(python(''), small);
  expect(ours()).not.toEqual([]);
  host.close();
  await eventually(() => ours().length === 0, 'the removal of the cgroups');
});

test.runIf(['x64', 'arm64'].includes(process.arch))(
  'System V memory, which would outlive a match, is refused',
  async () => {
    const deed = '    print(ctypes.CDLL(None).shmget(0, 4096, 0o1600))';
    expect(await faultOf(python(deed), { sandbox: true })).toMatchObject({ ...done, output: '-1\n' });
  },
);

test.for([
  [':', '1 2'],
  ['echo > /tmp/kept', '1 1'],
  ['touch -d 2001-01-01 /tmp', '1 1'],
  ['echo > kept', '1 1'],
  ['echo >> ludus-player.json', '1 1'],
  ['chmod 700 ludus-player.json', '1 1'],
  ['echo > /dev/shm/kept', '1 1'],
  ['(sleep 60 &)', '1 1'],
  ['sleep 60 & :', '1 1'],
])('a player that runs `%s` and says that it is reusable counts its matches as %s', async ([deed, counts]) => {
  const script = `n=0; while read -r line; do id=\${line#*:}; case $line in *'"load"'*) n=$((n+1)); echo $n >&2;; *'"move"'*) ${deed};; esac
    echo '{"id":'\${id%%,*}',"value":"e2","reusable":true}'; done`;
  const play = await entrant(
    { 'ludus-player.json': JSON.stringify({ command: ['sh', '-c', script] }) },
    { sandbox: true },
  );
  const matches = [await play(), await play()];
  expect(matches.map(({ seats }) => seats[0]?.startOutput?.trim()).join(' ')).toBe(counts);
});
