import { setImmediate as breathe } from 'node:timers/promises';
import { at, playMove, refuse, unwrap, type MoveRecord, type Seat } from '@ludus/core';
import type { Contestant } from '@ludus/runner';
import { diff } from './delta.js';
import { Announcements, camera } from './match-frames.js';
import type { LiveContext, LiveMatch } from './watched-match.js';
import type { Frame } from './wire.js';

/** An ordinary match, which waits for each person for as long as they like. An illegal move costs them nothing. */
export function openTurnMatch({ settings, referee, seed, onChange }: LiveContext): LiveMatch {
  const { game, gamePackage, players } = settings;
  const withPeople = players.includes('human');
  const shots: { readonly state: unknown; readonly secret: boolean }[] = [];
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
      const index = shots.length - 1;
      const { updates } = unwrap(playMove(game, at(shots, index).state, move.text));
      // What a program prints could give its plans or its secrets away to the people that it plays.
      const shown = withPeople ? { ...move, output: undefined } : move;
      told.push([index, { seat: move.seat, text: '…', ms: move.ms }], ...announcements.add(index, shown, updates));
    }
    shots.push({ state, secret: announcements.pending });
    chosen = undefined;
    onChange();
    await breathe();
  }

  return {
    realTime: false,
    sharesScreen: true,
    async play() {
      const seated = players.map((player) =>
        player === 'human' ? { name: player, seat: person } : (player as Contestant),
      );
      return (await referee.play({ ...settings, game: gamePackage, players: seated, seed, onState })).replay;
    },
    follow(viewer) {
      const shoot = camera(settings, viewer);
      let last: Frame | undefined;
      let sent = { shots: 0, told: 0 };
      return () => {
        if (sent.shots === shots.length) return undefined;
        const frames = shots.slice(sent.shots).map(({ state, secret }) => {
          const frame = shoot(state);
          return diff(last, (last = secret && last ? { ...frame, scores: last.scores } : frame));
        });
        const moves = told.slice(sent.told);
        sent = { shots: shots.length, told: told.length };
        return { type: 'frames', frames, moves };
      };
    },
    input(seat, text) {
      const now = shots.at(-1);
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
