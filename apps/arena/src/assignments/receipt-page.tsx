import { plural } from '@ludus/core';
import { Card, type ViewableGame } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Badge } from '../components/badge.js';
import { Failures, Tidied } from '../components/check-report.js';
import { Heading, type Link } from '../components/heading.js';
import type { Report } from '../stored-report.js';
import type { HandIn } from './hand-ins.js';
import { PracticeBadge } from './parts.js';

interface ReceiptPageProps {
  readonly game: ViewableGame;
  readonly trail: readonly Link[];
  readonly handIn: HandIn;
  readonly receipt: string;
  /** When, in words. */
  readonly arrived: string;
  readonly daysLate: number;
  readonly report: Report;
  /** How many earlier hand-ins wait for their practice checks. */
  readonly ahead: number;
}

export function ReceiptPage({
  game,
  trail,
  handIn,
  receipt,
  arrived,
  daysLate,
  report,
  ahead,
}: ReceiptPageProps): VNode {
  const { id, stage, name, status, summary } = handIn;
  return (
    <>
      <Heading title={`Stage ${stage} is handed in`} trail={trail}>
        The work is safe. The time that it arrived is what counts, however long the checks take.
      </Heading>
      <Card title="Receipt">
        <dl class="facts">
          <dt>Number</dt>
          <dd>
            <code>{receipt}</code>
          </dd>
          <dt>Arrived</dt>
          <dd>
            {arrived}{' '}
            {daysLate > 0 ? (
              <Badge tone="warn">{`${plural(daysLate, 'day')} late`}</Badge>
            ) : (
              <Badge tone="good">On time</Badge>
            )}
          </dd>
          <dt>From</dt>
          <dd>{name}</dd>
          <dt>Files</dt>
          <dd>
            <a href={`/hand-ins/${id}/code`}>See the code that arrived</a>
          </dd>
        </dl>
      </Card>
      <Card title="Practice check">
        <p role="status">
          <PracticeBadge handIn={handIn} /> {summary}
          {status === 'waiting' && ahead > 0 && `It is behind ${plural(ahead, 'other')}. `}
          {(status === 'waiting' || status === 'checking') && 'This page updates itself, and you can close it.'}
          {status === 'not-checked' && 'That is our failure, not yours. The hand-in counts all the same.'}
        </p>
        <p class="muted">
          This is not the grade. That comes from other cases of the same kinds, and is shown when your instructor
          releases it.
        </p>
      </Card>
      <Failures game={game} stages={report.stages} />
      <Tidied sentences={report.tidied} />
    </>
  );
}
