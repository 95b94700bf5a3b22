import type { JSX } from 'preact';
import { HEIGHT, WIDTH } from '../notation.js';
import type { LockView, PoseText, WellView } from '../observe.js';
import type { Cell } from '../types.js';
import { Marks } from './marks.js';
import { cellsAt, cellsMarked, readPath, readPose, remainsOf, sizeOf, turned, type Pose } from './poses.js';
import { colorOf, Squares } from './squares.js';

/** The rows above the rim that are shown. Pieces enter there. */
export const SKY = 4;
export const MARGIN = 0.5;
const COLUMNS = Array.from({ length: WIDTH }, (_, x) => x);
const GRID =
  COLUMNS.map((x) => `M${x} 0v${-HEIGHT}`).join('') +
  Array.from({ length: HEIGHT }, (_, y) => `M0 ${-y}h${WIDTH}`).join('');

/** Marks where a row was cleared: a line with an arrowhead at each end. */
const SEAM = `l-.4 -.3v.6zh${WIDTH}l.4 -.3v.6l-.4 -.3`;

/** The step that is being animated. */
export interface Motion {
  readonly from: WellView;
  readonly fromTick: number;
  /** From 0 to 1. */
  readonly progress: number;
}

interface WellProps {
  readonly well: WellView;
  readonly seat: number;
  readonly label: string;
  readonly motion: Motion | undefined;
  readonly landing: PoseText | null | undefined;
  readonly fault: { readonly attempted?: string } | undefined;
  readonly marksSpots: boolean;
  readonly handlers: JSX.SVGAttributes<SVGSVGElement> | undefined;
}

export function Well({ well, seat, label, motion, landing, fault, marksSpots, handlers }: WellProps): JSX.Element {
  const lock = well.lastLock;
  const locking = motion && lock && lock.tick > motion.fromTick;
  return (
    <svg
      class="tetris-well"
      viewBox={`${-MARGIN} ${-HEIGHT - SKY} ${WIDTH + 2 * MARGIN} ${HEIGHT + SKY + 1}`}
      role="img"
      aria-label={label}
      {...handlers}
    >
      <defs>
        <linearGradient id={`tetris-depth-${seat}`} x2="0" y2="1">
          <stop stop-color="#0b1020" />
          <stop offset="1" stop-color="#1b2442" />
        </linearGradient>
        <linearGradient id={`tetris-tail-${seat}`} x2="0" y2="1">
          <stop stop-color="#fff" stop-opacity="0" />
          <stop offset="1" stop-color="#fff" stop-opacity=".26" />
        </linearGradient>
      </defs>
      <rect class="tetris-wall" x="-.35" y={-HEIGHT} width={WIDTH + 0.7} height={HEIGHT + 0.9} rx=".3" />
      <rect y={-HEIGHT} width={WIDTH} height={HEIGHT} fill={`url(#tetris-depth-${seat})`} />
      <path class="tetris-grid" d={GRID} />
      <path class="tetris-rim" d={`M0 ${-HEIGHT}h${WIDTH}`} />
      {COLUMNS.map((x) => (
        <text key={x} class="tetris-column" x={x + 0.5} y=".65">
          {x}
        </text>
      ))}
      {locking ? <Locking {...{ well, seat, lock, motion }} /> : <Resting {...{ well, seat, landing }} />}
      {fault && well.falling && <Refused falling={readPose(well.falling)} attempted={fault.attempted} />}
      {marksSpots && <Marks />}
    </svg>
  );
}

function Piece({ pose, kind }: { pose: Pose; kind: 'falling' | 'ghost' }): JSX.Element {
  return <Squares cells={cellsAt(pose)} kind={kind} color={colorOf(pose.shape)} />;
}

function Stack({ rows, lift = () => 0 }: { rows: string; lift?: (y: number) => number }): JSX.Element {
  const cells = (mark: string): Cell[] => cellsMarked(rows, mark).map(({ x, y }) => ({ x, y: y + lift(y) }));
  return (
    <>
      <Squares cells={cells('#')} kind="settled" />
      <Squares cells={cells('x')} kind="received" />
    </>
  );
}

/** A streak above each column of a piece, `length` rows long. */
function Tail({ pose, length, seat }: { pose: Pose; length: number; seat: number }): JSX.Element {
  const tops = new Map(cellsAt(pose).map(({ x, y }) => [x, y + 1]));
  return (
    <g class="tetris-tail" fill={`url(#tetris-tail-${seat})`}>
      {[...tops].map(([x, top]) => {
        const height = Math.max(0, Math.min(length, HEIGHT - top));
        return <rect key={x} x={x} y={-top - height} width="1" height={height} />;
      })}
    </g>
  );
}

function Resting({ well, seat, landing }: Pick<WellProps, 'well' | 'seat' | 'landing'>): JSX.Element {
  const lock = well.lastLock;
  const [last, before] = lock ? readPath(lock).reverse() : [];
  const falling = well.falling === null ? undefined : readPose(well.falling);
  return (
    <>
      {lock && last && before && (
        <g key={`drop ${lock.tick}`} class="tetris-fading">
          <Tail
            pose={{ ...last, y: last.y + lock.received - lock.cleared.length }}
            length={before.y - last.y}
            seat={seat}
          />
        </g>
      )}
      {falling && <Tail pose={falling} length={Math.min(3, HEIGHT - falling.y)} seat={seat} />}
      <Stack rows={well.rows} />
      {lock && last && <Squares cells={remainsOf(last, lock)} kind="last" color={colorOf(last.shape)} />}
      {lock?.cleared.map((y, below) => (
        <g key={`${lock.tick} ${y}`} class="tetris-cleared tetris-fading">
          <rect y={-y - 1} width={WIDTH} height="1" />
          <path d={`M0 ${below - y - lock.received}${SEAM}`} />
        </g>
      ))}
      {landing && <Piece pose={readPose(landing)} kind="ghost" />}
      {falling && <Piece pose={falling} kind="falling" />}
    </>
  );
}

/** The piece flies along its path, full rows flash, and then the stack settles. */
function Locking(props: { well: WellView; seat: number; lock: LockView; motion: Motion }): JSX.Element | null {
  const { well, seat, lock, motion } = props;
  const { from, fromTick, progress } = motion;
  const whole = readPath(lock);
  const path = whole.slice(
    Math.max(
      0,
      whole.findLastIndex(({ tick }) => tick <= fromTick),
    ),
  );
  const [last, before = last] = path.toReversed();
  if (!last || !before) return null;
  const landsAt = lock.cleared.length > 0 ? 0.5 : lock.received > 0 ? 0.7 : 1;
  const settlesAt = lock.cleared.length > 0 ? 0.75 : landsAt;

  if (progress >= settlesAt) {
    const left = 1 - (progress - settlesAt) / (1 - settlesAt);
    const gone = (y: number): number => lock.cleared.filter((row, index) => row - index <= y - lock.received).length;
    return <Stack rows={well.rows} lift={(y) => Math.max(-y, left * (gone(y) - lock.received))} />;
  }
  const flown = Math.min(1, progress / landsAt) * 2;
  const steered = path[Math.floor(flown * (path.length - 1))] ?? before;
  const pose = flown < 1 ? steered : { ...last, y: before.y + (last.y - before.y) * (flown - 1) ** 2 };
  const flash = progress < landsAt ? 0 : 0.4 + (0.6 * (progress - landsAt)) / (settlesAt - landsAt);
  return (
    <>
      {flown >= 1 && <Tail pose={pose} length={before.y - pose.y} seat={seat} />}
      <Stack rows={from.rows} />
      <Piece pose={pose} kind="falling" />
      {lock.cleared.map((y) => (
        <rect key={y} y={-y - 1} width={WIDTH} height="1" fill="#fff" opacity={flash} />
      ))}
    </>
  );
}

/** A column far outside the well is drawn just through the wall on that side. */
function Refused({ falling, attempted = '' }: { falling: Pose; attempted: string | undefined }): JSX.Element {
  const [, rotation, column] = /^(-?\d+)@(-?\d+)$/.exec(attempted) ?? [];
  let pose = falling;
  if (column !== undefined) {
    const shape = turned(falling.shape, Number(rotation) <= 3 ? Number(rotation) : 0);
    const { width, height } = sizeOf(shape);
    pose = { shape, x: Math.max(-1, Math.min(WIDTH + 1 - width, Number(column))), y: HEIGHT - 1 - height };
  }
  return <Squares cells={cellsAt(pose)} kind="refused" />;
}
