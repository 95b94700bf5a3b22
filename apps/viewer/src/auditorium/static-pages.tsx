// The pages of a finished tournament's site.
import { at, plural } from '@ludus/core';
import { rankingOf, standingsOf, type PlayedMatch, type Round, type Table, type Tournament } from '@ludus/tournament';
import type { ComponentChildren, VNode } from 'preact';
import { Card } from '../components/card.js';
import { Page } from '../page.js';
import { featuredMatch } from './featured-match.js';
import { goneBy, namerOf, shownTable, type Namer } from './scene.js';

const CSS = `
.rounds{display:flex;gap:1rem;overflow-x:auto}.rounds section{display:flex;flex:1 0 13rem;flex-direction:column;max-width:22rem}
.rounds h3{margin-top:0}.rounds .stack{display:flex;flex:1;flex-direction:column;justify-content:space-around}
.rounds.long .stack{justify-content:start}
.rounds .card{display:block;margin:.3rem 0;padding:.5rem .8rem;color:inherit;text-decoration:none}.rounds a:hover{border-color:var(--accent)}
.row{display:flex;justify-content:space-between;gap:1em;overflow-wrap:anywhere}.row span+span{flex:none}.through{font-weight:700}.out{color:var(--muted)}
.links{display:flex;flex-wrap:wrap;gap:.3rem 1.2rem;padding:0;list-style:none}.card .row{max-width:24rem}`;

/** Files are named by their place in the draw, since a match's own id could give an entrant away. */
export const roundFile = (round: number): string => `round-${round + 1}.html`;
export const replayFile = (...place: number[]): string => `replays/${place.map((index) => index + 1).join('-')}.html`;

interface Named {
  readonly nameOf: Namer;
  /** Those who have withdrawn from the next round. */
  readonly leaving?: ReadonlySet<string>;
}

export function FrontPage({ tournament, game }: { readonly tournament: Tournament; readonly game: string }): VNode {
  const { title, entrants, rounds } = tournament;
  const nameOf = namerOf(tournament);
  const numbered = rounds.map((round, index) => ({ round, index }));
  const league = numbered.filter(({ round }) => round.kind !== 'elimination');
  const bracket = numbered.filter(({ round }) => round.kind === 'elimination');
  return (
    <SitePage title={title}>
      <h1>{title}</h1>
      <p class="muted">
        {game} · {plural(entrants.length, 'entrant')}
      </p>
      <Standings tournament={tournament} />
      {league.length > 0 && (
        <>
          <h2>Rounds</h2>
          <ul class="links">
            {league.map(({ round, index }) => (
              <li>
                <a href={roundFile(index)}>{round.title}</a>
              </li>
            ))}
          </ul>
        </>
      )}
      {bracket.length > 0 && (
        <>
          <h2>Bracket</h2>
          <p class="muted">Choose a table to watch its games.</p>
          <div class={bracket.length > 4 ? 'rounds long' : 'rounds'}>
            {bracket.map(({ round, index }) => (
              <BracketColumn round={round} index={index} nameOf={nameOf} leaving={goneBy(tournament, index + 1)} />
            ))}
          </div>
        </>
      )}
    </SitePage>
  );
}

export function RoundPage({ tournament, index }: { readonly tournament: Tournament; readonly index: number }): VNode {
  const { title, tables, byes } = at(tournament.rounds, index);
  const nameOf = namerOf(tournament);
  return (
    <SitePage title={`${tournament.title}: ${title}`}>
      <p>
        <a href="index.html">{tournament.title}</a>
      </p>
      <h1>{title}</h1>
      <Byes byes={byes} nameOf={nameOf} />
      {tables.map((table, number) => (
        <TableCard table={table} round={index} index={number} nameOf={nameOf} leaving={goneBy(tournament, index + 1)} />
      ))}
    </SitePage>
  );
}

function SitePage({ title, children }: { readonly title: string; readonly children: ComponentChildren }): VNode {
  return (
    <Page title={title} css={CSS} shared="">
      <main class="document">{children}</main>
    </Page>
  );
}

function Standings({ tournament }: { readonly tournament: Tournament }): VNode {
  const { rule, rivalPoints } = rankingOf(tournament);
  return (
    <>
      <h2>Standings</h2>
      <table>
        <thead>
          <tr>
            <th>Place</th>
            <th>Entrant</th>
            <th class="figure">Points</th>
            {rivalPoints && <th class="figure">Rivals' points</th>}
            <th class="figure">Games</th>
            <th class="figure">Rating</th>
            <th class="figure">95% interval</th>
          </tr>
        </thead>
        <tbody>
          {standingsOf(tournament).map(({ rank, player, name, withdrawn, points, games, rating, low, high }) => (
            <tr>
              <td>{rank}</td>
              <th scope="row">
                {name}
                {withdrawn && ' (withdrawn)'}
              </th>
              <td class="figure">{points}</td>
              {rivalPoints && <td class="figure">{rivalPoints(player)}</td>}
              <td class="figure">{games}</td>
              <td class="figure">{games > 0 && rating}</td>
              <td class="figure">{games > 0 && `${low} to ${high}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        {rule} A game gives a point for each rival beaten, and half for each drawn with. A rating estimates strength
        from all the games, and decides no place. The fewer the games, the wider its interval.
      </p>
    </>
  );
}

function BracketColumn({
  round,
  index,
  nameOf,
  leaving,
}: Named & { readonly round: Round; readonly index: number }): VNode {
  return (
    <section>
      <h3>
        <a href={roundFile(index)}>{round.title}</a>
      </h3>
      <div class="stack">
        {round.tables.map((table, number) => (
          <a class="card" href={`${roundFile(index)}#table-${number + 1}`}>
            <TableRows table={table} nameOf={nameOf} leaving={leaving} />
          </a>
        ))}
        <Byes byes={round.byes} nameOf={nameOf} />
      </div>
    </section>
  );
}

interface TableCardProps extends Named {
  readonly table: Table;
  /** The round's place in the tournament, and the table's in the round. */
  readonly round: number;
  readonly index: number;
}

function TableCard({ table, round, index, nameOf, leaving }: TableCardProps): VNode {
  const featured = featuredMatch(table);
  return (
    <Card title={`Table ${index + 1}`} id={`table-${index + 1}`}>
      <TableRows table={table} nameOf={nameOf} leaving={leaving} />
      <p class="muted">{shownTable(table, nameOf).note}</p>
      <ul>
        {table.matches.map((match, number) => (
          <li>
            <a href={replayFile(round, index, number)}>Game {number + 1}</a>
            {match === featured && ' (featured)'}: {finishOf(match, nameOf)}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function TableRows({ table, nameOf, leaving }: Named & { readonly table: Table }): VNode {
  return (
    <>
      {shownTable(table, nameOf, leaving).rows.map(({ name, points, fate }) => (
        <div class={fate ? `row ${fate}` : 'row'}>
          <span>
            {name}
            {fate === 'withdrawn' && ' (withdrawn)'}
          </span>
          <span>{points}</span>
        </div>
      ))}
    </>
  );
}

function Byes({ byes, nameOf }: Named & Pick<Round, 'byes'>): VNode | null {
  return byes.length > 0 ? <p class="muted">With a bye: {byes.map(nameOf).join(', ')}</p> : null;
}

function finishOf({ seats, ranks }: PlayedMatch, nameOf: Namer): string {
  return seats
    .map((entrant, seat) => ({ name: nameOf(entrant), rank: at(ranks, seat) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ name, rank }) => `${rank}. ${name}`)
    .join(', ');
}
