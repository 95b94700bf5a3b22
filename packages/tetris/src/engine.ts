import { drawsBySeat, type EngineHooks } from '@ludus/core';
import * as z from 'zod';
import type { Tetris } from './game-types.js';
import { WIDTH, type Command } from './notation.js';
import type { Move } from './types.js';

const STEERING: readonly Command[] = ['left', 'left', 'right', 'right', 'cw', 'ccw', 'down', 'wait'];

export const engine: EngineHooks<Tetris> = {
  notes: {
    play: 'Every move that is played is a list of commands. It belongs to the lowest seat whose piece has no commands yet. Once every piece has its commands, time runs, tick by tick in all wells at once, until some piece locks. So with two players the first move changes nothing, and one seat may move twice in a row. Rows that are sent on a tick come in at a lock on that same tick.',
    verdicts:
      'A list of commands is always legal. A rotation and a column are legal if the rotation is from 0 to 3, and the turned piece lies between the walls.',
    status:
      'The first piece has entered before the first move, so every score starts at 1. No piece enters a well that has overflowed. A seat that has overflowed ranks below one that has not, and the scores play no part in the ranks.',
  },
  given: drawsBySeat<Tetris>(
    'next',
    z.int(),
    'draws[seat] has the ids of the pieces that this seat gets after current and next, in order.',
  ),
  nearMisses(_state, random) {
    const drops = Array.from({ length: 12 }, (): Move => ({
      rotation: random.int(6) - 1,
      column: random.pick([-1, 0, WIDTH - 4, WIDTH - 3, WIDTH - 2, WIDTH - 1, WIDTH]),
    }));
    const steer = (): Command[] => Array.from({ length: 1 + random.int(8) }, () => random.pick(STEERING));
    const sink = Array<Command>(random.int(20)).fill('down');
    return [...drops, { commands: steer() }, { commands: [...steer(), ...sink, ...steer(), 'drop'] }];
  },
};
