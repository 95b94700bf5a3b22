import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { stampOf, type Checks } from './check/checks.js';
import { HandIn } from './hand-in.js';
import { useStudio } from './studio.js';
import { ThemeButton } from './viewer.js';
import { useWork, WorkMenu } from './work/index.js';

export function Header({ checks, onStage }: { readonly checks: Checks; onStage(number: number): void }): VNode {
  const { data, work, stage } = useStudio();
  const files = useWork(work);
  const stamp = useMemo(() => stampOf(files), [files]);
  return (
    <header class="top">
      <h1 title={data.title}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <rect width="16" height="16" rx="3.5" fill="#0b66a8" />
          <path d="M5.5 3.5v8.5h6" fill="none" stroke="#fff" stroke-width="2.2" />
        </svg>
        {data.arena === undefined ? (
          <span>{data.title}</span>
        ) : (
          <a href={`${data.arena}/stages/${stage}`}>{data.title}</a>
        )}
      </h1>
      <nav aria-label="Stages">
        {data.stages.map(({ number, title, points }) => {
          const last = checks.scores[number];
          const isOld = last !== undefined && last.stamp !== stamp;
          const state =
            last === undefined
              ? 'not checked yet'
              : `${last.passed ? 'passed' : 'not passed'}${isOld ? ', before your last changes' : ''}`;
          return (
            <button
              class={`stage ${last === undefined || isOld ? '' : last.passed ? 'passed' : 'failed'}`}
              style={{ '--earned': `${points > 0 ? (100 * (last?.score ?? 0)) / points : 0}%` }}
              aria-current={number === stage ? 'step' : undefined}
              title={`Stage ${number}: ${title}, ${state}`}
              onClick={() => onStage(number)}
            >
              <span class="unseen">Stage {number}: </span>
              <span class="badge" aria-hidden="true">
                {last?.passed ? '✓' : number}
              </span>
              <span class="name">{title}</span>
              <span class="score">
                {isOld && 'was '}
                {last?.score ?? '–'}/{points}
              </span>
              <span class="unseen">, {state}</span>
            </button>
          );
        })}
      </nav>
      <WorkMenu work={work} />
      <ThemeButton />
      <HandIn checks={checks} />
    </header>
  );
}
