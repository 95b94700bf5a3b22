// Rules that a player lacks or has wrong, as they show in the moves that it takes for legal.
import { at, stateAfter, type Mistake } from '@ludus/core';
import { mistakenRule, refusedAs } from '@ludus/core/tutor';
import type { Labyrinth } from '../game-types.js';
import { boardOf, cellOf, placeOf, reachable, SPARE, type Maze } from '../maze.js';
import { isOnBoard, sameCell } from '../notation.js';
import { play } from '../rules.js';
import { entryOf, findEntry, reverseOf, shifted } from '../shifts.js';
import { moverOf, targetOf, type State } from '../state.js';
import { rotationsOf, sidesOf } from '../tiles.js';
import type { Cell, Move } from '../types.js';
import { BOARD_SLIPS } from './board-slips.js';
import type { Play, Played } from './choices.js';
import { PAWN_SLIPS } from './pawn-slips.js';
import { has, regionOf } from './search.js';
import { WALL_MISTAKES } from './steps.js';
import { follow, RIGHT, tableOf, type Parts, type Slip, type Table } from './table.js';

function refusalOf(state: State, move: Move): string | undefined {
  const played = play(state, move);
  return played.ok ? undefined : played.code;
}

const refused = refusedAs<Labyrinth>;

/** It bans another shift than the right one. That shows only in a shift that it never makes, and so takes many turns. */
function banning(mistake: Mistake, isBanned: (state: State, move: Move, game: Played) => boolean): Play {
  return {
    ...mistake,
    needs: 60,
    sightings(game) {
      const { turns, fault } = game;
      if (turns.some(({ before, move }) => isBanned(before, move, game))) return 'ruled-out';
      if (!fault?.move) return game.passed ? turns.length : 0;
      return fault.code !== 'reverses-shift' || isBanned(fault.state, fault.move, game)
        ? 'ruled-out'
        : turns.length + 1;
    },
  };
}

const BAN = 'You may not undo the last shift, whoever made it: after top3, bottom3 is not allowed.';

const SHIFT_RULES: readonly Play[] = [
  refused(
    {
      cause: 'last-shift-undone',
      title: 'The last shift is undone',
      message: `You push the spare back in where it has just come out. ${BAN} Note each shift in update(), and leave its opposite out in move().`,
      traps: ['object-identity', 'string-identity', 'missing-global'],
      isLoose: true,
    },
    ['reverses-shift'],
  ),
  refused(
    {
      cause: 'first-ban-ignored',
      title: 'setup.lastShift is ignored',
      needs: 1,
      message:
        'You take it that any shift is allowed on the first move. A game can start with a shift that may not be undone: it is in setup.lastShift.',
    },
    ['reverses-shift'],
    ({ movesPlayed }) => movesPlayed === 0,
  ),
  banning(
    {
      cause: 'own-last-shift-banned',
      title: "The ban follows the player's own last shift",
      message: `You avoid undoing your own last shift, and not that of the player just before you. ${BAN}`,
    },
    ({ movesPlayed }, { shift }, { turns }) => {
      const own = turns.findLast(({ number }) => number <= movesPlayed);
      return own !== undefined && findEntry(shift) === reverseOf(entryOf(own.move.shift));
    },
  ),
  banning(
    {
      cause: 'same-shift-banned',
      title: 'The last shift is banned, and not its opposite',
      message: `You leave out the last shift itself, and not its opposite. ${BAN} top3 may be repeated.`,
    },
    ({ lastEntry }, { shift }) => findEntry(shift) === lastEntry,
  ),
  refused(
    {
      cause: 'fixed-line-shifted',
      title: 'Lines that cannot move are shifted',
      message: "You shift lines that cannot move. A shift's index is the row or column itself, and is 1, 3 or 5.",
    },
    ['fixed-line', 'no-such-line'],
  ),
  refused(
    {
      cause: 'openings-out-of-order',
      title: 'The letters of a turned tile are out of order',
      message:
        'You write the open sides of a turned tile in the wrong order. They are always capitals in the order N, E, S, W, so SW turned clockwise is NW, and not WN.',
      traps: ['default-sort'],
    },
    ['openings-order'],
  ),
  refused(
    {
      cause: 'spare-changes-shape',
      title: 'Turning the spare changes its shape',
      message:
        'Your position has the right spare, but move() puts in a tile of another shape. However you turn it, a straight stays a straight, a corner a corner, and a T a T.',
    },
    ['wrong-tile'],
    (_state, _move, { claim, playback, seat }) => claim !== undefined && !at(playback.replay.seats, seat).drift,
  ),
];

const leadsTo = (maze: Maze, from: Cell, to: Cell): boolean =>
  sameCell(from, to) || (isOnBoard(from) && isOnBoard(to) && reachable(maze, placeOf(from)).includes(placeOf(to)));

function isLegalOn(table: Table, parts: Parts, { shift, openings, to }: Move, seat: number): boolean {
  const [entry, sides] = [entryOf(shift), sidesOf(openings)];
  return (
    rotationsOf(at(table.maze, SPARE)).includes(sides) &&
    leadsTo(parts.shift(table.maze, entry, sides), parts.carry(at(table.pawns, seat), entry), to)
  );
}

const isSameTable = (a: Table, b: Table): boolean =>
  a.maze.every((piece, place) => place === SPARE || piece === b.maze[place]) &&
  a.pawns.every((pawn, seat) => sameCell(pawn, at(b.pawns, seat)));

/** The refusals that come of a wrong idea of the board or the pawns. */
const LOST = ['no-path', 'off-board', 'wrong-tile'];

/** Each of its moves is legal on the table that it keeps with `inUpdate`, and shifts with `inMove`. */
function believing(mistake: Mistake, inUpdate: Parts, inMove: Parts): Play {
  return {
    ...mistake,
    needs: Math.max(2, mistake.needs ?? 0),
    sightings({ playback, seat, turns, fault, claim }) {
      if (fault?.move && !LOST.includes(fault.code)) return 'ruled-out';
      let [table, heard] = [inUpdate.start(playback.start), 0];
      const made = turns.map(({ number, move }) => ({ afterMoves: number - 1, move }));
      if (fault?.move) made.push({ afterMoves: fault.state.movesPlayed, move: fault.move });
      for (const { afterMoves, move } of made) {
        while (heard < afterMoves) table = follow(inUpdate, table, stateAfter(playback, ++heard), seat);
        const wasRight = claim !== undefined && heard < claim.afterMoves + Number(!playback.replay.seats[seat]?.drift);
        if (wasRight && !isSameTable(table, tableOf(stateAfter(playback, heard)))) return 'ruled-out';
        if (!isLegalOn(table, inMove, move, seat)) return 'ruled-out';
      }
      return fault?.move ? 1 : 0;
    },
  };
}

/** A slip may be in update(), in the code with which move() tries a shift, or in code that both use. */
function playsOf({ parts, isKeptOnly, ...mistake }: Slip): Play[] {
  const wrong = { ...RIGHT, ...parts };
  const inUpdate = believing(mistake, wrong, RIGHT);
  if (!parts.shift && !parts.carry) return [inUpdate];
  return [inUpdate, believing(mistake, wrong, wrong), ...(isKeptOnly ? [] : [believing(mistake, RIGHT, wrong)])];
}

/** It keeps the game rightly, and `allows` its walk. */
function walking(mistake: Mistake, allows: (state: State, move: Move, after: Maze, from: Cell) => boolean): Play {
  return mistakenRule<Labyrinth>({
    ...mistake,
    allows(state, move) {
      if (![undefined, 'no-path'].includes(refusalOf(state, move))) return false;
      const entry = entryOf(move.shift);
      const from = cellOf(at(entry.pawnTo, at(state.pawns, moverOf(state)).place));
      return allows(state, move, shifted(state.maze, entry, sidesOf(move.openings)), from);
    },
  });
}

const BEFORE_SHIFT: Mistake = {
  cause: 'walk-before-shift',
  title: 'The walk is planned on the unshifted board',
  message:
    'You look for a path on the board as it is before your shift. The shift comes first, so search the shifted board, from where your pawn then is.',
  traps: ['discarded-result'],
};

const WALK_RULES: readonly Play[] = [
  walking(BEFORE_SHIFT, ({ maze }, { to }, _, from) => leadsTo(maze, from, to)),
  walking(BEFORE_SHIFT, (state, { to }) => leadsTo(state.maze, cellOf(at(state.pawns, moverOf(state)).place), to)),
  walking(
    {
      cause: 'seat-0-pawn-walked',
      title: 'It walks from the pawn of seat 0',
      message: 'You plan your walk from the pawn of seat 0, whichever seat you have. Yours is at index setup.seat.',
    },
    ({ pawns }, { shift, to }, after) => leadsTo(after, cellOf(at(entryOf(shift).pawnTo, at(pawns, 0).place)), to),
  ),
  walking(
    {
      cause: 'move-column-first',
      title: "The move's cell has its row and column swapped",
      message: 'You swap the row and the column of the cell that you walk to. The row comes first.',
      needs: 4,
    },
    (_, { to }, after, from) => leadsTo(after, from, { row: to.column, column: to.row }),
  ),
  // Nearly any walk is allowed by these, so they are named only where the player also takes its target by them.
  ...WALL_MISTAKES.filter(({ isLax }) => !isLax).map(({ neighbors, cause, title, message }) =>
    walking({ cause, title, message, needs: 5, isLoose: true }, (state, { to }, after, from) => {
      const region = regionOf(neighbors, boardOf(after), from);
      const target = cellOf(targetOf(after, at(state.pawns, moverOf(state))));
      return has(region, to) && (sameCell(to, target) || !has(region, target));
    }),
  ),
];

export const illegalMoves: readonly Play[] = [
  ...SHIFT_RULES,
  ...WALK_RULES,
  ...[...BOARD_SLIPS, ...PAWN_SLIPS].flatMap(playsOf),
];
