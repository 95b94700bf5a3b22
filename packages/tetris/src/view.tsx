/// <reference lib="dom" />
import type { GameView } from '@ludus/core';
import type { ComponentChildren } from 'preact';
import type { View } from './observe.js';
import { Board } from './view/board.js';
import { css } from './view/css.js';
import { Question } from './view/question.js';
import { spots } from './view/spots.js';
import { count, describe } from './view/words.js';

export const view: GameView<View, ComponentChildren> = {
  css,
  Board,
  Question,
  describe,
  spots,
  status: ({ wells }, seat) => count(wells[seat]?.rowsCleared ?? 0, 'row'),
  stepMs({ tick, wells }) {
    const locks = wells.flatMap(({ lastLock }) => (lastLock?.tick === tick ? [lastLock] : []));
    if (locks.length === 0) return 100;
    return locks.some(({ cleared }) => cleared.length > 0) ? 600 : 350;
  },
};
