import type { Picture, SpotMeaning, Spots } from '@ludus/core';
import { HEIGHT, WIDTH } from '../notation.js';
import type { View, WellView } from '../observe.js';
import type { Cell } from '../types.js';
import { cellsAt, cellsMarked, dropped, readPose, sizeOf, turned } from './poses.js';

const NOTHING: SpotMeaning = { spots: [] };
const LARGEST_PIECE = 7;
const ROW = new RegExp(`^[#.]{${WIDTH}}$`);

export const spotOf = ({ x, y }: Cell): string => `${y},${x}`;
export const columnSpot = (x: number): string => `column ${x}`;

export function spots(picture: Picture<View>): Spots | undefined {
  if (picture.kind === 'question') return undefined;
  const well = picture.view.wells[picture.seat];
  return (
    well && {
      rows: HEIGHT,
      columns: WIDTH,
      isColumnFirst: true,
      records: [['rotation', 'column']],
      nameOf: (spot) => spot.replace(/^(\d+),(\d+)$/, 'x $2 y $1'),
      read: (value, name) => read(well, value, name),
      isElsewhere(value) {
        const { seat, cells } = Object(value) as Record<string, unknown>;
        return cells !== undefined && typeof seat === 'number' && seat !== picture.seat;
      },
    }
  );
}

function read(well: WellView, value: unknown, name: string): SpotMeaning | undefined {
  if (typeof value === 'number' && /^(best_)?col(umn)?$/.test(name))
    return Number.isInteger(value) && value >= 0 && value < WIDTH ? { spots: [columnSpot(value)] } : NOTHING;
  if (Array.isArray(value)) return readList(well, value, name);
  const written = typeof value === 'string' ? /^(\d)@(\d)$/.exec(value) : null;
  const { rotation, column } = written
    ? { rotation: Number(written[1]), column: Number(written[2]) }
    : (Object(value) as Record<string, unknown>);
  if (typeof rotation !== 'number' || typeof column !== 'number') return undefined;
  if (!well.falling || ![0, 1, 2, 3].includes(rotation) || !Number.isInteger(column)) return NOTHING;
  const shape = turned(readPose(well.falling).shape, rotation);
  return column < 0 || column + sizeOf(shape).width > WIDTH
    ? NOTHING
    : inWell(cellsAt(dropped(well.rows, shape, column)));
}

function readList(well: WellView, items: readonly unknown[], name: string): SpotMeaning | undefined {
  if (items.length === 0) return undefined;
  if (items.every((item) => typeof item === 'string' && ROW.test(item))) {
    const rows = items.join('/');
    const isShown = rows.replace(/[./]+$/, '') === well.rows.replaceAll('x', '#').replace(/[./]+$/, '');
    return isShown || /sent|received|col/.test(name) ? NOTHING : inWell(cellsMarked(rows, '#'));
  }
  // Such a pair is a rotation and a column, in either order.
  if (items.every(Number.isInteger))
    return /move|option|choice|candidate|placement|score|value|best/.test(name) ? NOTHING : undefined;
  const cells = items.map((item) =>
    Array.isArray(item) && item.length === 2
      ? { x: item[0] as unknown, y: item[1] as unknown }
      : (Object(item) as Record<string, unknown>),
  );
  // A shape's own squares count from its corner, and are no place in the well.
  const isShape = cells.length <= LARGEST_PIECE && cells.some(({ x }) => x === 0) && cells.some(({ y }) => y === 0);
  return isShape && !/land|place|drop|lock|hole/.test(name) ? NOTHING : undefined;
}

function inWell(cells: readonly Cell[]): SpotMeaning {
  return { spots: cells.filter(({ y }) => y < HEIGHT).map(spotOf) };
}
