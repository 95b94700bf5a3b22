import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, ludus, REPOSITORY } from '../tooling/test/ludus.js';
import { needs } from '../tooling/test/needs.js';
import { sampled } from '../tooling/test/sampled.js';

const GAMES = ['boggle', 'cablecars', 'labyrinth', 'quoridor', 'tetris'];
const RUNTIMES: Record<string, string[]> = { python: ['python3'], java: ['javac'] };

function example(game: string): Record<string, string> {
  const root = path.join(REPOSITORY, 'examples', game, 'engine');
  return Object.fromEntries(readdirSync(root).map((name) => [name, readFileSync(path.join(root, name), 'utf8')]));
}

function planted(game: string, file: string, right: string, wrong: string): string {
  const files = example(game);
  expect(files[file]).toContain(right);
  return folder({ ...files, [file]: files[file].replace(right, wrong) });
}

test.each(['quoridor', 'tetris'])('the %s referee passes all four stages', async (game) => {
  const { status, json } = await ludus('check --json', { cwd: folder(example(game)) });
  expect(json.stages.map(({ score, failures }) => failures[0]?.message ?? score)).toEqual([25, 25, 25, 25]);
  expect(status).toBe(0);
});

test.each([
  {
    fault: 'crossing walls are allowed',
    plant: ['quoridor', 'board.ts', 'return columns > 0 || rows > 0;', 'return true;'],
    stage: 3,
    message: /you allow .* illegal\.\n.*cross/,
    moves: 2,
  },
  {
    fault: 'there is no diagonal jump at the edge',
    plant: [
      'quoridor',
      'referee.ts',
      '} else if (!isOpenBehind ||',
      '} else if ([beyond.row, beyond.column].some((n) => n < 0 || n > 8)) {} else if (!isOpenBehind ||',
    ],
    stage: 3,
    message: /you do not allow seat \d to play [a-i][1-9], but it is legal/,
    moves: 40,
  },
  {
    fault: 'a wall may shut a pawn in',
    plant: ['quoridor', 'referee.ts', '!this.distances(this.board.withWall(wall)).includes(Infinity)', 'true'],
    stage: 3,
    message: /you allow seat \d to play [a-h][1-8][hv], but it is illegal/,
    moves: 12,
  },
  {
    fault: 'two cleared rows score as one',
    plant: ['tetris', 'well.ts', 'rowsCleared += cleared.length', 'rowsCleared += Math.min(1, cleared.length)'],
    stage: 4,
    message: /your scores by seat are/,
    moves: 30,
  },
])('a short game shows that $fault', async ({ plant: [game, file, right, wrong], stage, message, moves }) => {
  const { status, json } = await ludus(`check --stage ${stage} --json`, { cwd: planted(game, file, right, wrong) });
  const [failure] = json.stages[0].failures;
  expect([status, failure.message]).toEqual([1, expect.stringMatching(message)]);
  expect(failure.question.size).toBeLessThanOrEqual(moves);
});

test('grade takes the track from the command line', async () => {
  const files = Object.entries(example('tetris')).map(([name, text]) => [`class/made-up/${name}`, text]);
  const cwd = folder(Object.fromEntries(files));
  await ludus('grade class -g tetris --track engine --stage 2 --out out --no-sandbox', { cwd });
  expect(readFileSync(path.join(cwd, 'out/results.json'), 'utf8')).toContain('24 of 24 games refereed right');
});

describe.each(GAMES)('%s', (game) => {
  test.for(sampled(['ts', 'js', 'python', 'java'], (language) => language === 'python' || game === 'quoridor'))(
    'the %s starter points at the line to write',
    async (language, context) => {
      needs(context, ...(RUNTIMES[language] ?? []));
      const cwd = folder();
      await ludus(`new . -g ${game} --lang ${language} --track engine`, { cwd });
      const stage = { ts: 2, js: 4, python: 3, java: 3 }[language];
      const { status, stdout } = await ludus(`check --stage ${stage} --case 2`, { cwd });
      expect([status, stdout]).toEqual([1, expect.stringMatching(/is not written yet\.\s+at \S*[pP]layer\.\w+:\d+/)]);
      expect(stdout).toContain('a game of 0 moves');
    },
  );
});
