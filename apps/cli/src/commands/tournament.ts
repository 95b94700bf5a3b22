import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { listOf, plural, type OptionText } from '@ludus/core';
import { printable, withScratch } from '@ludus/grading';
import {
  enterTournament,
  estimateTournament,
  isTournament,
  openTournament,
  rankingOf,
  writeStandings,
  type Format,
  type Setup,
  type TournamentSettings,
} from '@ludus/tournament';
import { openSite, publishAuditorium, writeTournamentSite } from '@ludus/viewer';
import { openInBrowser, type SiteOptions } from '../browser.js';
import { reportError } from '../errors.js';
import { openPool } from '../pool.js';
import { duration, Progress } from '../progress.js';
import { standingsTable } from '../standings-table.js';
import { colors, commandLine, note, say, sayJson } from '../terminal.js';
import { chooseStages, isolatedConditions, openWorkspace, type RunOptions, type Workspace } from '../workspace.js';

/** A larger site takes long to write and much room, so it is written only on request. */
const SITE_MATCHES = 2000;

interface Options extends RunOptions, SiteOptions {
  readonly out: string;
  readonly format: Format;
  readonly seed?: string;
  readonly deals: number;
  readonly rounds?: number;
  readonly set?: OptionText;
  readonly qualify?: number;
  readonly roster?: string;
  readonly teams?: string;
  readonly optOut?: string;
  readonly pseudonyms?: boolean;
  readonly client?: readonly string[];
  readonly clientPort?: number;
  readonly clientWait: number;
  readonly dryRun?: boolean;
  readonly watch?: boolean;
}

export async function run(location: string, options: Options): Promise<number> {
  // Only the instructor's own course file counts, and never one that lies among the entries.
  const workspace = await openWorkspace({ ...options, track: 'player' }, [], { download: location });
  const settings = { openPool: () => openPool(options), gamePackage: workspace.gamePackage };
  if (options.dryRun)
    await withScratch(mkdtempSync(path.join(tmpdir(), 'ludus-trial-')), async (trial) =>
      dryRun(trial, await enter(location, workspace, options, trial), settings, options),
    );
  else await play(workspace, await enter(location, workspace, options), settings, options);
  return 0;
}

function enter(location: string, syllabus: Workspace, options: Options, trial?: string): Promise<Setup> {
  const progress = new Progress('Checking the entrants');
  return enterTournament(location, {
    ...options,
    syllabus,
    trial,
    qualify: options.qualify === undefined ? undefined : chooseStages(syllabus, options.qualify)[0]?.number,
    conditions: isolatedConditions(syllabus, options),
    clients: options.client,
    listen: { host: options.host ?? '127.0.0.1', port: options.clientPort ?? 0 },
    resumeAdvice: [`To withdraw an entrant, use the presenter's page: ${commandLine('view', options.out)}`],
    openPool: () => openPool(options),
    notify: (message) => note(printable(message)),
    onProgress: (done, total) => progress.update(done, total),
  }).finally(() => progress.clear());
}

async function dryRun(trial: string, setup: Setup, settings: TournamentSettings, options: Options): Promise<void> {
  const { matches, sampled, estimateMs } = await estimateTournament(trial, setup, settings);
  const played = isTournament(options.out) ? (await openTournament(options.out, settings)).played() : 0;
  const entrants = setup.entrants.map(({ id }) => id);
  const excluded = setup.excluded.map(({ id, reason }) => ({ player: id, reason }));
  if (options.json) return sayJson({ entrants, excluded, matches, played, sampled, estimateMs });
  say(`${plural(entrants.length, 'entrant')} will play ${matches} matches, and more if there are ties.`);
  if (estimateMs !== null) say(`That takes about ${duration(estimateMs)}, going by ${sampled} trial matches.`);
  if (setup.entrants.some(({ client }) => client))
    say('Matches with a client are played one at a time against a real clock, and were not timed.');
  if (played > 0) say(`${options.out} already has ${played} of them.`);
  say('Nothing was saved. To play, leave out --dry-run.');
}

async function play(workspace: Workspace, setup: Setup, settings: TournamentSettings, options: Options): Promise<void> {
  const { out, watch, json } = options;
  const progress = new Progress('Playing');
  const siteFolder = path.join(out, 'site');
  let reported = false;
  const tournament = await openTournament(out, {
    ...settings,
    listen: { host: options.host, port: options.clientPort, waitMs: options.clientWait * 1000 },
    onProgress: (done, total) => progress.update(done, total),
    onCall({ clients, seats, address, waitMs }) {
      note(
        printable(
          `${seats.join(' against ')}: waiting ${duration(waitMs)} for ${listOf(clients)} to connect to ${address}`,
        ),
      );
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
      if (!watch) say(standingsTable(standings, rankingOf(over)), '');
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
