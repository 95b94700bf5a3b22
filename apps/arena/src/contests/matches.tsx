import { gunzipSync } from 'node:zlib';
import { parseReplay, playBack, unwrap } from '@ludus/core';
import { ReplayWidget, viewable } from '@ludus/viewer';
import type { Arena } from '../arena.js';
import { Heading } from '../components/heading.js';
import { route, type Who } from '../route.js';
import { entryOfVersion, isInsider, seesEntry, shownName, type Entry } from './entries.js';
import type { ListedMatch } from './match-table.js';
import { trailTo } from './parts.js';
import { competitionOf, existing, syllabusOf } from './shared.js';

export interface Match {
  readonly id: number;
  readonly competition_id: number;
  readonly first: number;
  readonly second: number;
  readonly points: number;
  readonly played_at: number;
}

export const MATCH_COLUMNS = 'id, competition_id, first, second, points, played_at';

function sidesOf(arena: Arena, { first, second }: Match): Entry[] {
  return [first, second].map((version) => existing(entryOfVersion(arena, version)));
}

function seesMatch(who: Who, match: Match): boolean {
  const sides = sidesOf(who.arena, match);
  return sides.every((side) => seesEntry(who, side)) || sides.some((side) => isInsider(who, side));
}

/** Those of these matches that this person may open. */
export function listMatches(who: Who, matches: readonly Match[]): ListedMatch[] {
  return matches
    .filter((match) => seesMatch(who, match))
    .map((match) => ({
      id: match.id,
      players: sidesOf(who.arena, match).map((side) => shownName(who, side)),
      points: [match.points, 1 - match.points],
      playedAt: new Date(match.played_at).toISOString(),
    }));
}

export const matchRoute = route({
  method: 'GET',
  path: '/matches/:match',
  summary: 'Watch a ladder match. What a player printed is shown to its team and their instructors alone.',
  allows(requester) {
    const match = requester.arena.db.get<Match>(
      `SELECT ${MATCH_COLUMNS} FROM matches WHERE id = ?`,
      requester.id('match'),
    );
    return match !== undefined && seesMatch(requester, match);
  },
  async handle(request) {
    const { arena } = request;
    const match = existing(
      arena.db.get<Match & { replay: Uint8Array }>('SELECT * FROM matches WHERE id = ?', request.id('match')),
    );
    const sides = sidesOf(arena, match);
    const names = sides.map((side) => shownName(request, side));
    const insight = sides.flatMap((side, seat) => (isInsider(request, side) ? [seat] : []));
    const syllabus = await syllabusOf(arena, match.competition_id);
    const replay = unwrap(parseReplay(gunzipSync(match.replay).toString()));
    const title = names.join(' v ');
    return {
      title,
      gamePackage: syllabus.gamePackage,
      json: { id: match.id, players: names, points: [match.points, 1 - match.points] },
      body: (
        <>
          <Heading title={title} trail={[trailTo(existing(competitionOf(arena, match.competition_id)))]} />
          <ReplayWidget
            game={viewable(syllabus)}
            playback={unwrap(playBack(syllabus.game, replay))}
            names={names}
            insight={insight}
          />
        </>
      ),
    };
  },
});
