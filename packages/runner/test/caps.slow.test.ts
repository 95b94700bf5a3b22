import { expect, test } from 'vitest';
import { folder, REPOSITORY } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { buildProgram, DEFAULT_LIMITS, findGames } from '../dist/index.js';
import { entrant, faultOf, host } from './arena.js';

const javascript = (move: string) => ({
  'player.js': `exports.init = (given) => { setup = given; }; let setup; exports.update = () => {}; exports.move = () => { ${move} };`,
});
const python = (move: string) => ({
  'player.py': `def init(setup): pass\ndef update(update): pass\ndef move():\n${move}\n`,
});
const java = (move: string) => ({
  'Player.java': `import java.util.*; import ludus.quoridor.*;
    public class Player { record Node(Node parent) {} void init(Setup setup) {} void update(Update update) {} Object move() { ${move} } }`,
});
const shell = (script: string) => ({ 'ludus-player.json': JSON.stringify({ command: ['sh', '-c', script] }) });
const chain = (length: number) => `let n = null; for (let i = 0; i < ${length}; i++) n = { parent: n };`;

test.for([
  ['node', javascript(`${chain(1000)} return n;`)],
  ['node', javascript(`${chain(100_000)} return n;`)],
  ['python3', python('    n = None\n    for _ in range(3000): n = {"parent": n}\n    return n')],
  ['javac', java('Node n = null; for (int i = 0; i < 3000; i++) n = new Node(n); return n;')],
] as const)('a long chain of parents is explained (%s, %#)', async ([runtime, files], context) => {
  needs(context, runtime);
  const fault = await faultOf(files);
  expect([fault?.kind, `${fault?.message} ${fault?.hint}`]).toEqual([
    'illegal-move',
    expect.stringMatching(/keep (its|their) parent/),
  ]);
});

test('a right move may carry a chain of parents as long as the board has squares', async () => {
  const move = `${chain(81)} return { kind: 'pawn', to: { row: 1, column: 4, parent: n } };`;
  expect((await (await entrant(javascript(move)))()).moves[0]?.text).toBe('e2');
});

test.for([
  ['node', javascript('return Array(300_000).fill(0);')],
  ['python3', python('    return [0] * 300_000')],
  ['javac', java('return new int[300_000];')],
] as const)('an answer with too many values is refused (%s)', async ([runtime, files], context) => {
  needs(context, runtime);
  expect(await faultOf(files, { limits: { moveMs: 10_000 } })).toMatchObject({
    code: 'too-long',
    message: 'move() sent an answer with more than 200,000 values in it.',
  });
});

test.for(['yes', 'yes >&2', `yes '{"id":0}'`])('the flood of `%s` is ended', async (script, context) => {
  needs(context, 'yes');
  expect(await faultOf(shell(script))).toMatchObject({ code: 'too-much-output' });
});

test.for([
  ['unread-answers', `require('fs').writeSync(4, '{"call":"lexicon.words","args":[]}\\n'.repeat(300)); return '-';`],
  ['too-many-calls', 'for (;;) setup.lexicon.words();'],
  [undefined, `for (let i = 0; i < 20; i++) setup.lexicon.words(); return '-';`],
] as const)('asking for the word list again and again gives the fault %s', async ([code, move]) => {
  const game = findGames(REPOSITORY).find(({ name }) => name === 'boggle')!;
  const program = await buildProgram(folder(javascript(move)), { game, name: 'student' });
  const conditions = { limits: { ...DEFAULT_LIMITS, moveMs: 30_000 }, sandbox: false };
  const { replay } = await host.play({ game, conditions, players: [program], seed: 'test' });
  expect(replay.seats[0]?.fault?.code).toBe(code);
});
