import { mean } from '@ludus/core';
import { FORMATS, type Format } from '@ludus/tournament';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Badge } from '../components/badge.js';
import { Field, Form, Select } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { Table } from '../components/table.js';
import { dateText, zonedText } from '../times.js';
import { trailTo } from '../contests/parts.js';
import type { Competition } from '../contests/shared.js';
import type { Results } from './results.js';
import type { TournamentRow } from './store.js';

const STATUS = { scheduled: 'Scheduled', playing: 'Being played', over: 'Played', failed: 'Stopped' } as const;

const BRACKET_TIES = 'A tie goes to up to three further deals, then to the total score, and then to a lot.';
const LAST_TIES = 'A tie that remains for the top places is played off, and then the total score decides.';
const FORMAT_WORDS: Readonly<Record<Format, { readonly name: string; readonly how: string; readonly ties: string }>> = {
  royale: { name: 'Battle Royale', how: 'tables of four, of which two go on', ties: BRACKET_TIES },
  knockout: { name: 'Knockout', how: 'pairs, of which the winner goes on', ties: BRACKET_TIES },
  'round-robin': {
    name: 'Round robin',
    how: 'everyone meets everyone',
    ties: `Equal points go to the games among those who are level. ${LAST_TIES}`,
  },
  swiss: {
    name: 'Swiss',
    how: 'a few rounds, in which teams with like points meet',
    ties: `Equal points go to the team whose rivals earned more. ${LAST_TIES}`,
  },
  groups: {
    name: 'Groups',
    how: 'round robins, then semifinals and a final',
    ties: `In a group, equal points go to the games among those who are level. ${BRACKET_TIES}`,
  },
};
const formatText = (format: Format): string => `${FORMAT_WORDS[format].name}: ${FORMAT_WORDS[format].how}`;

interface TournamentsCardProps {
  readonly competition: number;
  readonly tournaments: readonly TournamentRow[];
  readonly zone: string;
  readonly mayAdd: boolean;
}

/** For a competition's page. */
export function TournamentsCard({ competition, tournaments, zone, mayAdd }: TournamentsCardProps): VNode | null {
  if (tournaments.length === 0 && !mayAdd) return null;
  return (
    <Card title="Tournaments">
      {tournaments.length > 0 && (
        <Table
          label="Tournaments"
          rows={tournaments}
          columns={[
            { heading: 'Tournament', cell: ({ id, title }) => <a href={`/tournaments/${id}`}>{title}</a> },
            { heading: `Starts (${zone})`, cell: ({ starts_at: time }) => dateText(time, zone) },
            { heading: 'State', cell: ({ status }) => <Badge>{STATUS[status]}</Badge> },
          ]}
        />
      )}
      {mayAdd && (
        <details>
          <summary>Schedule a tournament</summary>
          <Form action={`/competitions/${competition}/tournaments`} submit="Schedule it">
            <Field label="Title of the tournament" name="title" value="Battle Royale" maxLength={100} />
            <Select label="Format" name="format" value="royale">
              {FORMATS.map((format) => (
                <option value={format}>{formatText(format)}</option>
              ))}
            </Select>
            <Field label="Deals at each table" name="deals" type="number" value={2} min={1} max={50} />
            <Field
              label="Starts"
              name="starts"
              type="datetime-local"
              optional
              hint={`In ${zone} time. Leave it empty to start now. Teams that appear on the ladder then take part.`}
            />
          </Form>
        </details>
      )}
    </Card>
  );
}

interface TournamentPageProps {
  readonly competition: Competition;
  readonly tournament: TournamentRow;
  readonly zone: string;
  readonly isHost: boolean;
  /** Once it has been drawn up: why any teams were left out. */
  readonly excluded?: readonly { readonly reason: string }[];
  /** If the reader may see them. */
  readonly results?: Results;
}

export function TournamentPage({
  competition,
  tournament,
  zone,
  isHost,
  excluded,
  results,
}: TournamentPageProps): VNode {
  const { id, title, format, status, problem, revealed, starts_at: time } = tournament;
  const here = `/tournaments/${id}`;
  return (
    <>
      <Heading title={title} trail={[trailTo(competition)]}>
        {formatText(format)}. {zonedText(time, zone)}. {STATUS[status]}.
      </Heading>
      {status === 'failed' && isHost && <p class="notice bad">{problem} You can schedule another.</p>}
      {status === 'scheduled' && isHost && <Form action={`${here}/cancel`} submit="Cancel this tournament" />}
      {excluded && (
        <Card title="The auditorium">
          <p>
            Open the <a href={`${here}/game`}>game screen</a> or the <a href={`${here}/bracket`}>bracket screen</a>.{' '}
            {isHost ? (
              <>
                You run both from the <a href={`${here}/presenter`}>presenter's page</a>.
              </>
            ) : (
              'They follow the presenter.'
            )}
          </p>
          {status === 'over' && !revealed && <NotRevealed here={here} isHost={isHost} />}
          {excluded.map(({ reason }) => (
            <p class="muted">{reason}</p>
          ))}
        </Card>
      )}
      {results && (
        <>
          <Standings standings={results.standings} format={format} />
          <Institutions standings={results.standings} />
          <Matches here={here} matches={results.matches} nextPage={results.nextPage} />
        </>
      )}
    </>
  );
}

function NotRevealed({ here, isHost }: { readonly here: string; readonly isHost: boolean }): VNode {
  if (!isHost) return <p>The results appear here when the show is over.</p>;
  return (
    <>
      <p>Only this course's instructors see the results, until the show reaches its podium.</p>
      <Form action={`${here}/reveal`} submit="Show the results to everyone now" />
    </>
  );
}

function Standings({ standings, format }: Pick<Results, 'standings'> & { readonly format: Format }): VNode {
  return (
    <Card title="Standings">
      <Table
        label="Standings"
        rows={standings}
        columns={[
          { heading: 'Rank', figures: true, cell: ({ rank }) => rank },
          { heading: 'Team', cell: ({ name }) => name },
          { heading: 'Institution', cell: ({ institution }) => institution },
          { heading: 'Points', figures: true, cell: ({ points }) => points },
          { heading: 'Rating', figures: true, cell: ({ rating, low, high }) => `${rating} (${low} to ${high})` },
        ]}
      />
      <p class="muted">A game gives a point for each rival beaten, and half for a draw. {FORMAT_WORDS[format].ties}</p>
    </Card>
  );
}

function Institutions({ standings }: Pick<Results, 'standings'>): VNode {
  const institutions = [...new Set(standings.map(({ institution }) => institution))].filter(Boolean).map((name) => ({
    name,
    ranks: standings.filter(({ institution }) => institution === name).map(({ rank }) => rank),
  }));
  return (
    <Card title="By institution">
      <Table
        label="By institution"
        rows={institutions}
        columns={[
          { heading: 'Institution', cell: ({ name }) => name },
          { heading: 'Teams', figures: true, cell: ({ ranks }) => ranks.length },
          { heading: 'Best rank', figures: true, cell: ({ ranks }) => ranks[0] },
          { heading: 'Mean rank', figures: true, cell: ({ ranks }) => mean(ranks).toFixed(1) },
        ]}
      />
    </Card>
  );
}

function Matches({ here, matches, nextPage }: Omit<Results, 'standings'> & { readonly here: string }): VNode {
  return (
    <Card title="Matches">
      <Table
        label="Matches"
        rows={matches}
        columns={[
          { heading: 'Match', cell: ({ id, players }) => <a href={`${here}/matches/${id}`}>{players.join(' v ')}</a> },
          { heading: 'First', cell: ({ winners }) => winners.join(', ') },
        ]}
      />
      {nextPage !== undefined && (
        <p>
          <a href={`${here}?page=${nextPage}`}>Earlier matches</a>
        </p>
      )}
    </Card>
  );
}
