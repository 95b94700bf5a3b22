import { plural } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import { Badge } from '../components/badge.js';
import type { Who } from '../route.js';
import { datesText, zoneOf } from './dates.js';
import { ADMITS, maySee, type Competition } from './shared.js';

export interface ListedCompetition extends Competition {
  /** How many are on its ladder. */
  readonly teams: number;
  readonly zone: string;
}

/** The competitions that this person can see; or those of them that one course may enter. */
export function listCompetitions(who: Who, courseId?: number): ListedCompetition[] {
  const { db } = who.arena;
  const competitions =
    courseId === undefined
      ? db.all<Competition>('SELECT * FROM competitions ORDER BY id DESC')
      : db.all<Competition>(
          `SELECT competitions.* FROM competitions JOIN courses ON courses.id = ? WHERE ${ADMITS} ORDER BY competitions.id DESC`,
          courseId,
        );
  const count =
    'SELECT count(team_id) AS teams FROM entries WHERE competition_id = ? AND appears AND active_version IS NOT NULL';
  return competitions
    .filter(({ id }) => maySee(who, id))
    .map((competition) => ({
      ...competition,
      teams: db.get<{ teams: number }>(count, competition.id)?.teams ?? 0,
      zone: zoneOf(who.arena, competition),
    }));
}

export function CompetitionCards({ competitions }: { readonly competitions: readonly ListedCompetition[] }): VNode {
  const cards = (archived: number): VNode[] =>
    competitions.filter((one) => one.archived === archived).map((one) => <CompetitionCard competition={one} />);
  const [current, old] = [cards(0), cards(1)];
  return (
    <>
      <h2>Competitions</h2>
      {current.length === 0 ? <p class="muted">No competitions just now.</p> : <div class="cards">{current}</div>}
      {old.length > 0 && (
        <details>
          <summary>{plural(old.length, 'archived competition')}</summary>
          <div class="cards">{old}</div>
        </details>
      )}
    </>
  );
}

function CompetitionCard({ competition }: { readonly competition: ListedCompetition }): VNode {
  const { id, title, game, teams, match_count: games } = competition;
  return (
    <Card title={<a href={`/competitions/${id}`}>{title}</a>}>
      <p>
        <Badge>{game}</Badge> {plural(teams, 'team')} on the ladder, {plural(games, 'game')} played.
      </p>
      <p class="muted">{datesText(competition, competition.zone)}</p>
    </Card>
  );
}
