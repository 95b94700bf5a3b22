import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Badge } from '../components/badge.js';
import { Form, Hidden } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { Table } from '../components/table.js';
import { dateText } from '../times.js';
import { whyShut } from './dates.js';
import { nameOf, type Entry, type Version } from './entries.js';
import { MatchTable, type ListedMatch } from './match-table.js';
import { CheckStatus, LadderSwitch, ratingText, shareText, trailTo } from './parts.js';
import { RatingPlot, type BotRating, type RatingPoint } from './plot.js';
import type { Competition } from './shared.js';
import { UploadForm } from './upload-form.js';

interface EntryPageProps {
  readonly origin: string;
  readonly competition: Competition;
  readonly zone: string;
  readonly entry: Entry;
  readonly versions: readonly Version[];
  readonly history: readonly RatingPoint[];
  readonly bots: readonly BotRating[];
  readonly matches: readonly ListedMatch[];
  /** The id before which the next page of matches begins, if there is one. */
  readonly moreBefore?: number;
  /** The team and its instructors see its versions. */
  readonly isInsider: boolean;
  /** Only the team changes anything. */
  readonly isMember: boolean;
}

export function EntryPage(props: EntryPageProps): VNode {
  const { origin, competition, zone, entry, versions, history, bots, matches, moreBefore, isInsider, isMember } = props;
  const active = versions.find(({ id }) => id === entry.active_version);
  return (
    <>
      <Heading title={nameOf(entry)} trail={[trailTo(competition)]}>
        {active?.games
          ? `Rated ${ratingText(active)} after ${active.games} games, of which it won ${shareText(active)}.`
          : 'Not rated yet.'}
      </Heading>
      {entry.bot === null && (
        <Card title="Rating over time">
          <RatingPlot points={history} bots={bots} zone={zone} />
        </Card>
      )}
      {isInsider && (
        <Card title="Versions">
          <Versions entry={entry} versions={versions} zone={zone} mayChoose={isMember && !whyShut(competition)} />
        </Card>
      )}
      {isMember && (
        <div class="cards">
          <Card title="A new version">
            <UploadForm origin={origin} competition={competition} entry={entry} />
          </Card>
          <Card title="The ladder">
            <p>
              {entry.appears === 1 && !active && 'You will be on the ladder once an upload of yours can play. '}
              {entry.appears
                ? 'Others see your pseudonym, your institution and your matches. They never see your names, your code or what it prints.'
                : 'You are not on the ladder, so only your team and your instructors see this page. Joining is voluntary, and you can leave at any time.'}
            </p>
            <LadderSwitch entry={entry} />
          </Card>
        </div>
      )}
      <h2>Matches</h2>
      <MatchTable matches={matches} zone={zone} />
      {moreBefore !== undefined && (
        <p>
          <a href={`/entries/${entry.id}?before=${moreBefore}`}>Earlier matches</a>
        </p>
      )}
    </>
  );
}

interface VersionsProps extends Pick<EntryPageProps, 'entry' | 'versions' | 'zone'> {
  readonly mayChoose: boolean;
}

function Versions({ entry, versions, zone, mayChoose }: VersionsProps): VNode {
  if (versions.length === 0) return <p class="muted">Nothing has been uploaded yet.</p>;
  const action = `/entries/${entry.id}/active`;
  const choice = ({ id, playable }: Version): VNode | null => {
    if (id === entry.active_version) return <Badge tone="good">Plays</Badge>;
    if (!mayChoose || !playable) return null;
    return (
      <Form action={action} submit="Play this one" look="plain">
        <Hidden name="version" value={id} />
      </Form>
    );
  };
  return (
    <>
      <Table
        label="Versions"
        rows={versions}
        columns={[
          {
            heading: 'Version',
            cell: ({ id, number, uploaded_at: time }) => (
              <>
                <a href={`/versions/${id}`}>Version {number}</a>
                <br />
                <small class="muted">{dateText(time, zone)}</small>
              </>
            ),
          },
          { heading: 'Check', cell: (version) => <CheckStatus version={version} /> },
          { heading: 'Rating', figures: true, cell: ratingText },
          { heading: 'In matches', cell: choice },
        ]}
      />
      <p class="muted">
        {entry.pinned
          ? 'The team chose the version that plays, so a new upload does not replace it.'
          : 'A new upload takes over if it passes at least as many stages as the one that plays.'}
      </p>
      {mayChoose && entry.pinned === 1 && <Form action={action} submit="Let new uploads take over again" />}
    </>
  );
}
