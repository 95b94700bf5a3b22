// Where spots are on the screen, in pixels from the corner of the picture.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** By spot. */
export type Boxes = ReadonlyMap<string, Box>;

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });
export const sideOf = ({ width, height }: Box): number => Math.min(width, height);
export const isLong = ({ width, height }: Box): boolean => Math.max(width / height, height / width) > 2;

/** With a negative amount it grows. */
export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: Math.max(0, width - 2 * by), height: Math.max(0, height - 2 * by) };
}

/** The part of a box that is its own. Long ones cross and overlap each other, so theirs is a little off the middle. */
export function handleOf(box: Box): Box {
  if (!isLong(box)) return box;
  const side = sideOf(box);
  return { x: box.x + (box.width - side) * 0.33, y: box.y + (box.height - side) * 0.33, width: side, height: side };
}

/** The spot that a pointer means: the nearest within reach and, of several under it, that whose middle is nearest. */
export function spotNear(boxes: Boxes, { x, y }: Point, reach: number): string | undefined {
  let best: { spot: string; cost: number } | undefined;
  for (const [spot, box] of boxes) {
    const middle = middleOf(box);
    const [across, down] = [Math.abs(x - middle.x), Math.abs(y - middle.y)];
    const gap = Math.hypot(Math.max(0, across - box.width / 2), Math.max(0, down - box.height / 2));
    const cost = gap * 100 + Math.hypot(across, down);
    if (gap <= reach && (!best || cost < best.cost)) best = { spot, cost };
  }
  return best?.spot;
}

/** Left and right go through all the spots as one reads, so that none is out of reach. Up and down change the line. */
export function spotAfterKey(boxes: Boxes, from: string, key: string): string | undefined {
  const points = [...boxes].map(([spot, box]) => ({ spot, ...middleOf(handleOf(box)) }));
  points.sort((a, b) => (Math.abs(a.y - b.y) < 1 ? a.x - b.x : a.y - b.y));
  const index = points.findIndex(({ spot }) => spot === from);
  const here = points[index];
  if (!here) return undefined;
  const along = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: points.length - 1 }[key];
  if (along !== undefined) return points[along]?.spot ?? from;
  const heading = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (heading === undefined) return undefined;
  const cost = ({ x, y }: Point): number => Math.abs(y - here.y) + Math.abs(x - here.x);
  return points.filter(({ y }) => (y - here.y) * heading >= 1).sort((a, b) => cost(a) - cost(b))[0]?.spot ?? from;
}
