import { drawsBySeat, type EngineHooks } from '@ludus/core';
import * as z from 'zod';
import type { CableCars } from './game-types.js';

export const engine: EngineHooks<CableCars> = {
  notes: { status: "A seat's score is the points for its complete routes, and the higher score ranks first." },
  given: drawsBySeat<CableCars>(
    'drawn',
    z.string(),
    'draws[seat] has the tile that this seat draws after each of its moves, in order: "" once the pile is empty.',
  ),
};
