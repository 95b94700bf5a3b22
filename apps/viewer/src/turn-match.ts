import { at, playMove, refuse, unwrap, type MoveRecord, type Replay, type Seat } from '@ludus/core';
import { diff } from './delta.js';
import { Announcements, frameMaker, type ViewableGame } from './match-frames.js';
import type { WatchedMatch } from './watched-match.js';
import type { Frame } from './wire.js';

export interface TurnMatchSettings {
  readonly game: ViewableGame;
  readonly withPeople: boolean;
  /** Plays the match, with `person` in the seat of each person. */
  play(person: Seat, onState: (state: unknown, move?: MoveRecord) => Promise<void>): Promise<Replay>;
  onChange(): void;
}

/** An ordinary match, which waits for each person for as long as they like. An illegal move costs them nothing. */
export function openTurnMatch({ game: viewable, withPeople, play, onChange }: TurnMatchSettings): WatchedMatch {
  const game = viewable.rules;
  const states: { readonly state: unknown; readonly secret: boolean }[] = [];
  const told: [number, MoveRecord][] = [];
  const announcements = new Announcements();
  /** A person may have moved before the referee asks, while other players are still starting. */
  let chosen: string | undefined;
  let wake = (): void => undefined;

  const nothing = async (): Promise<object> => ({});
  const person: Seat = {
    init: nothing,
    ask: nothing,
    end: nothing,
    answers: () => false,
    async move() {
      const asked = performance.now();
      if (chosen === undefined) await new Promise<void>((resolve) => (wake = resolve));
      return { value: chosen, ms: performance.now() - asked };
    },
  };

  async function onState(state: unknown, move?: MoveRecord): Promise<void> {
    if (move) {
      const index = states.length - 1;
      const { updates } = unwrap(playMove(game, at(states, index).state, move.text));
      // What a program prints could give its plans or its secrets away to the people that it plays.
      const shown = withPeople ? { ...move, output: undefined } : move;
      told.push([index, { seat: move.seat, text: '…', ms: move.ms }], ...announcements.add(index, shown, updates));
    }
    states.push({ state, secret: announcements.pending });
    chosen = undefined;
    onChange();
    await new Promise((resolve) => setTimeout(resolve));
  }

  return {
    realTime: false,
    sharesScreen: true,
    play: () => play(person, onState),
    follow(viewer) {
      const frameOf = frameMaker(viewable, viewer);
      let last: Frame | undefined;
      let sent = { states: 0, told: 0 };
      return () => {
        if (sent.states === states.length) return undefined;
        const frames = states.slice(sent.states).map(({ state, secret }) => {
          const frame = frameOf(state);
          return diff(last, (last = secret && last ? { ...frame, scores: last.scores } : frame));
        });
        const moves = told.slice(sent.told);
        sent = { states: states.length, told: told.length };
        return { type: 'frames', frames, moves };
      };
    },
    input(seat, text) {
      const now = states.at(-1);
      if (!now || game.turn(now.state) !== seat || chosen !== undefined)
        return refuse('not-your-turn', 'It is not your turn.');
      const step = playMove(game, now.state, text);
      if (!step.ok) return step;
      chosen = text;
      wake();
      return undefined;
    },
  };
}
