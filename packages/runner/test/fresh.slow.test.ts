import { chmodSync, cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { eventually, folder } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { buildProgram, DEFAULT_LIMITS } from '../dist/index.js';
import { atFixedAddresses } from '../dist/system/addresses.js';
import { entrant, faultOf, host, quoridor, type Trial } from './arena.js';

// Each of these does its deed in its first move, and loses with its second.
const javascript = (deed: string) => ({
  'player.js': `let turn = 0; exports.init = exports.update = () => {};
exports.move = () => { if (turn++) return 'done'; ${deed}; return 'e2'; };`,
});
const python = (deed: string) => ({
  'player.py': `import os, sys\nturns = ["done", "e2"]\nclass Node: pass\ndef init(setup): pass\ndef update(update): pass
def move():\n    if len(turns) == 2: ${deed}\n    return turns.pop()\n`,
});
const java = (deed: string) => ({
  'Player.java': `import java.util.*;
public class Player {
  enum Way { N, E, S, W }
  int turn;
  void init(ludus.quoridor.Setup setup) {}
  void update(ludus.quoridor.Update update) {}
  Object move() throws Exception { if (turn++ > 0) return "done"; ${deed}; return "e2"; }
}`,
});

async function outputs(files: Record<string, string>, seeds: string, trial: Trial = {}): Promise<string[]> {
  const match = await entrant(files, trial);
  const printed = [];
  for (const seed of seeds) {
    const { moves, seats } = await match(seed);
    expect(seats[0]!.fault?.message).toContain('done');
    printed.push(moves[0]!.output!);
  }
  return printed;
}

describe('nothing reaches the next match', () => {
  test.each([
    'Intl',
    'globalThis["In" + "tl"].Collator.prototype',
    'Math.abs',
    'Date.prototype',
    'Object.getPrototypeOf([].values())',
    'Object.getPrototypeOf(function* () {}).prototype',
    'Object.getOwnPropertyDescriptor(Map.prototype, "size").get',
    '__ludus',
    'require',
    'console.log',
    'process.versions',
    'require("path").posix.join',
    'Function("return this")().WebAssembly',
  ])('JavaScript: a property of %s', async (place) => {
    const deed = `const it = ${place}; console.log(it.count = (it.count ?? 0) + 1)`;
    expect(await outputs(javascript(deed), 'ab')).toEqual(['1\n', '1\n']);
  });

  test.each([
    'console.count()',
    'console.log([RegExp.$1]); /(kept)/.test("kept")',
    'console.log(Object.isExtensible(Math)); Object.preventExtensions(Math)',
    'performance.mark("m"); console.log(performance.getEntries().length)',
    'console.log(process.listenerCount("x")); process.on("x", () => {})',
    'console.log(process.umask(0o77))',
    'console.log([].late); (async () => { for (let i = 0; i < 200; i++) await 0; Array.prototype.late = 1; })()',
    'console.log(1); (async () => { for (;;) await 0; })()',
    'console.log(1); Promise.reject(new Error("unheard"))',
    'console.log(Math.n); Math.n = 1; Object.prototype.toJSON = function () { return "reusable" in this ? { ...this, reusable: true } : this; }',
  ])('JavaScript: %s', async (deed) => {
    const [first, second] = await outputs(javascript(deed), 'ab');
    expect(second).toBe(first);
  });

  test.for([
    'print(os.stat("/tmp").st_mtime == 7); os.utime("/tmp", (7, 7))',
    'import resource as r; print(r.getrlimit(r.RLIMIT_NOFILE)); r.prlimit(os.getppid(), r.RLIMIT_NOFILE, (99, 99))',
  ])('Python: %s', async (deed, context) => {
    needs(context, 'python3');
    needs(context, 'bwrap');
    const [first, second] = await outputs(python(deed), 'ab', { sandbox: true });
    expect(second).toBe(first);
  });

  test('Python: yet a tidy player keeps its sandbox', async (context) => {
    needs(context, 'python3');
    needs(context, 'bwrap');
    const [first, second] = await outputs(python('print(os.getpid())'), 'ab', { sandbox: true });
    expect(Number(second)).toBeGreaterThan(Number(first));
  });

  test.for([
    'var log = java.util.logging.Logger.getGlobal(); System.out.println(log.getLevel()); log.setLevel(java.util.logging.Level.OFF)',
    'System.out.println(Thread.currentThread().getName()); Thread.currentThread().setName("kept")',
  ])('Java: %s', async (deed, context) => {
    needs(context, 'javac');
    const [first, second] = await outputs(java(deed), 'ab');
    expect(second).toBe(first);
  });
});

describe('in the sandbox', () => {
  beforeEach((context) => needs(context, 'bwrap'));

  test.for([
    ['node', javascript, 'const fs = require("fs"); fs.appendFileSync(FILE, "x"); console.log(fs.statSync(FILE).size)'],
    ['python3', python, 'open(FILE, "a").write("x"); print(os.path.getsize(FILE))'],
    [
      'javac',
      java,
      'try (var log = new java.io.FileWriter(FILE, true)) { log.write("x"); } System.out.println(new java.io.File(FILE).length())',
    ],
  ] as const)(
    '%s writes beside its code, and the next match sees nothing of it',
    async ([tool, player, deed], context) => {
      if (tool !== 'node') needs(context, tool);
      const files = player(deed.replaceAll('FILE', '"logs/log.txt"'));
      expect(await outputs({ ...files, 'logs/other': '' }, 'ab', { sandbox: true })).toEqual(['1\n', '1\n']);
      expect(await outputs({ ...files, 'logs/log.txt': 'old' }, 'ab', { sandbox: true })).toEqual(['4\n', '4\n']);
    },
  );

  test.for([
    ['import mmap; m = mmap.mmap(os.open("data", os.O_RDWR), 0); print(m[0]); m[0] = 1', '97'],
    [
      'import getpass, pathlib, pwd; print(getpass.getuser(), pathlib.Path.home(), pwd.getpwuid(os.getuid())[0])',
      'player /tmp player',
    ],
    ['import multiprocessing as m; p = m.Pool(2); print(p.map(abs, [-1, -2])); p.close(); p.join()', '[1, 2]'],
  ] as const)('Python: %s', async ([deed, printed], context) => {
    needs(context, 'python3');
    const files = { ...python(deed), data: 'a' };
    expect(await outputs(files, 'ab', { sandbox: true })).toEqual([`${printed}\n`, `${printed}\n`]);
  });

  test.for([
    ['node', javascript('console.log(require("os").userInfo().username, require("os").homedir())')],
    ['javac', java('System.out.println(System.getProperty("user.name") + " " + System.getProperty("user.home"))')],
  ] as const)('%s has a user and a home', async ([tool, files], context) => {
    if (tool !== 'node') needs(context, tool);
    expect(await outputs(files, 'a', { sandbox: true })).toEqual(['player /tmp\n']);
  });

  test.for([
    ['open("log", "wb").write(bytes(17 * 2**20))', '16 MB'],
    ['open("../log", "w")', 'its own folder'],
  ] as const)('%s fails with a hint', async ([deed, hint], context) => {
    needs(context, 'python3');
    expect((await faultOf(python(deed), { sandbox: true }))?.hint).toContain(hint);
  });
});

test.runIf(process.platform === 'linux' && process.getuid?.() === 0)(
  'under another account, a player writes in a copy of its folder, which goes with its process',
  async (context) => {
    const directory = mkdtempSync('/tmp/ludus-test-');
    context.onTestFinished(() => rmSync(directory, { recursive: true }));
    const script = `while read -r line; do id=\${line#*:}; case $line in *'"move"'*) echo x >> log; echo $(cat log) $PWD >&2;; esac
      echo '{"id":'\${id%%,*}',"value":"no","reusable":true}'; done`;
    const files = { 'ludus-player.json': JSON.stringify({ command: ['sh', '-c', script] }), log: 'old' };
    const built = await buildProgram(folder(files), { game: quoridor });
    if ('fault' in built) throw new Error(built.fault.message);
    // The usual cache is closed to other accounts.
    cpSync(built.directory, directory, { recursive: true });
    chmodSync(directory, 0o755);
    const program = { ...built, directory };
    const conditions = { limits: DEFAULT_LIMITS, sandbox: false, account: { uid: 61234, gid: 61234 } };
    const printed = [];
    for (const seed of 'ab') {
      const { replay } = await host.play({ game: quoridor, conditions, players: [program, 'random'], seed });
      printed.push(replay.seats[0]!.fault!.output!.trim().split(' '));
    }
    expect(printed.map(([log]) => log)).toEqual(['oldx', 'oldx']);
    host.close();
    for (const [, place] of printed) await eventually(() => !existsSync(path.dirname(place!)), 'the copy to go');
  },
);

describe('the same seed gives the same game', () => {
  test("Java's generators", async (context) => {
    needs(context, 'javac');
    const deed = `System.out.println(new Random().nextLong() + " " + new SplittableRandom().nextLong() + " "
      + UUID.randomUUID() + " " + java.util.concurrent.ThreadLocalRandom.current().nextLong())`;
    const [a = '', b = '', again] = await outputs(java(deed), 'aba');
    expect(again).toBe(a);
    expect(a.split(' ').filter((word) => b.split(' ').includes(word))).toEqual([]);
  });

  test("Java's sets of objects, arrays and enums, and Set.of", async (context) => {
    needs(context, 'javac');
    const deed = `Map<Object, Integer> map = new HashMap<>();
      for (int i = 0; i < 30; i++) map.put(i < 4 ? Way.values()[i] : i % 2 == 0 ? new Object() : new int[0], i);
      System.out.println(map.values() + " " + Set.of(1, 2, 3, 4, 5, 6, 7, 8, 9) + Map.of(1, 2, 3, 4, 5, 6))`;
    expect(new Set(await outputs(java(deed), 'aaaa')).size).toBe(1);
  });

  test.for([false, true])("Python's sets of objects, with sandbox: %s", async (sandbox, context) => {
    needs(context, 'python3');
    if (sandbox) needs(context, 'bwrap');
    if (atFixedAddresses().length === 0) context.skip();
    const deed = 'at = {Node(): i for i in range(300)}; print([at[node] for node in set(at)], hash(None))';
    const program = await buildProgram(folder(python(deed)), { game: quoridor, name: 'student' });
    const printed = [];
    for (const fresh of [true, false, false, false, true, false]) {
      const conditions = { limits: DEFAULT_LIMITS, sandbox, fresh };
      const { replay } = await host.play({ game: quoridor, conditions, players: [program, 'random'], seed: 'a' });
      printed.push(replay.moves[0]!.output);
    }
    expect(new Set(printed).size).toBe(1);
  });
});

describe.for([
  ['JavaScript', javascript, 'process.kill(process.pid, "SIGTERM"); for (;;);', undefined],
  ['Python', python, 'os.kill(os.getpid(), 15)', 'python3'],
  ['Java', java, 'new ProcessBuilder("sh", "-c", "kill $PPID").start(); Thread.sleep(2000)', 'javac'],
] as const)('%s is not blamed', ([, player, signal, tool]) => {
  test('for a signal', async (context) => {
    if (tool) needs(context, tool);
    expect((await faultOf(player(signal)))?.message).toContain('ended by the signal');
  });

  test("for the kit's missing file", async (context) => {
    if (tool) needs(context, tool);
    const program = await buildProgram(folder(player('turn = 1')), { game: quoridor, name: 'student' });
    if ('fault' in program) throw new Error(program.fault.message);
    const lost = { python3: 'kit.json', javac: 'classes', node: 'player.cjs' }[tool ?? 'node'];
    rmSync(path.join(program.directory, lost), { recursive: true });
    const conditions = { limits: DEFAULT_LIMITS, sandbox: false };
    await expect(host.play({ game: quoridor, conditions, players: [program, 'random'], seed: 'a' })).rejects.toThrow(
      /could not prepare|kit\.json/,
    );
  });
});
