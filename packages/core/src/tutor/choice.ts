// What move() did to the player's own position, which is asked for again as soon as it returns.
import type { Game, GameTypes } from '../game.js';
import { stateAfter } from '../match/replay.js';
import type { Fit } from './fit.js';
import { wrongClaim } from './played-game.js';
import { isObject, sameValue } from './same-value.js';
import type { Claim, Mistake, PlayedGame } from './tutor.js';

const MADE_TWICE: Mistake = {
  cause: 'own-move-made-twice',
  title: 'Its own move is made in both move() and update()',
  message:
    'You make your own move twice: once in move(), and again when update() tells you of it. Let move() only choose, and leave every change to update().',
};

const CHANGED: Mistake = {
  cause: 'changed-while-choosing',
  title: 'move() changes the real board while it tries moves',
  message:
    'move() changes your real position while it tries out moves, and does not put it back. Try moves on a copy, with its inner lists copied too, or undo each one.',
  traps: ['not-a-copy'],
};

/**
 * `choices` are the positions right after the player's last calls of `move()`. A player may make its own move there, wholly or in
 * part, so that counts against it only if things went wrong at that very move.
 */
export function fitChoice<T extends GameTypes>(
  game: Game<T>,
  played: PlayedGame<T>,
  choices: readonly Claim<T>[],
): (Fit & { readonly difference?: string }) | undefined {
  const [chosen, earlier] = [choices.at(-1), choices.at(-2)];
  if (!chosen) return undefined;
  const number = chosen.afterMoves + 1;
  const [before, after] = [stateAfter(played.playback, number - 1), stateAfter(played.playback, number)];
  const difference = game.comparePosition(chosen.position, before);
  if (difference === undefined || wrongClaim(played)?.afterMoves !== number) return undefined;
  if (game.comparePosition(chosen.position, after) === undefined)
    return { mistake: MADE_TWICE, evidence: `Move ${number} was in your position before update() had been called.` };
  // A player that makes its own moves in move() may only have made this one wrongly.
  const hasMadeOne = earlier && game.comparePosition(earlier.position, stateAfter(played.playback, earlier.afterMoves));
  if (hasMadeOne || sameValue(chosen.position, played.claim?.position)) return undefined;
  if (isBetween(chosen.position, game.position(before), game.position(after))) return undefined;
  const evidence = `Your position was right before move() was called for move ${number}, and wrong as soon as it returned.`;
  return { mistake: CHANGED, evidence, difference };
}

/** Whether each part of a value is as it is in one of two others. */
function isBetween(value: unknown, a: unknown, b: unknown): boolean {
  if (sameValue(value, a) || sameValue(value, b)) return true;
  if (!isObject(value) || !isObject(a) || !isObject(b)) return false;
  if (Array.isArray(value) && Array.isArray(a) && Array.isArray(b)) {
    const isReordered = (list: readonly unknown[]): boolean =>
      list.length === value.length && list.every((item) => value.some((own) => sameValue(own, item)));
    if (isReordered(a) || isReordered(b)) return true;
    if (value.length !== a.length && value.length !== b.length) return false;
  }
  return Object.keys(value).every((key) => isBetween(value[key], a[key], b[key]));
}
