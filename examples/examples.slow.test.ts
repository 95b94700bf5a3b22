import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder, ludus, REPOSITORY } from '../tooling/test/ludus.js';
import { needs } from '../tooling/test/needs.js';
import { sampled } from '../tooling/test/sampled.js';

const GAMES = readdirSync(path.join(REPOSITORY, 'packages')).filter((name) =>
  existsSync(path.join(REPOSITORY, 'packages', name, 'starters')),
);
const RUNTIMES: Record<string, string[]> = { python: ['python3'], java: ['javac'] };

describe.each(GAMES)('%s', (game) => {
  test.for(sampled(['typescript', 'python', 'java'], (language) => language === 'python' || game === 'boggle'))(
    'the %s example passes all four stages, and the tutor has nothing to say',
    async (language, context) => {
      needs(context, ...(RUNTIMES[language] ?? []));
      const { status, json } = await ludus(['check', path.join('examples', game, language), '--json']);
      expect(
        json.stages.map(({ stage, passed, score, failures }) => ({
          stage,
          passed,
          score,
          why: passed ? undefined : failures[0],
        })),
      ).toEqual([1, 2, 3, 4].map((stage) => ({ stage, passed: true, score: 25 })));
      expect(status).toBe(0);
      expect(JSON.stringify(json)).not.toMatch(/"(diagnosis|causes|facts)"|worth a look|could not finish/);
    },
  );

  test.for(sampled(['ts', 'js', 'python', 'java'], (language) => language === 'python' || game === 'quoridor'))(
    'the %s starter runs, fails, and points at the line to write',
    async (language, context) => {
      needs(context, ...(RUNTIMES[language] ?? []));
      const cwd = folder();
      expect((await ludus(`new . -g ${game} --lang ${language}`, { cwd })).status).toBe(0);
      const { status, stdout } = await ludus('check --stage 1', { cwd });
      expect([status, stdout]).toEqual([
        1,
        expect.stringMatching(/\w+\(\) is not written yet\.\s+at \S*[pP]layer\.\w+:\d+/),
      ]);
    },
  );
});
