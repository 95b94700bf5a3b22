// Draws lights over any game's board: areas are tinted, lists are tinted and badged, and one thing is ringed.
import type { VNode } from 'preact';
import { inset, isLong, middleOf, sideOf, type Box, type Boxes } from './boxes.js';
import type { Light } from './lighting.js';
import { arrowhead, badge, circle, lineThrough, roundedBox } from './outlines.js';

const LAYERS: readonly Light['form'][] = ['area', 'list', 'path', 'one'];

interface LightProps {
  readonly light: Light;
  readonly boxes: Boxes;
  /** The more telling lights of the same form, which this one makes room for. */
  readonly before: readonly Light[];
}

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

function paintOf({ colour, isFaint, isOuter }: Light): { class: string; style: Record<string, string> } {
  return { class: isOuter ? 'light faint' : isFaint ? 'light faint hollow' : 'light', style: { '--light': colour } };
}

/** The side of a cell. */
function unitOf(boxes: Boxes): number {
  const box = boxes.get('0,0');
  return box ? sideOf(box) : 0;
}

const edgeOf = (boxes: Boxes): number => clamp(unitOf(boxes) * 0.1, 1.8, 4.5);

export function Overlay({ lights, boxes }: { lights: readonly Light[]; boxes: Boxes }): VNode {
  const withArrows = lights.find(({ parents }) => parents?.size);
  const numbered = new Set<string>();
  return (
    <svg class="lights" aria-hidden="true" style={{ '--edge': `${edgeOf(boxes)}px` }}>
      {LAYERS.flatMap((form) =>
        lights
          .filter((light) => light.form === form)
          .map((light, index, all) => <Shapes key={light.name} {...{ light, boxes }} before={all.slice(0, index)} />)
          .reverse(),
      )}
      {withArrows && <Arrows light={withArrows} boxes={boxes} />}
      {lights.map((light) => {
        const numbers = [...(light.numbers ?? [])].filter(([spot]) => !numbered.has(spot) && numbered.add(spot));
        return numbers.length > 0 && <Numbers key={light.name} {...{ light, boxes, numbers }} />;
      })}
    </svg>
  );
}

function Shapes({ light, boxes, before }: LightProps): VNode {
  const { form, spots, shape, name } = light;
  const edge = edgeOf(boxes);
  const others = before.map((other) => new Set(other.spots));
  /** `crowd` is how many more telling lights are on the spot. */
  const trace = (outline: (box: Box, crowd: number) => string): string =>
    spots
      .map((spot) => {
        const box = boxes.get(spot);
        return box ? outline(box, others.filter((other) => other.has(spot)).length) : '';
      })
      .join('');
  const ring = (box: Box, crowd: number): string => roundedBox(inset(box, crowd * edge * (isLong(box) ? -1 : 1.4)));
  const alone = form === 'path' ? '' : trace((box, crowd) => (crowd > 0 ? '' : roundedBox(box)));
  return (
    <g {...paintOf(light)} data-light={name}>
      {form === 'path' ? <Lines {...{ light, boxes, before }} /> : <path class={form} d={alone} />}
      {form === 'area' && <path class="solid" d={trace((box, crowd) => (crowd > 0 ? badge(box, shape, 0.62) : ''))} />}
      {form === 'list' && <path class="solid" d={trace((box) => badge(box, shape, 0.62))} />}
      {form === 'one' && <Stroke class="ring" d={trace(ring)} />}
      {form === 'one' && <path class="solid" d={trace((box) => badge(box, shape, 0.9))} />}
    </g>
  );
}

/** With a casing, since a board may be of any colour. */
function Stroke({ d, class: name }: { d: string; class: string }): VNode {
  return (
    <g class={name}>
      <path class="casing" d={d} />
      <path class="stroke" d={d} />
    </g>
  );
}

function Lines({ light, boxes, before }: LightProps): VNode {
  const unit = unitOf(boxes);
  const routes = [...new Set([...before, light].map(({ spots }) => spots.join()))];
  const lane = routes.indexOf(light.spots.join());
  const isBeneath = before.some(({ spots }) => spots.join() === routes[lane]);
  const shift = ([0, 1, -1][lane % 3] ?? 0) * unit * 0.18;
  const lines = (light.lines ?? []).map((line) =>
    line
      .flatMap((spot) => boxes.get(spot) ?? [])
      .map((box) => middleOf({ ...box, x: box.x + shift, y: box.y + shift })),
  );
  const size = clamp(unit * 0.4, 7, 18);
  const ends = lines.map((points) => {
    const [first, last, beforeLast] = [points[0], points.at(-1), points.at(-2)];
    return (first ? circle(first, size * 0.35) : '') + (last && beforeLast ? arrowhead(beforeLast, last, 1, size) : '');
  });
  return (
    <>
      <Stroke class={isBeneath ? 'line beneath' : 'line'} d={lines.map(lineThrough).join('')} />
      <path class="solid" d={ends.join('')} />
    </>
  );
}

/** Each points from a cell to the one from which it was reached. */
function Arrows({ light, boxes }: Omit<LightProps, 'before'>): VNode {
  const size = clamp(unitOf(boxes) * 0.3, 5, 14);
  const heads = [...(light.parents ?? [])].map(([spot, parent]) => {
    const [from, to] = [boxes.get(spot), boxes.get(parent)];
    return from && to ? arrowhead(middleOf(from), middleOf(to), 0.44, size) : '';
  });
  return (
    <g {...paintOf(light)}>
      <path class="arrows" d={heads.join('')} />
    </g>
  );
}

function Numbers({ light, boxes, numbers }: Omit<LightProps, 'before'> & { numbers: [string, number][] }): VNode {
  return (
    <g {...paintOf(light)} font-size={clamp(unitOf(boxes) * 0.46, 8, 20)}>
      {numbers.map(([spot, number]) => {
        const box = boxes.get(spot);
        return (
          box && (
            <text key={spot} {...middleOf(box)}>
              {Number.isInteger(number) ? number : Number(number.toPrecision(3))}
            </text>
          )
        );
      })}
    </g>
  );
}

const SWATCH: Boxes = new Map([['0,0', { x: 2, y: 2, width: 18, height: 18 }]]);
const SWATCH_LINE: Boxes = new Map([
  ['0,0', { x: -4, y: 8, width: 16, height: 16 }],
  ['0,1', { x: 9, y: -2, width: 16, height: 16 }],
]);

/** A small picture of a light, for a key or for beside its variable. */
export function LightSwatch({ light }: { light: Light }): VNode {
  const boxes = light.form === 'path' ? SWATCH_LINE : SWATCH;
  const spots = [...boxes.keys()];
  return (
    <svg class="light-swatch" viewBox="0 0 22 22" aria-hidden="true">
      <Shapes light={{ ...light, spots, lines: [spots], isFaint: false, isOuter: false }} boxes={boxes} before={[]} />
    </svg>
  );
}
