import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError, listOf } from '@ludus/core';
import { openTournament, readSetup, writeStandings } from '@ludus/tournament';
import { openSite, publishAuditorium, writeTournamentSite } from '@ludus/viewer';
import { openInBrowser, type SiteOptions } from './browser.js';
import { reportError } from './errors.js';
import { openPool } from './pool.js';
import { gameOf } from './replay-file.js';
import { colors, note, say, sayJson } from './terminal.js';
import type { GlobalOptions } from './workspace.js';

/** `ludus view` for a tournament's folder: the auditorium, or with `export` the site. */
export async function viewTournament(
  folder: string,
  options: GlobalOptions & SiteOptions & { readonly export?: string },
): Promise<void> {
  const setup = readSetup(folder);
  const installed = await gameOf(folder, setup.game);
  const ownSite = path.join(folder, 'site');
  const tournament = await openTournament(folder, {
    openPool: () => openPool({}),
    gamePackage: installed.gamePackage,
    listen: { host: options.host },
    onCall: ({ clients, address }) => note(`Waiting for ${listOf(clients)} to connect to ${address}`),
    onError: (error) => void reportError(error, { json: false, shown: false }),
    // A withdrawal changes the results, and the folder must not go on giving the old ones.
    async onOver(over) {
      writeStandings(folder, setup, over);
      if (existsSync(ownSite)) await writeTournamentSite(ownSite, installed, tournament);
    },
  });

  if (options.export !== undefined) {
    if (
      statSync(options.export, { throwIfNoEntry: false })?.isFile() ||
      path.resolve(options.export) === path.resolve(folder)
    )
      throw new InputError(
        `A tournament's site needs a folder of its own. Give --export another name than ${options.export}.`,
      );
    const { withdrawals, placings } = tournament.current();
    if (withdrawals.length > 0 && !placings) {
      note('A withdrawal has left matches to be played. Playing them first.');
      await tournament.run();
    }
    const file = path.join(options.export, 'index.html');
    const isReplaced = existsSync(file);
    await writeTournamentSite(options.export, installed, tournament);
    return options.json
      ? sayJson({ file })
      : say(
          `Saved ${file}${isReplaced ? ', in place of the site that was there' : ''}. It opens in any browser, and the folder can go on any web server.`,
        );
  }

  const site = await openSite(options);
  try {
    const links = publishAuditorium(site, installed, tournament, path.join(folder, 'auditorium.json'));
    const isOver = tournament.current().placings !== undefined;
    const { bold, dim } = colors();
    if (options.json) sayJson(links);
    else
      say(
        `Game screen:    ${bold(links.game)}`,
        `Bracket screen: ${bold(links.bracket)}`,
        `Presenter:      ${bold(links.presenter)}`,
        dim(`${isOver ? '' : 'The remaining matches are being played. '}Press Ctrl-C to stop.`),
      );
    await openInBrowser(links.presenter, options);
    if (!isOver) await tournament.run();
  } catch (error) {
    await Promise.all([tournament.close(), site.close()]);
    throw error;
  }
}
