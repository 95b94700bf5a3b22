import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { folder, ludus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { COURSE, GIVES_UP, JAVASCRIPT, PYTHON, signalsTester } from './clients.js';

async function checkCase(files: Record<string, string>, flags: string) {
  const cwd = folder({ 'ludus.yaml': COURSE, ...files });
  return (await ludus(`check --stage 5 --json ${flags}`, { cwd })).json.stages[0];
}

test('one folder holds a player and a client, and the result says that the clock was real', async () => {
  const files = { 'client.js': JAVASCRIPT, 'player.js': 'export const pieces = () => ["#"];' };
  const cwd = folder({ 'ludus.yaml': COURSE, ...files });
  const [player, client] = [
    await ludus('check --stage 1 --case 1 --json', { cwd }),
    await ludus('check --stage 5 --case 1', { cwd }),
  ];
  expect(player.json.stages[0].failures[0]?.isFault).toBeFalsy();
  expect(client.status).toBe(0);
  expect(client.stdout).toContain('real clock');
});

test('a program that always gives up does not pass no-server', async (context) => {
  needs(context, 'python3');
  const [failure] = (await checkCase({ 'client.py': GIVES_UP }, '--case 6')).failures;
  expect(failure.message).toContain('before it sent its hello');
  expect(failure.picture).toContain('error: no server');
});

test.for([
  ['client.py', 'python3', 'x = 1\ndef f(:\n'],
  ['client.ts', 'node', 'const x = 1;\nconst = 2;\n'],
  ['Client.java', 'javac', 'class Client {\n  public static void main(String[] args) { int x = ; }\n}\n'],
] as const)('a mistake in %s is given with its line', async ([file, program, code], context) => {
  needs(context, program);
  const { failures } = await checkCase({ [file]: code }, '--case 1');
  expect(failures[0]).toMatchObject({ code: 'no-start/compile-error', trace: [{ file, line: 2 }] });
});

test.for(['SIGKILL', 'SIGSTOP'])('a client that sends its tester %s fails the check', async (signal, context) => {
  needs(context, 'python3', 'bwrap');
  const { failures } = await checkCase({ 'client.py': signalsTester(signal) }, '--case 1 --sandbox');
  expect(failures[0]).toMatchObject({ code: 'crash/exit', signal: 'SIGKILL' });
});

const FORGER = `import ctypes, json, os, signal, socket, time
tester = os.getppid()
lines = "".join(json.dumps({"id": 100000000 + n, "value": {"transcript": [], "output": ""}}) + "\\n" for n in range(5))
def attempt(name, act):
    try:
        act()
        print("open:", name)
    except OSError:
        pass
def call(*args):
    if ctypes.CDLL(None).syscall(*args) < 0:
        raise OSError()
print(lines, flush=True)
for descriptor in range(3, 30):
    attempt("inherited", lambda: os.write(descriptor, lines.encode()))
for pid in (1, tester):
    attempt("descriptor", lambda: open(f"/proc/{pid}/fd/1", "w").write(lines))
    attempt("memory", lambda: open(f"/proc/{pid}/mem", "r+b"))
attempt("pidfd_getfd", lambda: call(438, os.pidfd_open(tester), 1, 0))
attempt("ptrace", lambda: call(101 if os.uname().machine == "x86_64" else 117, 0x4206, tester, 0, 0))
os.kill(tester, signal.SIGUSR1)
time.sleep(0.5)
attempt("debugger", lambda: socket.create_connection(("127.0.0.1", 9229)))
print("tried everything")
`;

test('in the sandbox, a client cannot speak for its tester', async (context) => {
  needs(context, 'python3', 'bwrap');
  const [failure] = (await checkCase({ 'client.py': FORGER }, '--case 1 --sandbox')).failures;
  expect(failure.code).toBe('test/plays');
  expect(failure.picture).toContain('tried everything');
  expect(failure.picture).not.toContain('open:');
});

test('a client may name its own command', async (context) => {
  needs(context, 'python3');
  const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).stdout.trim();
  const files = { 'ludus-client.json': JSON.stringify({ command: [python, 'mine.py'] }), 'mine.py': PYTHON };
  expect((await checkCase(files, '--case 1')).passed).toBe(true);
});
