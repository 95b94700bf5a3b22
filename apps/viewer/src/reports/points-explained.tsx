// The parts of a feedback page that come from the course's rules and its markers.
import { plural } from '@ludus/core';
import type { StageGrade } from '@ludus/grading';
import type { VNode } from 'preact';
import { DataTable } from '../components/data-table.js';
import { points } from './figures.js';

/** Every step from what the checks gave to the score, where there is more than one. */
export function PointsExplained({
  grade: { stage, score, steps = [], slipDaysLeft, result },
}: {
  readonly grade: StageGrade;
}): VNode {
  const signed = (value: number, index: number): string =>
    index === 0 || value === 0 ? points(value) : `${value < 0 ? '−' : '+'}${points(Math.abs(value))}`;
  const rows = steps.map(({ label, points: value }, index) => ({
    label: index === 0 && result ? `${label}, out of ${points(result.maxScore)}` : label,
    text: signed(value, index),
  }));
  return (
    <>
      {steps.length > (result ? 1 : 0) && score !== null && (
        <DataTable
          class="wide steps"
          label={`How the score of stage ${stage} adds up`}
          rows={[...rows, { label: <b>Your score</b>, text: <b>{points(score)}</b> }]}
          columns={[
            { heading: 'How it adds up', cell: ({ label }) => label },
            { heading: 'Points', figures: true, cell: ({ text }) => text },
          ]}
        />
      )}
      {slipDaysLeft !== undefined && (
        <p>
          After this stage you have {plural(slipDaysLeft, 'slip day')} left. A slip day makes one late day free. You
          need not ask for them.
        </p>
      )}
    </>
  );
}

export function LineComments({ grade: { comments = [] } }: { readonly grade: StageGrade }): VNode | null {
  if (comments.length === 0) return null;
  return (
    <>
      <h3>Comments on your code</h3>
      {comments.map(({ file, line, code, text }) => (
        <div class="comment">
          <p class="muted">
            {file}, line {line}
          </p>
          {code && <pre class="lines">{code}</pre>}
          <p class="notice lines">{text}</p>
        </div>
      ))}
    </>
  );
}
