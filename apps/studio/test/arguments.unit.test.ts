import { engineTrack } from '@ludus/core';
import { applyCourse, DEFAULT_COURSE, practiceCases, readTypedArguments } from '@ludus/grading/check';
import { findGames, loadGame } from '@ludus/runner';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../../../tooling/test/ludus.js';
import { writeArguments } from '../src/engine/arguments.js';

test.for(findGames(REPOSITORY))(
  'in $name, the arguments that Run shows read back as they were',
  async (gamePackage) => {
    const own = await loadGame(gamePackage);
    const asked = new Set<string>();
    for (const game of [own, engineTrack(own)]) {
      const syllabus = applyCourse(DEFAULT_COURSE, { game, gamePackage });
      for (const stage of syllabus.stages)
        for (const number of [1, 2, stage.settings.cases])
          for await (const { made } of practiceCases(syllabus, stage, number)) {
            if (made.kind !== 'question' || asked.has(made.question)) continue;
            asked.add(made.question);
            const { question, args } = made;
            expect(readTypedArguments(game, question, writeArguments(game, question, args)), question).toEqual(args);
          }
    }
    expect(asked.size).toBeGreaterThan(2);
  },
);
