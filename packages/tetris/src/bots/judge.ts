// Dellacherie's features, and the two that Thiery and Scherrer added. Each works on a whole row at a time.
import { HEIGHT, WIDTH } from '../notation.js';
import { FULL_ROW, withForm, type Form, type Rows } from '../well.js';

export interface Weights {
  readonly landingHeight: number;
  readonly rowsCleared: number;
  readonly erodedCells: number;
  readonly rowChanges: number;
  readonly columnChanges: number;
  readonly holes: number;
  readonly wells: number;
  readonly holeDepth: number;
  readonly rowsWithHoles: number;
}

export interface Placement {
  readonly form: Form;
  readonly x: number;
  readonly y: number;
}

export interface Outcome extends Placement {
  /** After clearing. */
  readonly rows: Rows;
  /** The part of `value` that is for the move itself, and not for the well that it leaves. */
  readonly gain: number;
  readonly value: number;
}

/** Finite, so that one losing move can still be told from another. */
const LOSS = -1e9;
const WALLS = 1 | (1 << (WIDTH + 1));
const BITS = Uint8Array.from({ length: 1 << (WIDTH + 1) }, (_, mask) => mask.toString(2).replaceAll('0', '').length);
const count = (mask: number): number => BITS[mask] ?? 0;

export function outcomeOf(before: Rows, { form, x, y }: Placement, weights: Weights): Outcome {
  let rows = withForm(before, form, x, y);
  let [cleared, own] = [0, 0];
  for (let i = 0; i < form.rows.length; i++) {
    if (rows[y + i] !== FULL_ROW) continue;
    cleared++;
    own += count(form.rows[i] ?? 0);
  }
  if (cleared > 0) rows = rows.filter((row) => row !== FULL_ROW);
  const gain =
    weights.landingHeight * (y + (form.rows.length - 1) / 2) +
    cleared * (weights.rowsCleared + weights.erodedCells * own) +
    (rows.length > HEIGHT ? LOSS : 0);
  return { form, x, y, rows, gain, value: gain + judgeWell(rows, weights) };
}

function judgeWell(rows: Rows, weights: Weights): number {
  let value = weights.rowChanges * 2 * (HEIGHT - rows.length);
  let [above, covered] = [0, 0];
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = rows[y] ?? 0;
    const walled = (row << 1) | WALLS;
    value += weights.rowChanges * count((walled ^ (walled >> 1)) & (2 * FULL_ROW + 1));
    value += weights.columnChanges * count(row ^ above);
    for (let run = wellCells(row), below = y - 1; run !== 0; below--) {
      value += weights.wells * count(run);
      run &= below < 0 ? 0 : wellCells(rows[below] ?? 0);
    }
    const holes = covered & ~row;
    if (holes !== 0) {
      value += weights.holes * count(holes) + weights.rowsWithHoles;
      for (let roof = holes, up = y + 1; roof !== 0 && weights.holeDepth !== 0; up++) {
        roof &= rows[up] ?? 0;
        value += weights.holeDepth * count(roof);
      }
    }
    covered |= row;
    above = row;
  }
  return value + weights.columnChanges * count(above ^ FULL_ROW);
}

/** The empty cells of a row that have a square or a wall on both sides. */
function wellCells(row: number): number {
  const walled = (row << 1) | WALLS;
  return ~row & walled & (walled >> 2) & FULL_ROW;
}

/** The first of the best. */
export function best<T extends { readonly value: number }>(choices: readonly T[]): T {
  return choices.reduce((kept, choice) => (choice.value > kept.value ? choice : kept));
}
