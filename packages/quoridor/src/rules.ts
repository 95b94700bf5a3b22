import { accept, listOf, quote, refuse, type Checked, type Refusal } from '@ludus/core';
import { legalMoves } from './moves.js';
import { formatMove, parseMove } from './notation.js';
import { pawnRefusal } from './pawn-refusals.js';
import { advance, moverOf, type State } from './state.js';
import type { Move, Update } from './types.js';
import { wallRefusal } from './wall-refusals.js';

export function play(state: State, move: Move): Checked<{ state: State; updates: Update[] }> {
  const update = { seat: moverOf(state), move, text: formatMove(move) };
  return refusalOf(state, move) ?? accept({ state: advance(state, move), updates: [update] });
}

export function refusalOf(state: State, move: Move): Refusal | undefined {
  if (move.kind === 'pawn') return pawnRefusal(state, move.to);
  return move.kind === 'wall' ? wallRefusal(state, move.wall) : passRefusal(state);
}

function passRefusal(state: State): Refusal | undefined {
  const moves = legalMoves(state).filter((move) => move.kind !== 'pass');
  if (moves.length === 0) return undefined;
  const steps = moves.filter((move) => move.kind === 'pawn').map(formatMove);
  const choice =
    steps.length > 0
      ? `your pawn can move to ${listOf(steps, 'or')}`
      : `your pawn is stuck, but you can place a wall such as ${listOf(moves.slice(0, 2).map(formatMove), 'or')}`;
  return refuse('needless-pass', `You cannot pass: ${choice}.`, 'You may pass only when you have no other move.');
}

/** Reads a move, and knows the ways in which other programs and people write them. */
export function readMove(text: string): Checked<Move> {
  const move = parseMove(text);
  if (move) return accept(move);
  const packed = text.toLowerCase().replace(/[\s,:>-]/g, '');
  const meant = [packed, packed.slice(1) + packed.charAt(0), /^[a-i]\d([a-i]\d)$/.exec(packed)?.[1] ?? ''].find(
    (guess) => /^([a-i][1-9]|[a-h][1-8][hv])$/.test(guess),
  );
  return refuse('bad-notation', `${quote(text)} is not a move.${meant ? ` Did you mean "${meant}"?` : ''}`);
}
