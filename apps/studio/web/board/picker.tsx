import type { JSX, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { handleOf, inset, spotAfterKey, spotNear, type Box, type Boxes } from './boxes.js';

/** How far from a spot a pointer still means it, in pixels. */
const REACH = 14;

interface PickerProps {
  readonly label: string;
  /** Of the spots that can be picked. */
  readonly boxes: Boxes;
  nameOf(spot: string): string;
  onPick(spot: string): void;
}

const placed = ({ x, y, width, height }: Box): JSX.CSSProperties => ({ left: x, top: y, width, height });

/** A button on each spot. They are one stop for Tab, and the arrows move among them. */
export function Picker({ label, boxes, nameOf, onPick }: PickerProps): VNode {
  const [pointed, point] = useState<string>();
  const [last, setLast] = useState<string>();
  const current = last !== undefined && boxes.has(last) ? last : [...boxes.keys()][0];
  const [pointedBox, currentBox] = [boxes.get(pointed ?? ''), boxes.get(current ?? '')];
  const under = ({ currentTarget, clientX, clientY }: JSX.TargetedMouseEvent<HTMLElement>): string | undefined => {
    const { x, y } = currentTarget.getBoundingClientRect();
    return spotNear(boxes, { x: clientX - x, y: clientY - y }, REACH);
  };
  const onClick = (event: JSX.TargetedMouseEvent<HTMLElement>): void => {
    const spot = event.detail === 0 ? (event.target as HTMLElement).dataset.pick : under(event);
    if (spot === undefined) return;
    setLast(spot);
    onPick(spot);
  };
  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
    const from = (event.target as HTMLElement).dataset.pick;
    const next = from === undefined || event.altKey ? undefined : spotAfterKey(boxes, from, event.key);
    if (next === undefined) return;
    event.preventDefault();
    point(undefined);
    [...event.currentTarget.querySelectorAll('button')].find(({ dataset }) => dataset.pick === next)?.focus();
  };
  return (
    <div
      class={pointedBox ? 'picker ready' : 'picker'}
      role="toolbar"
      aria-label={label}
      onPointerMove={(event) => point(event.pointerType === 'touch' ? undefined : under(event))}
      onPointerLeave={() => point(undefined)}
      {...{ onClick, onKeyDown }}
    >
      {[...boxes].map(([spot, box]) => (
        <button
          key={spot}
          type="button"
          data-pick={spot}
          aria-label={nameOf(spot)}
          tabIndex={spot === current ? 0 : -1}
          style={placed(handleOf(box))}
          onFocus={() => setLast(spot)}
        />
      ))}
      {currentBox && <div class="picker-mark focused" style={placed(inset(currentBox, -1))} />}
      {pointedBox && <div class="picker-mark" style={placed(inset(pointedBox, -1))} />}
    </div>
  );
}
