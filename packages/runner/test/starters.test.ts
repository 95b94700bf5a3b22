// A starter makes legal moves, and then says what is not written yet. It never fails in any other way.
import { loadResources, textsOf, type OptionText } from '@ludus/core';
import { describe, expect, test } from 'vitest';
import { folder, REPOSITORY } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { buildProgram, createProject, DEFAULT_LIMITS, findGames, loadGame } from '../dist/index.js';
import { host } from './arena.js';

const PROGRAMS = { ts: 'node', js: 'node', python: 'python3', java: 'javac' };
/** A stage's hardest cases come last. */
const LAST_CASES = 6;
/** Starts in which the move that a starter shows would be illegal. */
const AWKWARD: Record<string, OptionText[]> = {
  cablecars: [{ deck: 'NESW' }],
  labyrinth: [{ lastShift: 'bottom3' }, { pawns: '6,3/0,0' }],
};

describe.each(findGames(REPOSITORY))('$name', (gamePackage) => {
  test.for(Object.entries(PROGRAMS))('the %s starter makes no illegal move', async ([language, needed], context) => {
    needs(context, needed);
    const game = await loadGame(gamePackage);
    const resources = textsOf(await loadResources(game));
    const ofStages = game.stages.slice(1, 3).flatMap(({ defaults: settings, makeCase }) =>
      Array.from({ length: LAST_CASES }, (_, back) => settings.cases - 1 - back).flatMap((index) => {
        const seed = `starter-${index}`;
        const one = makeCase({ index, seed, settings, resources });
        return one.kind === 'match' ? { ...one, seed, options: { ...settings.options, ...one.options } } : [];
      }),
    );
    const awkward = [{}, ...(AWKWARD[gamePackage.name] ?? [])];
    const matches = [...ofStages, ...awkward.map((options) => ({ players: 2, seat: 0, seed: 'starter', options }))];

    const { starter, support } = await createProject(gamePackage, language);
    const program = await buildProgram(folder({ ...starter, ...support }), { game: gamePackage, name: 'starter' });
    const conditions = { limits: DEFAULT_LIMITS, sandbox: false };
    for (const { players: count, seat, seed, options } of matches) {
      const players = Array.from({ length: count }, (_, other) => (other === seat ? program : 'random'));
      const { replay } = await host.play({ game: gamePackage, conditions, players, seed, options });
      const message = replay.seats[seat]!.fault?.message;
      expect(message, `${seed}, ${JSON.stringify(options)}`).toMatch('is not written yet');
    }
  });
});
