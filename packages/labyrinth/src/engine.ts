import type { EngineHooks } from '@ludus/core';
import type { Labyrinth } from './game-types.js';

export const engine: EngineHooks<Labyrinth> = {
  notes: {
    status:
      'A score is the number of treasures that the seat has collected, and the higher score ranks first. A seat that has got home with all of its treasures ranks above one that only has them all.',
  },
};
