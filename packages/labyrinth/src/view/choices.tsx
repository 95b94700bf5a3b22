import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../types.js';
import { HEADINGS, moveTo, nearestToward, pathThrough } from './geometry.js';

export interface Choice {
  readonly cell: Cell;
  readonly label: string;
  readonly art: ComponentChildren;
  /** A line to light up while this choice is pointed at. */
  readonly lane?: readonly Cell[];
  pick(): void;
}

const KEYS: Readonly<Record<string, Cell>> = {
  ArrowDown: HEADINGS.top,
  ArrowLeft: HEADINGS.right,
  ArrowUp: HEADINGS.bottom,
  ArrowRight: HEADINGS.left,
};

/** Buttons on the board. They are one stop for Tab, and the arrow keys move among them. */
export function Choices({ choices, first }: { choices: readonly Choice[]; first: number }): VNode {
  const group = useRef<SVGGElement>(null);
  const [current, setCurrent] = useState(Math.max(0, first));
  const focus = (index: number): void =>
    group.current?.querySelectorAll<SVGElement>('.labyrinth-choice')[index]?.focus({ preventScroll: true });

  // The last choice has gone and taken the focus with it. Focus that is elsewhere on the page is left there.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focus(current);
  }, []);

  function onKeyDown(event: KeyboardEvent, choice: Choice): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const heading = KEYS[event.key];
    const cells = choices.map(({ cell }) => cell);
    if (heading) focus(nearestToward(cells, choice.cell, heading));
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) choice.pick();
    event.preventDefault();
  }

  return (
    <g ref={group}>
      {choices.map((choice, index) => (
        <>
          <g
            class="labyrinth-choice"
            role="button"
            aria-label={choice.label}
            tabindex={index === current ? 0 : -1}
            transform={moveTo(choice.cell)}
            onClick={() => choice.pick()}
            onFocus={() => setCurrent(index)}
            onKeyDown={(event) => onKeyDown(event, choice)}
          >
            {choice.art}
          </g>
          {choice.lane && <path class="labyrinth-lane" d={pathThrough(choice.lane)} />}
        </>
      ))}
    </g>
  );
}
