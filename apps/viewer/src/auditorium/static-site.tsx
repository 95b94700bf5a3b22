// A finished tournament as plain files: for any web server, or none.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import type { TournamentSource } from '@ludus/tournament';
import type { LoadedGame } from '../loaded-game.js';
import { sharedFiles } from '../page-assets.js';
import { renderPage, widgetPage } from '../page.js';
import { publicFrames } from './featured-game.js';
import { FrontPage, replayFile, roundFile, RoundPage } from './static-pages.js';

const DRAFT = '.unfinished';
const OUR_FILE = /^(round-\d+|\d+-\d+-\d+)\.html$/;

export async function writeTournamentSite(folder: string, loaded: LoadedGame, source: TournamentSource): Promise<void> {
  const { game, gamePackage } = loaded;
  const tournament = source.current();
  if (!tournament.placings) throw new InputError('This tournament is not over yet, so it has no standings to publish.');
  // An earlier site stays whole until this one is, in case Ludus is stopped meanwhile.
  const draft = path.join(folder, DRAFT);
  const written: string[] = [];
  const write = (name: string, text: string): void => {
    writeFileSync(path.join(draft, name), text);
    written.push(name);
  };
  rmSync(draft, { recursive: true, force: true });
  for (const place of [folder, draft]) mkdirSync(path.join(place, 'replays'), { recursive: true });
  for (const [name, text] of Object.entries(sharedFiles(gamePackage))) write(name, text);

  for (const [index, round] of tournament.rounds.entries()) {
    write(roundFile(index), renderPage(<RoundPage tournament={tournament} index={index} />));
    for (const [table, { matches }] of round.tables.entries()) {
      for (const [number, match] of matches.entries()) {
        const frames = await publicFrames(loaded, source, match);
        const settings = { title: `${round.title}: ${frames.names.join(' v ')}`, gamePackage, shared: '../' };
        write(replayFile(index, table, number), widgetPage({ kind: 'replay', film: frames, alone: true }, settings));
      }
    }
  }
  write('index.html', renderPage(<FrontPage tournament={tournament} game={game.title} />));

  // It may hold games that a withdrawal has since undone.
  for (const place of [folder, path.join(folder, 'replays')])
    for (const name of readdirSync(place)) if (OUR_FILE.test(name)) rmSync(path.join(place, name));
  for (const name of written) renameSync(path.join(draft, name), path.join(folder, name));
  rmSync(draft, { recursive: true });
}
