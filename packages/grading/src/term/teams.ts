// Who works with whom at one stage.
import { listOf, quote } from '@ludus/core';
import { groupBy } from '../group-by.js';
import { inForce, ofKind, standing, type Fact } from '../record/facts.js';
import { headerKey } from '../sheets/sheet.js';
import { membershipAt, teamKey } from '../sheets/teams.js';
import type { People } from './people.js';

export interface StageTeams {
  /** Whether anything says who works with whom, even if all work alone. */
  readonly areGiven: boolean;
  /** By the student's id. */
  readonly teams: ReadonlyMap<string, string>;
  /** By the student's id: what the instructor should make sure of. */
  readonly queries: ReadonlyMap<string, string>;
}

/** For a stage that has no teams. */
export const ALL_ALONE: StageTeams = { areGiven: true, teams: new Map(), queries: new Map() };

interface Place {
  readonly team: string;
  readonly source: string;
}

/** With `givenAt`, what another stage's sheets would say of this one. */
export function teamsAt(stage: number, facts: readonly Fact[], people: People, givenAt = stage): StageTeams {
  const places = new Map<string, Place>();
  const queries = new Map<string, string>();
  const sheets = inForce(ofKind(standing(facts), 'teams'), givenAt);
  const imports =
    sheets.length > 0 ? [] : ofKind(standing(facts), 'import').filter(({ stages }) => stages.includes(givenAt));
  for (const { grades } of imports)
    for (const grade of grades) {
      const id = people.find(grade.student)?.id;
      if (id !== undefined && grade.stage === givenAt && grade.team) places.set(id, { team: grade.team, source: '' });
    }
  for (const { rows, source } of sheets)
    for (const [id, own] of groupBy(rows, ({ student }) => people.find(student)?.id ?? '')) {
      const { team } = membershipAt(own, stage) ?? {};
      if (team === undefined || id === '') continue;
      const earlier = places.get(id);
      if (earlier && teamKey(earlier.team) !== teamKey(team))
        queries.set(id, `${earlier.source} and ${source} put them in different teams. That of the second counts.`);
      places.set(id, { team, source });
    }

  const members = [...places].filter(([, { team }]) => team !== '');
  for (const alike of groupBy(members, ([, { team }]) => headerKey(team) || team).values()) {
    const query = queryOf(alike.map(([, place]) => place));
    if (query !== undefined) for (const [id] of alike) queries.set(id, query);
  }
  const spellings = groupBy(members.map(([, { team }]) => team).sort(), teamKey);
  const teams = new Map(members.map(([id, { team }]) => [id, spellings.get(teamKey(team))?.[0] ?? team]));
  return { areGiven: sheets.length > 0 || imports.length > 0, teams, queries };
}

function queryOf(places: readonly Place[]): string | undefined {
  const distinct = (texts: readonly string[]): string[] => [...new Set(texts)].sort();
  const [names, sources] = [distinct(places.map(({ team }) => team)), distinct(places.map(({ source }) => source))];
  const named = `the team names ${listOf(names.map((name) => quote(name)))}`;
  if (distinct(names.map(teamKey)).length > 1)
    return `${named} differ only in punctuation or spacing, and count as different teams. If they are one, spell them alike in ${listOf(sources)}.`;
  if (names.length > 1)
    return `${named} differ only in letter case, and count as one team. If they are two, rename one in ${listOf(sources)}.`;
  if (sources.length > 1)
    return `${listOf(sources)} both have a team ${quote(names[0])}, which counts as one team. If they are two, rename one.`;
  return undefined;
}
