// How one piece moves in a well that stands still.
import { at } from '@ludus/core';
import { formatShape, GRAVITY_TICKS, HEIGHT, parseShape, WIDTH, type Command } from './notation.js';
import { allPieces } from './pieces.js';
import type { Cell, DropMove } from './types.js';
import { fits, landingRow, parseRow, type Form, type Rows } from './well.js';

export interface Falling {
  readonly piece: number;
  /** Clockwise quarter turns, from 0 to 3. */
  readonly rotation: number;
  /** Its leftmost column and lowest row. */
  readonly x: number;
  readonly y: number;
  /** One for each tick of its life so far, with `wait` for an idle tick. */
  readonly commands: readonly Command[];
}

const forms: (readonly Form[])[] = [];

/** By rotation. A piece turns about the centre of a square box as wide as itself. */
export function formsOf(piece: number): readonly Form[] {
  return (forms[piece] ??= makeForms(at(allPieces(), piece).shape));
}

function makeForms(spawned: string): Form[] {
  const lines = spawned.split('/');
  const side = at(lines, 0).length;
  let cells = parseShape(spawned).map(({ x, y }) => ({ x, y: y + Math.floor((side - lines.length) / 2) }));
  return [0, 1, 2, 3].map((rotation) => {
    const shape = formatShape(cells);
    const x = Math.floor((WIDTH - side) / 2) + Math.min(...cells.map((cell) => cell.x));
    const y = HEIGHT + Math.min(...cells.map((cell) => cell.y));
    cells = cells.map((cell) => ({ x: cell.y, y: side - 1 - cell.x }));
    const rows = shape.split('/').reverse();
    return { rotation, shape, width: at(rows, 0).length, rows: rows.map(parseRow), x, y };
  });
}

export function formOf({ piece, rotation }: Pick<Falling, 'piece' | 'rotation'>): Form {
  return at(formsOf(piece), rotation);
}

const distinct: (readonly Form[])[] = [];

/** Without the rotations that look like an earlier one. */
export function distinctForms(piece: number): readonly Form[] {
  return (distinct[piece] ??= formsOf(piece).filter(
    (form, _, all) => all.find(({ shape }) => shape === form.shape) === form,
  ));
}

export function spawn(piece: number): Falling {
  const { x, y } = at(formsOf(piece), 0);
  return { piece, rotation: 0, x, y, commands: [] };
}

export function cellsOf(falling: Falling): Cell[] {
  return parseShape(formOf(falling).shape).map(({ x, y }) => ({ x: x + falling.x, y: y + falling.y }));
}

export interface Flight {
  readonly falling: Falling;
  /** The command ran into a wall, the floor or a filled cell, and changed nothing. */
  readonly blocked: boolean;
  readonly locked: boolean;
}

/** One tick of a piece's life: the command, and then gravity. */
export function advance(rows: Rows, from: Falling, command: Command): Flight {
  let { rotation, x, y } = from;
  const before = formOf(from);
  if (command === 'left') x--;
  else if (command === 'right') x++;
  else if (command === 'down') y--;
  else if (command === 'drop') y = landingRow(rows, before, x, y);
  else if (command !== 'wait') rotation = (rotation + (command === 'cw' ? 1 : 3)) % 4;
  let form = at(formsOf(from.piece), rotation);
  x += form.x - before.x;
  y += form.y - before.y;

  const blocked = !fits(rows, form, x, y);
  if (blocked) [form, x, y] = [before, from.x, from.y];
  const commands = [...from.commands, command];
  let locked = command === 'drop';
  if (!locked && commands.length % GRAVITY_TICKS === 0) {
    if (fits(rows, form, x, y - 1)) y--;
    else locked = true;
  }
  return { falling: { piece: from.piece, rotation: form.rotation, x, y, commands }, blocked, locked };
}

/** A piece as it spawns, and after each tick until it locks. When the commands run out, it waits. */
export function flightPath(rows: Rows, piece: number, commands: readonly Command[]): Falling[] {
  const path = [spawn(piece)];
  for (let tick = 0; ; tick++) {
    const { falling, locked } = advance(rows, at(path, tick), commands[tick] ?? 'wait');
    path.push(falling);
    if (locked) return path;
  }
}

const TURNS: readonly (readonly Command[])[] = [[], ['cw'], ['cw', 'cw'], ['ccw']];

export function shifts(from: number, to: number): Command[] {
  return Array<Command>(Math.abs(to - from)).fill(to < from ? 'left' : 'right');
}

/** The commands that turn a fresh piece and bring it above a column. */
export function lineUp(form: Form, column: number): Command[] {
  return [...at(TURNS, form.rotation), ...shifts(form.x, column)];
}

/** The commands that a rotation and a column stand for. */
export function dropCommands(piece: number, { rotation, column }: DropMove): Command[] {
  return [...lineUp(formOf({ piece, rotation }), column), 'drop'];
}

/** Every straight drop that gives a different result. */
export function straightDrops(piece: number): DropMove[] {
  return distinctForms(piece).flatMap(({ rotation, width }) =>
    Array.from({ length: WIDTH - width + 1 }, (_, column) => ({ rotation, column })),
  );
}
