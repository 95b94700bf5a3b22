// The hash of a player's code, from which its graded seeds are made: which files count, in what order, as which bytes.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { importFrom } from '../checkout.mjs';
import { writeFiles } from '../write-files.mjs';

const SCRIPT = 'export function init() {}\nexport function move() {}\nexport function update() {}\n';
const PYTHON = 'def init(setup): pass\ndef move(): pass\ndef update(update): pass\n';
const JAVA = 'public class Player {}\n';
const WITH_HELPER = { 'player.ts': `import './lib/b.js';\n${SCRIPT}`, 'lib/b.ts': '\n', 'unused.ts': '\n' };
const LEFT_OUT = [
  ...['.git/config', '.DS_Store', 'node_modules/a/index.js', '__pycache__/a.txt', '__MACOSX/a', 'venv/a', 'lib/.env'],
  ...['handouts/1.md', 'ludus-replays/a', 'ludus-tools/a', 'ludus-tuning/a', 'ludus.yaml', 'ludus.yml', 'ludus.secret'],
  ...['ludus.sh', 'ludus.cmd', 'START-HERE.txt', 'A.class', 'a.pyc', 'work.ZIP'],
];
const filesNamed = (names) => Object.fromEntries(names.map((name) => [name, name]));

const PLAYERS = {
  'a TypeScript folder': { files: WITH_HELPER },
  'a TypeScript file with what it imports': { files: WITH_HELPER, at: 'player.ts' },
  "someone else's file, without what it imports": { files: WITH_HELPER, at: 'player.ts', foreign: true },
  'a JavaScript folder': { files: { 'player.js': SCRIPT, 'package.json': '{}' } },
  'a Python folder': { files: { 'player.py': PYTHON } },
  'the same among files that do not count': { files: { 'player.py': PYTHON, ...filesNamed(LEFT_OUT) } },
  'the same with CRLF and a byte order mark': { files: { 'player.py': `\uFEFF${PYTHON.replaceAll('\n', '\r\n')}` } },
  'the same in UTF-16': { files: { 'player.py': Buffer.from(`\uFEFF${PYTHON}`, 'utf16le') } },
  'the same with a comment in Windows-1252': { files: { 'player.py': Buffer.from(`# caf\xe9\n${PYTHON}`, 'latin1') } },
  'names that could be sorted in several ways': {
    files: { 'player.py': PYTHON, ...filesNamed(['Z', 'a.b', 'a/b', 'a-b', '_', '10', '9', 'ß', 'z/y/x']) },
  },
  'a Python file with what it imports': {
    files: { 'player.py': `import helper\n${PYTHON}`, 'helper.py': '\n', 'unused.py': '\n' },
    at: 'player.py',
  },
  'a Java folder': { files: { 'src/Player.java': JAVA, 'src/Helper.java': 'class Helper {}\n', 'notes.txt': 'Hello' } },
  'code that does not compile': { files: { 'player.ts': 'export function (' } },
  'no code': { files: { 'notes.txt': 'Hello' } },
};

export async function sourceDigests(checkout) {
  const { buildProgram, findGames } = await importFrom(checkout, '@ludus/runner');
  const game = findGames(checkout).find(({ name }) => name === 'quoridor');
  const digests = {};
  for (const [name, { files, at = '.', foreign }] of Object.entries(PLAYERS)) {
    const folder = mkdtempSync(path.join(tmpdir(), 'ludus-digest-'));
    try {
      writeFiles(folder, files);
      const settings = { game, foreign: foreign && { allowCommands: false } };
      digests[name] = (await buildProgram(path.join(folder, at), settings)).hash;
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  return digests;
}
