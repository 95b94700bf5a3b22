// Moves, each the commands for one piece, on top of the ticks of `step`.
import { accept, at, plural, quote, refuse, suggest, type Checked, type Step } from '@ludus/core';
import { dropCommands, formOf, straightDrops } from './falling.js';
import type { Tetris } from './game-types.js';
import { COMMANDS, isCommand, WIDTH, type Command } from './notation.js';
import { turnOf, type State } from './state.js';
import { step } from './step.js';
import type { CommandsMove, Move } from './types.js';

/** More than the ticks that any piece can live. */
const MAX_COMMANDS = 1000;

export function readMove(text: string): Checked<Move> {
  const drop = /^(-?\d{1,9})@(-?\d{1,9})$/.exec(text);
  if (drop) return accept({ rotation: Number(drop[1]), column: Number(drop[2]) });
  const words = text.split(',', MAX_COMMANDS + 1).map((word) => word.trim().toLowerCase());
  if (words.length > MAX_COMMANDS) return refuse('too-many-commands', `A move has at most ${MAX_COMMANDS} commands.`);
  const commands: Command[] = [];
  for (const word of words) {
    if (!isCommand(word)) {
      const place = `Command ${commands.length + 1} of ${quote(text)}`;
      if (word === '') return refuse('bad-notation', `${place} is empty.`);
      const help = /\s/.test(word) ? 'Put commas between commands.' : suggest(word, COMMANDS);
      return refuse('bad-notation', `${place} is ${quote(word)}, which is not a command. ${help}`);
    }
    commands.push(word);
  }
  return accept({ commands });
}

function pieceToMove(state: State): number {
  return state.sequence(at(state.sides, turnOf(state) ?? 0).entered - 1);
}

export function legalMoves(state: State): CommandsMove[] {
  if (turnOf(state) === null) return [];
  const piece = pieceToMove(state);
  return straightDrops(piece).map((drop) => ({ commands: dropCommands(piece, drop) }));
}

/** Turns a rotation and a column into commands. */
export function normalizeMove(state: State, move: Move): Checked<CommandsMove> {
  return commandsFor(pieceToMove(state), move);
}

export function commandsFor(piece: number, move: Move): Checked<CommandsMove> {
  if ('commands' in move) return accept(move);
  const { rotation, column } = move;
  if (rotation < 0 || rotation > 3) {
    const rule = 'The rotation is the number of clockwise quarter turns: 0, 1, 2 or 3.';
    return refuse('bad-rotation', `There is no rotation ${rotation}.`, rule);
  }
  const { shape, width } = formOf({ piece, rotation });
  if (column < 0 || column + width > WIDTH) {
    return refuse(
      'outside-well',
      `Column ${column} puts piece ${piece} outside the well. With rotation ${rotation} it is ${shape}, ` +
        `${plural(width, 'square')} wide, so its column has to be from 0 to ${WIDTH - width}.`,
      `The column is that of the piece's leftmost square, after turning. The well has columns 0 to ${WIDTH - 1}.`,
    );
  }
  return accept({ commands: dropCommands(piece, move) });
}

/** Gives the mover's piece its commands, and lets time run until some piece needs commands or the game is over. */
export function play(from: State, move: Move): Checked<Step<Tetris>> {
  const normal = normalizeMove(from, move);
  if (!normal.ok) return normal;
  const mover = turnOf(from);
  const sides = from.sides.map((side, seat) => (seat === mover ? { ...side, plan: normal.value.commands } : side));
  let played: Step<Tetris> = { state: { ...from, sides }, updates: [] };
  while (played.state.tick < from.maxTicks && played.state.sides.every((side) => side.plan !== null)) {
    const commands = played.state.sides.map(({ plan, falling }) => plan?.[falling?.commands.length ?? 0]);
    played = step(played.state, commands);
  }
  return accept({ state: played.state, updates: played.updates });
}
