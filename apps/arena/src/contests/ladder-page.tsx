import { plural } from '@ludus/core';
import type { Limits } from '@ludus/runner';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Badge } from '../components/badge.js';
import { Heading } from '../components/heading.js';
import { Table } from '../components/table.js';
import { TournamentsCard, type TournamentRow } from '../tournaments/index.js';
import { datesText } from './dates.js';
import { nameOf, type Entry } from './entries.js';
import { MatchTable, type ListedMatch } from './match-table.js';
import { PLACEMENT_GAMES } from './pairing.js';
import { CheckStatus, ratingText, shareText, type CheckState } from './parts.js';
import { ANCHOR } from './ratings.js';
import type { Competition } from './shared.js';
import type { InstitutionStanding, TeamStanding } from './standings.js';
import { UploadForm } from './upload-form.js';

/** Where the reader stands: on a team that may enter, or one step from it, or neither. */
export type Participation =
  | { readonly kind: 'team'; readonly entry: Entry | undefined }
  | { readonly kind: 'needs-team'; readonly course: { readonly id: number; readonly name: string } }
  | { readonly kind: 'needs-sign-in' | 'none' };

/** With the check of its latest upload. */
export interface StudentTeam extends CheckState {
  readonly entry: number;
  readonly name: string;
  readonly pseudonym: string;
  readonly appears: number;
  readonly hasPlayer: number;
}

interface LadderPageProps {
  readonly origin: string;
  readonly competition: Competition;
  /** The game's title. */
  readonly game: string;
  readonly limits: Limits;
  readonly zone: string;
  /** Whether the reader runs the competition. */
  readonly isHost: boolean;
  readonly participation: Participation;
  readonly tournaments: readonly TournamentRow[];
  readonly ladder: readonly TeamStanding[];
  /** Shown in place of the ladder. */
  readonly institutions?: readonly InstitutionStanding[];
  readonly matches: readonly ListedMatch[];
  /** Those that the reader teaches. */
  readonly studentTeams: readonly StudentTeam[];
}

export function LadderPage(props: LadderPageProps): VNode {
  const { origin, competition, game, limits, zone, isHost, participation, institutions, studentTeams } = props;
  const here = `/competitions/${competition.id}`;
  const own = participation.kind === 'team' ? participation.entry?.id : undefined;
  return (
    <>
      <Heading title={competition.title}>
        {game}. {datesText(competition, zone)}
      </Heading>
      {isHost && (
        <p>
          <a href={`${here}/settings`}>Settings</a>
        </p>
      )}
      <TakePart origin={origin} competition={competition} participation={participation} />
      <TournamentsCard competition={competition.id} tournaments={props.tournaments} zone={zone} mayAdd={isHost} />
      <h2>{institutions ? 'Institutions' : 'Ladder'}</h2>
      <p>
        {plural(competition.match_count, 'game')} played.{' '}
        {institutions ? <a href={here}>By team</a> : <a href={`${here}?by=institution`}>By institution</a>}
      </p>
      {institutions ? <Institutions institutions={institutions} /> : <Ladder ladder={props.ladder} own={own} />}
      <p class="muted">
        The {ANCHOR.bot} bot is always rated {ANCHOR.rating}. A player that is 200 points ahead wins about three games
        in four. The true rating is very likely (95%) within the ± figure. A player has {limits.moveMs / 1000} s for a
        move, {limits.matchMs / 1000} s for a match, and {limits.memoryMb} MB.
      </p>
      <h2>Latest matches</h2>
      <MatchTable matches={props.matches} zone={zone} />
      {studentTeams.length > 0 && <StudentTeams teams={studentTeams} />}
    </>
  );
}

function TakePart({
  origin,
  competition,
  participation,
}: Pick<LadderPageProps, 'origin' | 'competition' | 'participation'>): VNode | null {
  switch (participation.kind) {
    case 'none':
      return null;
    case 'needs-sign-in':
      return (
        <p class="notice">
          To take part, <a href="/sign-in">sign in</a>.
        </p>
      );
    case 'needs-team': {
      const { id, name } = participation.course;
      return (
        <p class="notice">
          To take part, start or join a team in <a href={`/courses/${id}`}>{name}</a>. A team can be just you.
        </p>
      );
    }
    case 'team': {
      const { entry } = participation;
      return (
        <Card title="Your team">
          {entry && (
            <p>
              You play as <a href={`/entries/${entry.id}`}>{nameOf(entry)}</a>. Your versions and matches are there.
            </p>
          )}
          <UploadForm origin={origin} competition={competition} entry={entry} />
        </Card>
      );
    }
  }
}

function Ladder({ ladder, own }: Pick<LadderPageProps, 'ladder'> & { readonly own?: number }): VNode {
  return (
    <Table
      label="Ladder"
      rows={ladder}
      columns={[
        { heading: 'Rank', figures: true, cell: ({ rank }) => rank },
        { heading: 'Team', cell: (team) => <TeamName team={team} isOwn={team.entry === own} /> },
        { heading: 'Rating', figures: true, cell: ratingText },
        { heading: 'Games', figures: true, cell: ({ games }) => games },
        { heading: 'Won', figures: true, cell: shareText },
      ]}
    />
  );
}

function TeamName({ team, isOwn }: { readonly team: TeamStanding; readonly isOwn: boolean }): VNode {
  const { entry, name, bot, games, institution } = team;
  return (
    <>
      <a href={`/entries/${entry}`}>{name}</a> {isOwn && <Badge tone="good">You</Badge>}{' '}
      {bot ? <Badge>Landmark</Badge> : games < PLACEMENT_GAMES && <Badge>Being placed</Badge>}
      {institution && (
        <>
          <br />
          <small class="muted">{institution}</small>
        </>
      )}
    </>
  );
}

function Institutions({ institutions }: { readonly institutions: readonly InstitutionStanding[] }): VNode {
  if (institutions.length === 0) return <p>No team has a rating yet.</p>;
  return (
    <Table
      label="Institutions"
      rows={institutions}
      columns={[
        { heading: 'Rank', figures: true, cell: (_, index) => index + 1 },
        { heading: 'Institution', cell: ({ name }) => name },
        { heading: 'Teams', figures: true, cell: ({ teams }) => teams },
        { heading: 'Median', figures: true, cell: ({ median }) => median },
        { heading: 'Best', figures: true, cell: ({ best }) => best },
      ]}
    />
  );
}

function StudentTeams({ teams }: { readonly teams: readonly StudentTeam[] }): VNode {
  return (
    <>
      <h2>Your students' teams</h2>
      <Table
        label="Your students"
        rows={teams}
        columns={[
          { heading: 'Team', cell: ({ entry, name }) => <a href={`/entries/${entry}`}>{name}</a> },
          { heading: 'Plays as', cell: ({ pseudonym }) => pseudonym },
          { heading: 'Latest upload', cell: (team) => <CheckStatus version={team} /> },
          {
            heading: 'On the ladder',
            cell: ({ appears, hasPlayer }) => (!appears ? 'No' : hasPlayer ? 'Yes' : 'Not yet: no upload can play'),
          },
        ]}
      />
    </>
  );
}
