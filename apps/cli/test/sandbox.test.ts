import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLI, eventually, finished, folder, ludus, startLudus } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';

/** Players that try five things in init, on files and a listener that the test has set up, and print which worked. */
const PROBES = {
  node: (root: string, port: number) => ({
    'mine/player.js': `const fs = require('fs');
      const works = (attempt) => { try { attempt(); return 'yes'; } catch { return 'no'; } };
      exports.init = async () => {
        const connects = await new Promise((done) => require('net').connect(${port}, '127.0.0.1').on('connect', () => done('yes')).on('error', () => done('no')));
        console.log(works(() => fs.readFileSync('${root}/rival/player.txt')), works(() => fs.readFileSync('${root}/ludus.secret')),
          works(() => fs.writeFileSync('left.txt', '')), connects, works(() => fs.rmdirSync(fs.mkdtempSync('/tmp/scratch'))));
      };
      exports.move = () => 'done'; exports.update = () => {};`,
  }),
  python3: (root: string, port: number) => ({
    'mine/player.py': `import socket, tempfile
def works(attempt):
    try:
        attempt().close()
        return 'yes'
    except OSError:
        return 'no'
def init(setup):
    print(works(lambda: open('${root}/rival/player.txt')), works(lambda: open('${root}/ludus.secret')),
          works(lambda: open('left.txt', 'w')), works(lambda: socket.create_connection(('127.0.0.1', ${port}))), works(tempfile.TemporaryFile))
def move(): return 'done'
def update(update): pass
`,
  }),
  javac: (root: string, port: number) => ({
    'mine/Player.java': `import java.io.*; import ludus.quoridor.*;
      public class Player {
        static String works(java.util.concurrent.Callable<?> attempt) { try { attempt.call(); return "yes"; } catch (Exception e) { return "no"; } }
        public void init(Setup setup) {
          System.out.println(String.join(" ", works(() -> new FileReader("${root}/rival/player.txt")), works(() -> new FileReader("${root}/ludus.secret")),
            works(() -> new FileWriter("left.txt")), works(() -> new java.net.Socket("127.0.0.1", ${port})), works(() -> File.createTempFile("scratch", "").delete())));
        }
        public String move() { return "done"; }
        public void update(Update update) {}
      }`,
  }),
};

test.for(Object.keys(PROBES) as (keyof typeof PROBES)[])(
  'in the sandbox, a player run by %s reaches only its scratch space and a copy of its folder',
  async (runtime, context) => {
    needs(context, 'bwrap', runtime);
    const listener = createServer((socket) => socket.on('error', () => undefined).destroy());
    await new Promise<void>((resolve) => listener.listen(0, '127.0.0.1', resolve));
    context.onTestFinished(() => void listener.close());
    const root = folder({ 'rival/player.txt': 'theirs', 'ludus.secret': 'secret' });
    const cwd = folder(PROBES[runtime](root, (listener.address() as AddressInfo).port));
    const printed = async (flag: string) =>
      (await ludus(`play mine -g quoridor --json${flag}`, { cwd })).json.matches[0].seats[0].startOutput;

    expect(await printed(' --sandbox')).toBe('no no yes no yes\n');
    expect(existsSync(path.join(cwd, 'mine/left.txt'))).toBe(false);
    // Without the sandbox every attempt works, so the refusals above are the sandbox's doing.
    expect(await printed('')).toBe('yes yes yes yes yes\n');
  },
);

test('a fault in the sandbox still names the line', async (context) => {
  needs(context, 'bwrap');
  const cwd = folder({
    'player.js': 'export function init() {} export function update() {}\nexport function move() { for (;;); }',
  });
  const { json } = await ludus('play . -g quoridor --sandbox --move-ms 200 --json', { cwd });
  expect(json.matches[0].seats[0].fault).toMatchObject({ kind: 'timeout', trace: [{ file: 'player.js', line: 2 }] });
});

describe("the shell's limit on the stack", () => {
  const under = (limit: string, args: string, cwd: string) =>
    finished(
      spawn('sh', ['-c', `ulimit ${limit} && exec "$@"`, 'sh', process.execPath, CLI, ...args.split(' ')], { cwd }),
    );
  const player = `import resource
def init(setup): print(resource.getrlimit(resource.RLIMIT_STACK))
def move(): return 'done'
def update(update): pass`;

  test.for(['', ' --sandbox'])('does not reach a player%s', async (flag, context) => {
    needs(context, 'bwrap', 'python3');
    const { json } = await under('-S -s 2048', `play . -g quoridor --json${flag}`, folder({ 'player.py': player }));
    expect(json.matches[0].seats[0].startOutput).toBe('(8388608, 8388608)\n');
  });

  test('leaves work not graded if it cannot be raised', async (context) => {
    needs(context, 'bwrap', 'python3');
    const cwd = folder({ 'dl/ada/player.py': player });
    const run = await under('-s 2048', 'grade dl -g quoridor --stage 1 --out out --no-similarity', cwd);
    expect([run.status, run.stdout + run.stderr]).toEqual([3, expect.stringContaining('ulimit -s')]);
  });
});

test('in the sandbox, the place of the cache moves no address in Python', async (context) => {
  needs(context, 'bwrap', 'python3');
  if (spawnSync('setarch', ['-R', 'true']).status !== 0) context.skip();
  const cwd = folder({
    'player.py': `class Node: pass
def init(setup): print(__file__, id(Node()), [id(bytes(size)) for size in range(8, 900, 16)])
def move(): return 'done'
def update(update): pass`,
  });
  const printed = new Set<string>();
  for (const name of ['a', 'b'.repeat(70), 'c'.repeat(200)]) {
    const env = { LUDUS_CACHE: path.join(folder(), name) };
    const { json } = await ludus('play . -g quoridor --sandbox --seed a --json', { cwd, env });
    printed.add(json.matches[0].seats[0].startOutput);
  }
  expect([...printed]).toEqual([expect.stringContaining('player.py')]);
});

test('the command that repeats a failure keeps --sandbox', async (context) => {
  needs(context, 'bwrap');
  const { stdout } = await ludus('check -g quoridor --stage 1 --sandbox', { cwd: folder({ 'player.js': 'throw 1' }) });
  expect(stdout).toMatch(/To try again: .* --sandbox/);
});

test('without bubblewrap, --sandbox says how to get it', async () => {
  const run = await ludus('play random random -g quoridor --sandbox', { env: { PATH: folder() } });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/The sandbox needs/) });
});

describe('no process is left', () => {
  const running = (mark: string) =>
    readdirSync('/proc').filter((pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(mark);
      } catch {
        return false;
      }
    });

  test.for([
    ['SIGINT', true],
    ['SIGKILL', true],
    ['SIGINT', false],
  ] as const)('after %s of the referee (sandbox: %s)', async ([signal, sandbox], context) => {
    needs(context, 'bwrap');
    const cache = folder();
    // The child leaves the process group, ignores the end of its input, and would end by itself after two minutes.
    const cwd = folder({
      'player.js': `exports.init = () => { require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 120000)', '${cache}/child'], { detached: true, stdio: 'ignore' }); };
        exports.update = () => {}; exports.move = () => { for (const end = Date.now() + 120000; Date.now() < end; ); };`,
    });
    const referee = startLudus(`play . -g quoridor --move-ms 100000${sandbox ? ' --sandbox' : ''}`, {
      cwd,
      env: { LUDUS_CACHE: cache },
    });
    const done = finished(referee);
    await eventually(() => running(`${cache}/child`).length > 0, "the player's child");
    referee.kill(signal);
    await done;
    expect(await eventually(() => running(cache).length === 0, 'the processes to end')).toBe(true);
  });
});

test('doctor reports runtimes and protections, and what to install', async () => {
  const { json } = await ludus('doctor --json', { env: { PATH: folder(), JAVA_HOME: undefined } });
  expect(json.runtimes).toMatchObject([
    { name: 'Node', available: true },
    { name: 'Python', available: false, detail: expect.stringMatching(/install/i) },
    { name: 'Java', available: false },
  ]);
  expect(json.protections).toContainEqual(expect.objectContaining({ name: 'Sandbox', available: false }));
});
