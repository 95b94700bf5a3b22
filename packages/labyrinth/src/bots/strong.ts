// Looks three shifts ahead: its own, the next player's and its own again. Values are in treasures.
import { at, type Random } from '@ludus/core';
import { SPARE, stepsApart, type Maze, type Place } from '../maze.js';
import { legalPushes, moveOf, type Push } from '../moves.js';
import { shifted } from '../shifts.js';
import { advance, moverOf, targetOf, turnOf, type Pawn, type State } from '../state.js';
import type { Move } from '../types.js';
import { createBot, type Bot } from './bot.js';
import { chancesAfter, likelyReplies, waysToReach } from './outlook.js';

/** The node budget: so many pushes get the deep look, at up to 44 × 44 searches each. */
const DEEP_LOOKS = 16;
const NEXT_TURN = 0.6;
const RIVAL_COLLECTS = 0.55;
const RIVAL_WINS = 10;
const EACH_WAY = 0.004;
const EACH_STEP = 0.015;
/** Enough to break ties, and so to get out of a circle. */
const NOISE = 0.02;
/** Of a move's own value, beside that of playing on from it, which the rival need not go along with. */
const FIRST_LOOK = 0.5;

interface Plan {
  readonly push: Push;
  readonly maze: Maze;
  readonly ends: readonly Place[];
  /** What the pawn will be heading for on its next turn. */
  readonly target: Place;
  readonly ways: Uint8Array;
  /** The part of the value that does not depend on where the pawn ends. */
  readonly base: number;
}

interface Option {
  readonly move: Move;
  readonly value: number;
}

export function createStrong(times = 1): Bot {
  return createBot((state, random) =>
    times === 1 ? best(optionsOf(state, random)).move : playOut(state, random, times),
  );
}

const best = (options: readonly Option[]): Option => options.reduce((a, b) => (b.value > a.value ? b : a));

/** Plays each of its best moves on for some rounds, choosing for every seat as it usually does, about so many times. */
function playOut(start: State, random: Random, times: number): Move {
  const [seat, players] = [moverOf(start), start.pawns.length];
  const rounds = Math.max(1, Math.floor(Math.sqrt(times / players / 1.5)));
  const width = Math.max(2, Math.round(times / players / rounds));
  const standing = ({ pawns }: State): number =>
    pawns.reduce((sum, { treasures }, other) => sum + treasures.length * (other === seat ? -1 : 1 / (players - 1)), 0);
  const valueOf = ({ move, value: first }: Option): number => {
    let state = advance(start, move);
    for (let played = 1; turnOf(state) !== null; played++) {
      const next = best(optionsOf(state, random));
      if (played === rounds * players) return standing(state) + next.value + FIRST_LOOK * first;
      state = advance(state, next.move);
    }
    const ending = state.winner === null ? 0 : state.winner === seat ? 1 : -1;
    return standing(state) + ending * (2 * RIVAL_WINS - (state.movesPlayed - start.movesPlayed) / players);
  };
  const options = optionsOf(start, random).sort((a, b) => b.value - a.value);
  return best(options.slice(0, width).map((option) => ({ ...option, value: valueOf(option) }))).move;
}

function optionsOf(state: State, random: Random): Option[] {
  const seat = moverOf(state);
  const own = at(state.pawns, seat);
  const rival = state.pawns.length > 1 ? at(state.pawns, (seat + 1) % state.pawns.length) : undefined;
  const pushes = legalPushes(state);
  const winning = own.treasures.length === 0 && pushes.find(({ ends }) => ends.includes(own.home));
  if (winning) return [{ move: moveOf(winning, own.home), value: RIVAL_WINS }];

  const glanced = pushes.map((push) => {
    const plan = planOf(state, push, own, rival, random);
    return { plan, ...bestEnd(plan, (end) => Math.min(1, at(plan.ways, end))) };
  });
  glanced.sort((a, b) => b.value - a.value);
  const studied = rival ? glanced.slice(0, DEEP_LOOKS).map(({ plan }) => ({ plan, ...study(plan, rival) })) : glanced;
  return studied.map(({ plan, end, value }) => ({ move: moveOf(plan.push, end), value }));
}

function planOf(state: State, push: Push, own: Pawn, rival: Pawn | undefined, random: Random): Plan {
  const maze = shifted(state.maze, push.entry, push.sides);
  const present = targetOf(maze, own);
  const collects = push.ends.includes(present);
  const target = collects ? targetOf(maze, own, 1) : present;
  return {
    push,
    maze,
    ends: collects ? [present] : push.ends,
    target,
    ways: waysToReach(maze, push.entry, target),
    base: Number(collects) - (rival ? threatOf(maze, push, rival) : 0) + NOISE * random.float(),
  };
}

function threatOf(maze: Maze, { entry }: Push, rival: Pawn): number {
  if (at(waysToReach(maze, entry, targetOf(maze, rival)), at(entry.pawnTo, rival.place)) === 0) return 0;
  return rival.treasures.length === 0 ? RIVAL_WINS : RIVAL_COLLECTS;
}

function study(plan: Plan, rival: Pawn): { end: Place; value: number } {
  const { maze, push, target } = plan;
  const replies = likelyReplies(maze, push.entry, at(push.entry.pawnTo, rival.place), targetOf(maze, rival));
  const chances = chancesAfter(replies, target);
  return bestEnd(plan, (end) => at(chances, end));
}

function bestEnd(
  { ends, target, ways, base }: Plan,
  chanceFrom: (end: Place) => number,
): { end: Place; value: number } {
  return ends
    .map((end) => {
      const steps = target === SPARE ? 6 : stepsApart(end, target);
      return { end, value: base + NEXT_TURN * chanceFrom(end) + EACH_WAY * at(ways, end) - EACH_STEP * steps };
    })
    .reduce((a, b) => (b.value > a.value ? b : a));
}
