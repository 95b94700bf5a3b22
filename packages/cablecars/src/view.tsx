/// <reference lib="dom" />
import type { GameView } from '@ludus/core';
import type { ComponentChildren } from 'preact';
import type { View } from './observe.js';
import { Board } from './view/board.js';
import { css } from './view/css.js';
import { Question } from './view/question.js';
import { setUp } from './view/set-up.js';
import { spots } from './view/spots.js';
import { count, describe, justCompleted } from './view/words.js';

export const view: GameView<View, ComponentChildren> = {
  css,
  Board,
  Question,
  describe,
  spots,
  setUp,
  status: ({ scores }, seat) => count(scores[seat] ?? 0, 'point'),
  stepMs: (position) => (justCompleted(position).length > 0 ? 1300 : 800),
};
