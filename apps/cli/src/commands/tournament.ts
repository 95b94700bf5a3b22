import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { InputError, listOf, plural } from '@ludus/core';
import { isTournament, openTournament, type Setup, type TournamentSettings } from '@ludus/tournament';
import { openSite, publishAuditorium, writeTournamentSite } from '@ludus/viewer';
import { openInBrowser } from '../browser.js';
import { reportError } from '../errors.js';
import { isWithin } from '../out-folder.js';
import { openPool } from '../pool.js';
import { duration, Progress } from '../progress.js';
import { colors, commandLine, say, sayJson } from '../terminal.js';
import { enter, note, type TournamentOptions } from '../../../../packages/tournament/src/entries/enter.js';
import { estimate } from '../../../../packages/tournament/src/event/estimate.js';
import { excludedFrom, standingsTable, writeStandings } from '../../../../packages/tournament/src/event/standings-file.js';
import { openWorkspace, type Workspace } from '../workspace.js';

/** A larger site takes long to write and much room, so it is written only on request. */
const SITE_MATCHES = 2000;

export async function run(location: string, options: TournamentOptions): Promise<number> {
  const { out } = options;
  if (!existsSync(location)) throw new InputError(`There is no file or folder ${location}.`);
  if (isWithin(location, out))
    throw new InputError(
      `${out} lies within ${location}, where it would be taken for an entry. Give --out another folder.`,
    );
  // Only the instructor's own course file counts, and never one that lies among the entries.
  const workspace = await openWorkspace({ ...options, track: 'player' });
  const scratch = mkdtempSync(path.join(tmpdir(), 'ludus-entries-'));
  const clear = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', clear);
  const folder = options.dryRun ? path.join(scratch, 'trial') : out;
  const setup = await enter(location, { folder, scratch }, workspace, options);
  const settings = { openPool: () => openPool(options), gamePackage: workspace.gamePackage };
  if (options.dryRun) {
    await dryRun(folder, setup, settings, options);
  } else {
    clear();
    await play(workspace, setup, settings, options);
  }
  return 0;
}

async function dryRun(
  trial: string,
  setup: Setup,
  settings: TournamentSettings,
  options: TournamentOptions,
): Promise<void> {
  const { matches, sampled, estimateMs } = await estimate(trial, setup, settings);
  const played = isTournament(options.out) ? (await openTournament(options.out, settings)).played() : 0;
  const entrants = setup.entrants.map(({ id }) => id);
  if (options.json) return sayJson({ entrants, excluded: excludedFrom(setup), matches, played, sampled, estimateMs });
  say(`${plural(entrants.length, 'entrant')} will play ${matches} matches, and more if there are ties.`);
  if (estimateMs !== null) say(`That takes about ${duration(estimateMs)}, going by ${sampled} trial matches.`);
  if (setup.entrants.some(({ client }) => client))
    say('Matches with a client are played one at a time against a real clock, and were not timed.');
  if (played > 0) say(`${options.out} already has ${played} of them.`);
  say('Nothing was saved. To play, leave out --dry-run.');
}

async function play(
  workspace: Workspace,
  setup: Setup,
  settings: TournamentSettings,
  options: TournamentOptions,
): Promise<void> {
  const { out, watch, json } = options;
  const progress = new Progress('Playing');
  const siteFolder = path.join(out, 'site');
  let reported = false;
  const tournament = await openTournament(out, {
    ...settings,
    listen: { host: options.host, port: options.clientPort, waitMs: options.clientWait * 1000 },
    onProgress: (done, total) => progress.update(done, total),
    onCall({ clients, seats, address, waitMs }) {
      progress.clear();
      note(`${seats.join(' against ')}: waiting ${duration(waitMs)} for ${listOf(clients)} to connect to ${address}`);
    },
    onError: (error) => void reportError(error, { json: false, shown: false }),
    async onOver(over) {
      progress.clear();
      const standings = writeStandings(out, setup, over);
      const hasSite = standings.matches <= SITE_MATCHES;
      if (hasSite) await writeTournamentSite(siteFolder, workspace, tournament);
      if (reported) return;
      reported = true;
      if (json) return sayJson(standings);
      // A terminal may be on the projector too.
      if (!watch) say(standingsTable(standings), '');
      say(
        `${standings.matches} matches were played. The standings are in ${path.join(out, 'standings.csv')} and standings.json.`,
        hasSite
          ? `The site, with every replay, is ${path.join(siteFolder, 'index.html')}`
          : `To write the site, with every replay: ${commandLine('view', out, '--export', siteFolder)}`,
        watch
          ? 'The screens stay open until you press Ctrl-C.'
          : `To show it to an audience: ${commandLine('view', out)}`,
      );
    },
  });
  if (tournament.played() > 0) note(`Resuming, with ${tournament.played()} matches already played.`);

  const site = watch ? await openSite(options) : undefined;
  try {
    if (site) {
      const links = publishAuditorium(site, workspace, tournament, path.join(out, 'auditorium.json'));
      const stream = json ? process.stderr : process.stdout;
      const { bold } = colors(stream);
      stream.write(
        `Game screen:    ${bold(links.game)}\nBracket screen: ${bold(links.bracket)}\nPresenter:      ${bold(links.presenter)}\n`,
      );
      await openInBrowser(links.presenter, options);
    }
    await tournament.run();
  } catch (error) {
    progress.clear();
    await Promise.all([tournament.close(), site?.close()]);
    throw error;
  }
}
