import { plural } from '@ludus/core';
import type { GradeChange } from '@ludus/grading';
import type { VNode } from 'preact';
import { Card } from '../components/card.js';
import { DataTable } from '../components/data-table.js';
import { points } from './figures.js';

/** What the run changed of the grades that stood. First grades are only counted. */
export function Changes({ changes }: { readonly changes: readonly GradeChange[] }): VNode {
  const rows = changes.filter(({ fromMaxScore }) => fromMaxScore !== undefined);
  const firsts = changes.length - rows.length;
  const text = (score: number | null, most: number | undefined, note: string | undefined): string =>
    [score === null ? [] : `${points(score)} / ${points(most ?? 0)}`, note ?? []].flat().join(', ');
  return (
    <Card title="What this run changed" id="changes">
      <p>
        {firsts > 0 && `${plural(firsts, 'grade is', 'grades are')} new. `}
        {rows.length === 0 && 'No earlier grade has changed.'}
      </p>
      {rows.length > 0 && (
        <DataTable
          label="Changes"
          rows={rows}
          columns={[
            { heading: 'Student', cell: ({ name }) => name },
            { heading: 'Id', cell: ({ id }) => id },
            { heading: 'Stage', cell: ({ stage }) => stage ?? 'The total' },
            {
              heading: 'From',
              figures: true,
              cell: ({ from, fromMaxScore, fromNote }) => text(from, fromMaxScore, fromNote),
            },
            { heading: 'To', figures: true, cell: ({ to, maxScore, note }) => text(to, maxScore, note) },
            { heading: 'Why', cell: ({ why }) => why },
          ]}
        />
      )}
    </Card>
  );
}
