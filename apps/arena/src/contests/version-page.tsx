import { plural } from '@ludus/core';
import { Card, type ViewableGame } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Badge } from '../components/badge.js';
import { Failures, Tidied } from '../components/check-report.js';
import { Form } from '../components/form.js';
import { Heading, type Link } from '../components/heading.js';
import { Table } from '../components/table.js';
import type { Report } from '../stored-report.js';
import { dateText } from '../times.js';
import { nameOf, type Entry, type Version } from './entries.js';
import { LadderSwitch } from './parts.js';

interface VersionPageProps {
  readonly game: ViewableGame;
  readonly zone: string;
  readonly trail: readonly Link[];
  readonly entry: Entry;
  readonly version: Version;
  readonly report: Report;
  /** How many earlier uploads are waiting for their checks. */
  readonly ahead: number;
  readonly isMember: boolean;
}

export function VersionPage({ game, zone, trail, entry, version, report, ahead, isMember }: VersionPageProps): VNode {
  const { stages, tidied, objection } = report;
  return (
    <>
      <Heading title={`Version ${version.number}`} trail={trail}>
        Uploaded {dateText(version.uploaded_at, zone)}. <a href={`/versions/${version.id}/code`}>See the code</a>
      </Heading>
      <Progress entry={entry} version={version} ahead={ahead} />
      {stages.length > 0 && (
        <Table
          label="Stages"
          rows={stages}
          columns={[
            { heading: 'Stage', cell: ({ stage, title }) => `${stage}. ${title}` },
            {
              heading: 'Result',
              cell: ({ passed }) => (passed ? <Badge tone="good">Passed</Badge> : <Badge tone="bad">Not passed</Badge>),
            },
            { heading: 'Cases', cell: ({ summary }) => summary },
          ]}
        />
      )}
      {objection && (
        <p class="notice bad lines">
          <b>This version cannot play matches.</b> {objection}
        </p>
      )}
      <Failures game={game} stages={stages} />
      <Tidied sentences={tidied} />
      {version.playable === 1 && !entry.appears && isMember && (
        <Card title="You are not on the ladder">
          <p>Joining is voluntary. Others would see you only as {nameOf(entry)}.</p>
          <LadderSwitch entry={entry} />
        </Card>
      )}
    </>
  );
}

function Progress({ entry, version, ahead }: Pick<VersionPageProps, 'entry' | 'version' | 'ahead'>): VNode | null {
  const { id, status, playable } = version;
  if (status === 'checked') {
    const plays =
      entry.active_version === id
        ? 'This is the version that plays for the team.'
        : 'Another version plays for the team.';
    return playable ? (
      <p>
        {plays} <a href={`/entries/${entry.id}`}>All versions</a>
      </p>
    ) : null;
  }
  if (status === 'not-checked')
    return (
      <>
        <p class="notice">Your upload is safe, but the arena could not check it. That is our failure, not yours.</p>
        <Form action={`/versions/${id}/check`} submit="Check it again" />
      </>
    );
  const state =
    status === 'waiting' && ahead > 0 ? `It is waiting behind ${plural(ahead, 'other')}.` : 'It is being checked now.';
  return (
    <p class="notice" role="status">
      <b>Your upload is safe.</b> {state} This page updates itself, and you can close it.
    </p>
  );
}
