// Reads the short strings of a view.
import { formatShape, parseShape } from '../notation.js';
import type { LockView, PoseText, RowsText } from '../observe.js';
import type { Cell } from '../types.js';

export interface Pose {
  readonly shape: string;
  readonly x: number;
  readonly y: number;
}

export interface TimedPose extends Pose {
  readonly tick: number;
}

export function readPose(text: PoseText): Pose {
  const [shape = '', x, y] = text.split(' ');
  return { shape, x: Number(x), y: Number(y) };
}

export function writePose({ shape, x, y }: Pose): PoseText {
  return `${shape} ${x} ${y}`;
}

export function readPath({ tick, path }: LockView): TimedPose[] {
  const steps = path.split(',');
  const spawned = tick - parseInt(steps.at(-1) ?? '0');
  return steps.map((step) => ({ ...readPose(step.slice(step.indexOf(' ') + 1)), tick: spawned + parseInt(step) }));
}

export function cellsAt({ shape, x, y }: Pose): Cell[] {
  return parseShape(shape).map((cell) => ({ x: cell.x + x, y: cell.y + y }));
}

export function cellsMarked(rows: RowsText, mark: string): Cell[] {
  return rows.split('/').flatMap((row, y) => [...row].flatMap((found, x) => (found === mark ? [{ x, y }] : [])));
}

export function sizeOf(shape: string): { width: number; height: number } {
  const rows = shape.split('/');
  return { width: Math.max(...rows.map((row) => row.length)), height: rows.length };
}

export function turned(shape: string, turns: number): string {
  if (turns <= 0) return shape;
  return turned(formatShape(parseShape(shape).map(({ x, y }) => ({ x: y, y: -x }))), turns - 1);
}

/** Where a shape comes to rest when it falls straight down from above the stack. */
export function dropped(rows: RowsText, shape: string, x: number): Pose {
  const lines = rows.split('/');
  const heightAt = (column: number): number => lines.findLastIndex((line) => (line[column] ?? '.') !== '.') + 1;
  return { shape, x, y: Math.max(0, ...parseShape(shape).map((cell) => heightAt(x + cell.x) - cell.y)) };
}

/** Where the squares of a locked piece are, now that rows have gone and come. */
export function remainsOf(pose: Pose, { cleared, received }: LockView): Cell[] {
  return cellsAt(pose)
    .filter(({ y }) => !cleared.includes(y))
    .map(({ x, y }) => ({ x, y: y + received - cleared.filter((row) => row < y).length }));
}
