import type { MoveRecord } from '@ludus/core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SeatChip } from './players.js';
import type { Playhead } from './playhead.js';

const ROW_PX = 30;
/** Only so many rows exist at once, however long the game. */
const ROWS = 80;

export function duration(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 1 ? '<1 ms' : `${Math.round(ms)} ms`;
}

interface Props {
  readonly moves: readonly MoveRecord[];
  readonly head: Playhead;
  /** The move after which a check failed. */
  readonly failedAt?: number;
}

export function MoveList({ moves, head, failedAt }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return;
    const y = (head.index - 1) * ROW_PX;
    list.scrollTop = Math.min(Math.max(list.scrollTop, y + 2 * ROW_PX - list.clientHeight), y);
    setTop(list.scrollTop);
  }, [head.index]);

  const first = Math.max(0, Math.floor(top / ROW_PX) - 10);
  return (
    <div
      class="moves"
      ref={box}
      tabIndex={0}
      role="group"
      aria-label="Moves"
      onScroll={(event) => setTop(event.currentTarget.scrollTop)}
    >
      <div style={{ height: `${moves.length * ROW_PX}px`, paddingTop: `${first * ROW_PX}px` }}>
        {moves.slice(first, first + ROWS).map(({ seat, text, ms, output, standIn }, offset) => {
          const number = first + offset + 1;
          const follow = (event: MouseEvent): void => {
            if (event.ctrlKey || event.metaKey) return;
            event.preventDefault();
            head.seek(number);
          };
          return (
            <a key={number} href={`#${number}`} tabIndex={-1} aria-current={number === head.index} onClick={follow}>
              <span class="number">{number}</span>
              <SeatChip seat={seat} />
              <code title={text}>{text}</code>
              <span class="said">{standIn ? 'by a stand-in' : output?.slice(0, 80)}</span>
              {number === failedAt && <span class="failed">failed here</span>}
              <span class="time">{duration(ms)}</span>
            </a>
          );
        })}
      </div>
    </div>
  );
}
