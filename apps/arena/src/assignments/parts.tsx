// Small things that several pages show.
import type { GradeChange } from '@ludus/grading';
import type { StageStanding } from '@ludus/grading/hosted';
import type { ComponentChildren, VNode } from 'preact';
import { Badge, UNCHECKED } from '../components/badge.js';
import { Table } from '../components/table.js';
import { dateText } from '../times.js';
import { receiptOf, type HandIn } from './hand-ins.js';
import type { ReleasedGrade } from './settle.js';
import type { Terms } from './terms.js';

export const pointsText = (points: number): string => String(Math.round(points * 100) / 100);
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function Grade({ grade: { score, max_score: most } }: { readonly grade: Omit<ReleasedGrade, 'stage'> }): VNode {
  if (score === null) return <span class="grade">Excused</span>;
  return (
    <span class="grade">
      {pointsText(score)} <small>out of {pointsText(most)}</small>
    </span>
  );
}

export function PracticeBadge({ handIn: { status, passed } }: { readonly handIn: HandIn }): VNode {
  if (status !== 'checked') return <Badge>{UNCHECKED[status]}</Badge>;
  return passed ? <Badge tone="good">Passes in practice</Badge> : <Badge tone="bad">Fails in practice</Badge>;
}

/** A grade as its staff see it. */
export function StandingText({ standing }: { readonly standing: StageStanding | undefined }): VNode {
  if (!standing || standing.note === 'not due yet') return <span class="muted">–</span>;
  const { grade, note, isWaiting } = standing;
  if (isWaiting && !grade.excused) return <Badge>Being graded</Badge>;
  if (note !== undefined)
    return <Badge tone={grade.excused ? 'plain' : note === 'not graded' ? 'bad' : 'warn'}>{capital(note)}</Badge>;
  return (
    <>
      {grade.status === 'missing' && <Badge tone="warn">Missing</Badge>}
      {grade.lateness?.late && <Badge tone="warn">Late</Badge>} {pointsText(grade.score ?? 0)}
    </>
  );
}

interface HandInsProps {
  readonly terms: Terms;
  readonly zone: string;
  /** For the staff alone, since it may tell which earned most. */
  readonly counted?: HandIn;
}

export function HandIns({ terms, zone, counted }: HandInsProps): VNode {
  const { handIns, team } = terms;
  if (handIns.length === 0) return <p class="muted">Nothing has been handed in yet.</p>;
  return (
    <Table
      label="Hand-ins"
      rows={handIns}
      columns={[
        {
          heading: 'Arrived',
          cell: ({ id, arrived_at: time }) => (
            <>
              <a href={`/hand-ins/${id}`}>{dateText(time, zone)}</a>{' '}
              {terms.latenessAt(time).late && <Badge tone="warn">Late</Badge>}{' '}
              {id === counted?.id && <Badge tone="good">Counts</Badge>}
            </>
          ),
        },
        ...(team.length > 1 ? [{ heading: 'From', cell: ({ name }: HandIn) => name }] : []),
        { heading: 'Receipt', cell: (handIn) => <code>{receiptOf(handIn)}</code> },
        { heading: 'Practice check', cell: (handIn) => <PracticeBadge handIn={handIn} /> },
      ]}
    />
  );
}

export function scoreText(score: number | null, most: number | undefined, note: string | undefined): string {
  return note ?? (score === null ? 'no grade' : `${pointsText(score)} of ${pointsText(most ?? 0)}`);
}

export function Changes({ changes }: { readonly changes: readonly GradeChange[] }): VNode {
  return (
    <Table
      label="Grades that would change"
      rows={changes}
      columns={[
        { heading: 'Student', cell: ({ name }) => name },
        { heading: 'Stage', cell: ({ stage }) => stage ?? 'Total' },
        { heading: 'From', cell: ({ from, fromMaxScore, fromNote }) => scoreText(from, fromMaxScore, fromNote) },
        { heading: 'To', cell: ({ to, maxScore, note }) => <b>{scoreText(to, maxScore, note)}</b> },
        { heading: 'Because of', cell: ({ why }) => why },
      ]}
    />
  );
}

export function Figures({ figures }: { readonly figures: readonly (readonly [ComponentChildren, string])[] }): VNode {
  return (
    <div class="figures">
      {figures.map(([figure, label]) => (
        <div class="card">
          <b>{figure}</b> {label}
        </div>
      ))}
    </div>
  );
}
