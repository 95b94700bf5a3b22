import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Row, Scene } from '../../src/auditorium/wire.js';

const PAGE_MS = 7000;

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** The page in `focus`; or with none, each in turn, from the first whenever `subject` changes. */
export function usePage(pages: number, focus: number | undefined, subject: unknown): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    setTurns(0);
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [focus, subject]);
  return focus ?? turns % Math.max(1, pages);
}

export function pageOf(page: number, pages: number): string {
  return pages > 1 ? `Page ${page + 1} of ${pages}` : '';
}

export function whereabouts({ phase, rounds, table }: Scene): string {
  const round = rounds.at(-1);
  if (phase === 'podium') return 'Final standings';
  if (!round) return 'One moment…';
  return table === undefined || round.tables.length === 1
    ? round.title
    : `${round.title} · Table ${table + 1} of ${round.tables.length}`;
}

export function Banner({ scene, children }: { scene: Scene; children?: ComponentChildren }): VNode {
  return (
    <header>
      <h1>
        <Name name={scene.title} />
      </h1>
      <span class="aside">{children}</span>
      <h2>{whereabouts(scene)}</h2>
    </header>
  );
}

/** A name is shown whole. One that is too wide gets smaller letters, and then a second line. */
export function Name({ name }: { name: string }): VNode {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    for (const fit of ['whole', 'smaller', 'two-lines']) {
      element.dataset.fit = fit;
      if (element.scrollWidth <= element.clientWidth) break;
    }
  });
  return (
    <span class="entrant" ref={box}>
      {name}
    </span>
  );
}

const pointsText = (points: number): string => String(points).replace(/^0?\.5$|\.5$/, '½');

const MARKS = { through: ['▶', 'goes on'], out: ['', 'is out'] } as const;

export function Entry({ row, lit, children }: { row: Row; lit?: boolean; children?: ComponentChildren }): VNode {
  const { name, points, rivalPoints, rank, fate } = row;
  return (
    <li class={`entry ${fate ?? ''} ${lit ? 'lit' : ''}`}>
      {children}
      {rank !== undefined && <span class="rank">{rank}</span>}
      <span class="who">
        <Name name={name} />
      </span>
      {fate === 'withdrawn' && <span class="said">withdrawn</span>}
      {points !== undefined && <span class="points">{pointsText(points)}</span>}
      {rivalPoints !== undefined && <span class="said">rivals {pointsText(rivalPoints)}</span>}
      {fate && fate !== 'withdrawn' && (
        <span class="mark" role="img" aria-label={MARKS[fate][1]}>
          {MARKS[fate][0]}
        </span>
      )}
    </li>
  );
}
