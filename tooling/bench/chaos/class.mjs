// A made-up class for the chaos benchmark: good and flawed work in three languages, and one in ten hostile.
import { createRandom } from '../../../packages/core/dist/index.js';
import { THIS_CHECKOUT } from '../../checkout.mjs';
import { example, withLine } from '../mixed-class.mjs';

const LANGUAGES = ['java', 'python', 'typescript'];
const KINDS = ['good', 'good', 'good', 'wrong', 'crashing', 'unreliable'];

/** Each is a line at the start of move(), or else what is put after the player's code. */
const HOSTILE = {
  quoridor: [
    ['loop', 'python', 'while True: pass'],
    ['memory', 'java', 'for (var all = new java.util.ArrayList<long[]>(); all != null; ) all.add(new long[1 << 20]);'],
    ['deep', 'typescript', 'let chain: any = null; for (let i = 0; i < 3000; i++) chain = { chain }; return chain;'],
    ['compiler', 'typescript', { after: `export const t = ${'['.repeat(1_500_000)}${']'.repeat(1_500_000)};` }],
    ['signal', 'python', '__import__("os").kill(__import__("os").getpid(), 9)'],
  ],
  boggle: [
    ['calls', 'typescript', `require('node:fs').writeSync(4, '{"call":"lexicon.words","args":[]}\\n'.repeat(300));`],
    ['syntax', 'java', 'int missing = ;'],
    ['forks', 'python', 'while True: __import__("os").fork() or __import__("time").sleep(60)'],
    ['printing', 'typescript', `for (;;) require('node:fs').writeSync(1, 'x'.repeat(65536));`],
    ['sleep', 'python', '__import__("time").sleep(3600)'],
  ],
};

const withChange = (files, change) =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, /^player\./i.test(name) ? change(text, name) : text]),
  );

/** The files of a course with its class in `class/`. No two students' code is the same, so each is graded apart. */
export function chaosClass(game, size, seed) {
  const random = createRandom(seed, game);
  const hostile = HOSTILE[game].slice(0, Math.ceil(size / 10)).map(([name, language, harm]) => {
    const change = (code) => (harm.after ? `${code}\n${harm.after}\n` : withLine(code, 'move', harm));
    return [`hostile-${name}`, withChange(example(THIS_CHECKOUT, game, language), change)];
  });
  const ordinary = Array.from({ length: size - hostile.length }, (_, index) => {
    const language = LANGUAGES[index % LANGUAGES.length];
    // The first of each language is the example as it is.
    const kind = index < LANGUAGES.length ? 'good' : random.pick(KINDS);
    return [`${kind}-${language}`, example(THIS_CHECKOUT, game, language, kind === 'good' ? undefined : kind)];
  });
  // Work is graded in the order of its names. The examples go first, when the load is sure to be on.
  const order = [...ordinary.splice(0, LANGUAGES.length), ...random.shuffle([...ordinary, ...hostile])];
  const files = {
    'ludus.secret': `a made-up secret, ${seed}`,
    'ludus.yaml': `game: ${game}\nstages: { 1: { cases: 4 }, 2: { cases: 2 }, 3: { cases: 2 }, 4: { cases: 3 } }\n`,
  };
  for (const [index, [kind, own]] of order.entries()) {
    const id = `${String(index + 1).padStart(3, '0')}-${kind}`;
    const signed = withChange(own, (code, name) => `${code}\n${name.endsWith('.py') ? '#' : '//'} ${id}\n`);
    for (const [name, text] of Object.entries(signed)) files[`class/${id}/${name}`] = text;
  }
  return files;
}
