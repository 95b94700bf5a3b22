/// <reference lib="dom" />
import type { BoardProps, GameView } from '@ludus/core';
import type { ComponentChildren } from 'preact';
import type { View } from './view-types.js';
import { Question } from './view/question.js';
import { Results } from './view/results.js';
import { Search } from './view/search.js';
import { setUp } from './view/set-up.js';
import { spots } from './view/spots.js';
import { css } from './view/style.js';
import { Tray } from './view/tray.js';
import { count, PHASES } from './view/wording.js';

function Board(props: BoardProps<View>): ComponentChildren {
  const { live, board } = props.view;
  if (props.marksSpots)
    return (
      <div class="boggle-stage boggle-question">
        <Tray board={board} path={[]} hasAxes marksSpots />
      </div>
    );
  return live ? <Search {...props} live={live} /> : <Results {...props} />;
}

function describe({ live, lists, scores, missed, turn }: View, names: readonly string[]): string {
  if (live) {
    const last = live.words.at(-1);
    if (!live.isRunning) return 'The clock is stopped.';
    return last ? `You found ${last.word}, for ${count(last.points, 'point')}.` : 'The clock is running.';
  }
  const told = lists.flatMap((list, seat) =>
    list ? [`${names[seat]} has ${count(list.words.length, 'word')} and ${count(scores[seat] ?? 0, 'point')}.`] : [],
  );
  if (missed) return `${told.join(' ')} Nobody found ${missed.length} of the board's words.`;
  return told.join(' ') || (turn ? `${names[turn - 1]} has handed in a secret list.` : 'The cubes are dealt.');
}

export const view: GameView<View, ComponentChildren> = {
  css,
  Board,
  Question,
  describe,
  spots,
  setUp,
  status: ({ live, scores }, seat) =>
    live ? PHASES[live.seats[seat] ?? 'waiting'] : count(scores[seat] ?? 0, 'point'),
  stepMs: ({ lists }) => (lists.some(Boolean) ? 1200 : 600),
};
