// SVG paths. Each light is a few of them, however many spots it has, which keeps a step quick to draw.
import { isLong, middleOf, sideOf, type Box, type Point } from './boxes.js';

/** By a light's shape: the corners of its badge, with 0 for a circle, and the angle of the first. */
const BADGES = [
  [0, 0],
  [4, 0],
  [3, 0],
  [4, 45],
  [3, 180],
  [5, 0],
  [6, 30],
] as const;
/** The corners of a cell. The middles of its sides are left to arrows, and its middle to a number. */
const BADGE_PLACES = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;
/** In a smaller box a badge would be a speck. */
const ROOM_FOR_BADGE = 16;

const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

export function roundedBox(box: Box): string {
  const radius = Math.min(10, sideOf(box) * 0.18);
  const [across, down] = [box.width - 2 * radius, box.height - 2 * radius];
  const arc = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return `M${box.x + radius} ${box.y}h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}

export function lineThrough(points: readonly Point[]): string {
  return points.length > 0 ? `M${points.map(at).join('L')}` : '';
}

export function circle({ x, y }: Point, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** `degrees` is the way to its first corner, clockwise from the top. */
function polygon({ x, y }: Point, radius: number, corners: number, degrees: number): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (degrees / 180 + (2 * corner) / corners) * Math.PI;
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
  return `${lineThrough(points)}z`;
}

/** So that colour is not all that tells lights apart. `reach` is how far out it lies: at 1, on the very corner. */
export function badge(box: Box, shape: number, reach: number): string {
  if (isLong(box) || sideOf(box) < ROOM_FOR_BADGE) return '';
  const [corners, degrees] = BADGES[shape] ?? BADGES[0];
  const [right, down] = BADGE_PLACES[shape % BADGE_PLACES.length] ?? BADGE_PLACES[0];
  const { x, y } = middleOf(box);
  const middle = { x: x + (right * box.width * reach) / 2, y: y + (down * box.height * reach) / 2 };
  const radius = Math.min(7, Math.max(2.8, sideOf(box) * 0.11));
  return corners === 0 ? circle(middle, radius) : polygon(middle, radius * (1 + 1.2 / corners), corners, degrees);
}

/** At a fraction of the way from one point to another, and pointing there. */
export function arrowhead(from: Point, to: Point, fraction: number, length: number): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const scale = length / (Math.hypot(across, down) || 1);
  const point = (ahead: number, aside: number): Point => ({
    x: from.x + across * fraction + (across * ahead - down * aside) * scale,
    y: from.y + down * fraction + (down * ahead + across * aside) * scale,
  });
  return `${lineThrough([point(0.55, 0), point(-0.45, 0.5), point(-0.25, 0), point(-0.45, -0.5)])}z`;
}
