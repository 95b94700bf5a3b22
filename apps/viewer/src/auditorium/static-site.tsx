// A finished tournament as plain files: for any web server, or none.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { at, InputError, plural } from '@ludus/core';
import { rate, type Round, type Table, type Tournament, type TournamentSource } from '@ludus/tournament';
import type { LoadedGame } from '../loaded-game.js';
import { html, type Content, type Html } from '../html.js';
import { page, sharedFiles, widget } from '../page.js';
import { featuredMatch } from './featured-match.js';
import { publicFrames } from './featured-game.js';
import { namerOf, shownTable, type Namer } from './scene.js';

const CSS = `
.rounds{display:flex;gap:1rem;overflow-x:auto}.rounds section{display:flex;flex:1 0 13rem;flex-direction:column;max-width:22rem}
.rounds h3{margin-top:0}.rounds .stack{display:flex;flex:1;flex-direction:column;justify-content:space-around}
.rounds.long .stack{justify-content:start}
.rounds .card{display:block;margin:.3rem 0;padding:.5rem .8rem;color:inherit;text-decoration:none}.rounds a:hover{border-color:var(--accent)}
.row{display:flex;justify-content:space-between;gap:1em;overflow-wrap:anywhere}.row span+span{flex:none}.through{font-weight:700}.out{color:var(--muted)}
.links{display:flex;flex-wrap:wrap;gap:.3rem 1.2rem;padding:0;list-style:none}.card .row{max-width:24rem}`;

/** Files are named by their place in the draw, since a match's own id could give an entrant away. */
const roundFile = (round: number): string => `round-${round + 1}.html`;
const replayFile = (...place: number[]): string => `replays/${place.map((index) => index + 1).join('-')}.html`;
const OUR_FILE = /^(round-\d+|\d+-\d+-\d+)\.html$/;

export async function writeTournamentSite(folder: string, loaded: LoadedGame, source: TournamentSource): Promise<void> {
  const tournament = source.current();
  if (!tournament.placings) throw new InputError('This tournament is not over yet, so it has no standings to publish.');
  const nameOf = namerOf(tournament);
  const write = (name: string, text: string): void => writeFileSync(path.join(folder, name), text);
  const writeDocument = (name: string, title: string, body: Html): void =>
    write(name, page({ title, body: html`<main class="document">${body}</main>`, css: CSS, shared: '' }));

  mkdirSync(path.join(folder, 'replays'), { recursive: true });
  // An earlier export may hold games that a withdrawal has since undone.
  for (const place of [folder, path.join(folder, 'replays')])
    for (const name of readdirSync(place)) if (OUR_FILE.test(name)) rmSync(path.join(place, name));
  for (const [name, text] of Object.entries(sharedFiles(loaded.gamePackage))) write(name, text);

  for (const [index, round] of tournament.rounds.entries()) {
    const back = html`<p><a href="index.html">${tournament.title}</a></p>`;
    writeDocument(
      roundFile(index),
      `${tournament.title}: ${round.title}`,
      html`${back}${roundInFull(round, index, nameOf)}`,
    );
    for (const [table, { matches }] of round.tables.entries()) {
      for (const [number, match] of matches.entries()) {
        const film = await publicFrames(loaded, source, match);
        const body = html`<main>${widget({ kind: 'replay', film, alone: true })}</main>`;
        const title = `${round.title}: ${film.names.join(' v ')}`;
        write(replayFile(index, table, number), page({ title, body, gamePackage: loaded.gamePackage, shared: '../' }));
      }
    }
  }
  writeDocument(
    'index.html',
    tournament.title,
    html`<h1>${tournament.title}</h1>
      <p class="muted">${loaded.game.title} · ${plural(tournament.entrants.length, 'entrant')}</p>
      ${standings(tournament, nameOf)} ${overview(tournament, nameOf)}`,
  );
}

function standings({ rounds, entrants, placings = [] }: Tournament, nameOf: Namer): Html {
  const matches = rounds.flatMap(({ tables }) => tables.flatMap((table) => table.matches));
  const ratings = new Map(
    rate(
      entrants.map(({ id }) => id),
      matches,
    ).map((rating) => [rating.player, rating]),
  );
  const figures = (tag: 'th' | 'td', cells: readonly Content[]): Html[] =>
    cells.map((cell) => html`<${tag} class="figure">${cell}</${tag}>`);
  const rows = placings.map(({ entrant, rank, points }) => {
    const own = ratings.get(entrant);
    const rated = own?.games ? [Math.round(own.rating), `${Math.round(own.low)} to ${Math.round(own.high)}`] : ['', ''];
    return html`<tr>
      <td>${rank}</td>
      <th scope="row">${nameOf(entrant)}</th>
      ${figures('td', [points, own?.games, ...rated])}
    </tr>`;
  });
  return html`<h2>Standings</h2>
    <table>
      <thead>
        <tr>
          <th>Place</th>
          <th>Entrant</th>
          ${figures('th', ['Points', 'Games', 'Rating', '95% interval'])}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
    <p class="muted">
      A game gives a point for each rival beaten, and half for each drawn with. A rating estimates strength from all the
      games, and decides no place. The fewer the games, the wider its interval.
    </p>`;
}

function rowsOf(table: Table, nameOf: Namer): Html[] {
  return shownTable(table, nameOf).rows.map(
    ({ name, points, fate }) => html`<div class="row ${fate}"><span>${name}</span><span>${points}</span></div>`,
  );
}

function overview({ rounds }: Tournament, nameOf: Namer): Html {
  const numbered = [...rounds.entries()];
  const link = (index: number): Html => html`<a href="${roundFile(index)}">${at(rounds, index).title}</a>`;
  const league = numbered
    .filter(([, { kind }]) => kind !== 'elimination')
    .map(([index]) => html`<li>${link(index)}</li>`);
  const columns = numbered
    .filter(([, { kind }]) => kind === 'elimination')
    .map(([index, { tables, byes }]) => {
      const cards = tables.map(
        (table, number) =>
          html`<a class="card" href="${roundFile(index)}#table-${number + 1}">${rowsOf(table, nameOf)}</a>`,
      );
      return html`<section>
        <h3>${link(index)}</h3>
        <div class="stack">${cards}${byesOf(byes, nameOf)}</div>
      </section>`;
    });
  return html`${
    league.length > 0 &&
    html`<h2>Rounds</h2>
      <ul class="links">
        ${league}
      </ul>`
  }
  ${
    columns.length > 0 &&
    html`<h2>Bracket</h2>
      <p class="muted">Choose a table to watch its games.</p>
      <div class="rounds ${columns.length > 4 && 'long'}">${columns}</div>`
  }`;
}

function byesOf(byes: readonly string[], nameOf: Namer): Content {
  return byes.length > 0 && html`<p class="muted">With a bye: ${byes.map(nameOf).join(', ')}</p>`;
}

function roundInFull({ title, tables, byes }: Round, round: number, nameOf: Namer): Html {
  const sections = tables.map((table, index) => {
    const featured = featuredMatch(table);
    const games = table.matches.map((match, number) => {
      const finish = match.seats
        .map((entrant, seat) => ({ name: nameOf(entrant), rank: at(match.ranks, seat) }))
        .sort((a, b) => a.rank - b.rank);
      return html`<li>
        <a href="${replayFile(round, index, number)}">Game ${number + 1}</a>${match === featured && ' (featured)'}:
        ${finish.map(({ name, rank }) => `${rank}. ${name}`).join(', ')}
      </li>`;
    });
    return html`<section class="card" id="table-${index + 1}">
      <h2>Table ${index + 1}</h2>
      ${rowsOf(table, nameOf)}
      <p class="muted">${shownTable(table, nameOf).note}</p>
      <ul>
        ${games}
      </ul>
    </section>`;
  });
  return html`<h1>${title}</h1>
    ${byesOf(byes, nameOf)}${sections}`;
}
