// The words of handouts/protocol.md.
import { accept, at, quote, refuse, suggest, type Checked } from '@ludus/core';
import { cellsOf, formsOf } from '../falling.js';
import { COMMANDS, HEIGHT, isCommand, type Command } from '../notation.js';
import { scoreOf, type Side, type State } from '../state.js';
import { formatRow } from '../well.js';

export const PROTOCOL_VERSION = 1;
export const DEFAULT_PORT = 7420;
export const MAX_LINE = 200;
export const NAME = /^[\w.-]{1,20}$/;
export const NAME_RULE = 'A name is 1 to 20 characters from A-Z, a-z, 0-9, "_", "-" and ".".';

export interface Hello {
  readonly name: string;
  readonly solo: boolean;
  readonly json: boolean;
}

export function readHello(line: string): Checked<Hello> {
  const [word, version, name = '', ...wishes] = line.trim().split(/\s+/);
  const example = `"hello ${PROTOCOL_VERSION} my-team"`;
  if (word !== 'hello' || !/^\d+$/.test(version ?? ''))
    return refuse('bad-hello', `The first line has to be like ${example}, not ${quote(line, 40)}.`);
  if (Number(version) !== PROTOCOL_VERSION)
    return refuse('bad-version', `This server speaks version ${PROTOCOL_VERSION} of the protocol: say ${example}.`);
  if (!NAME.test(name)) return refuse('bad-name', `${quote(name, 40)} is not a name. ${NAME_RULE}`);
  const stray = wishes.find((wish) => wish !== 'solo' && wish !== 'json');
  if (stray !== undefined)
    return refuse('bad-name', `Only solo or json may follow the name, not ${quote(stray, 40)}. A name has no spaces.`);
  return accept({ name, solo: wishes.includes('solo'), json: wishes.includes('json') });
}

export interface Order {
  readonly command: Command;
  /** The number of the piece that it is meant for, if the client said. */
  readonly piece?: number;
}

export function readOrder(line: string): Checked<Order> {
  const [command = '', ...rest] = line.trim().split(/\s+/);
  if (!isCommand(command))
    return refuse('bad-command', `${quote(command, 40)} is not a command. ${suggest(command, COMMANDS)}`);
  if (rest.length === 0) return accept({ command });
  if (/^\d{1,9}$/.test(rest.join(' '))) return accept({ command, piece: Number(rest[0]) });
  return refuse('bad-command', `Only the piece's number may follow a command, as in "${command} 7".`);
}

function wellText({ rows, received }: Side): string {
  return Array.from({ length: HEIGHT }, (_, y) => formatRow(rows[y] ?? 0, received[y]))
    .reverse()
    .join('/');
}

function atLines({ falling }: Side): string[] {
  const cells = falling && cellsOf(falling).sort((a, b) => b.y - a.y || a.x - b.x);
  return cells ? [`at ${cells.map(({ x, y }) => `${x},${y}`).join(' ')}`] : [];
}

function pieceLines(state: State, side: Side): string[] {
  const well = `well ${wellText(side)}`;
  if (!side.falling) return [well];
  const pieces = [side.falling.piece, state.sequence(side.entered)].map((id) => `${id} ${at(formsOf(id), 0).shape}`);
  return [well, `piece ${side.entered} ${pieces.join(' ')}`, ...atLines(side)];
}

export function startLines(state: State, seat: number): string[] {
  return [`start ${seat} ${state.sides.length}`, ...pieceLines(state, at(state.sides, seat))];
}

/** What one seat is told of a tick, after the answer to its command. */
export function tickLines(before: State, after: State, seat: number, fell: boolean): string[] {
  const [was, side] = [at(before.sides, seat), at(after.sides, seat)];
  const lines = fell ? ['fell'] : [];
  const opponent = after.sides[1 - seat];
  if (opponent?.lastLock?.tick === after.tick) lines.push(`opponent-well ${wellText(opponent)}`);
  if (side.queue.length !== was.queue.length) lines.push(`incoming ${side.queue.length}`);
  if (side.lastLock?.tick === after.tick)
    lines.push(
      `locked ${side.lastLock.cleared.length} ${side.rowsCleared} ${scoreOf(side)}`,
      ...pieceLines(after, side),
    );
  else if ((['x', 'y', 'rotation'] as const).some((key) => side.falling?.[key] !== was.falling?.[key]))
    lines.push(...atLines(side));
  return lines;
}
