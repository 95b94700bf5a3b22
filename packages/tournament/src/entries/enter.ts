// From a command line to a tournament's setup: a new one, or the one that is being resumed.
import { randomBytes } from 'node:crypto';
import { InputError, loadResources, plural, startGame, textsOf, unwrap, type OptionText } from '@ludus/core';
import { contestStage, objectionTo, printable, readDownload, type Admission, type Syllabus } from '@ludus/grading';
import { inOrder } from '@ludus/runner';
import {
  createTournament,
  isTournament,
  pseudonyms,
  readSetup,
  writeSetup,
  type Format,
  type Setup,
} from '@ludus/tournament';
import type { SiteOptions } from '../../../../apps/cli/src/browser.js';
import { openPool } from '../../../../apps/cli/src/pool.js';
import { Progress } from '../../../../apps/cli/src/progress.js';
import { chooseStages, isolatedConditions, type RunOptions } from '../../../../apps/cli/src/workspace.js';
import { refuseChanges, type Rules } from './changes.js';
import { checkClients, listEntries, withoutOptOuts, withRosterNames, type Entry } from './entries.js';

export interface TournamentOptions extends RunOptions, SiteOptions {
  readonly out: string;
  readonly format: Format;
  readonly seed?: string;
  readonly deals: number;
  readonly rounds?: number;
  readonly set?: OptionText;
  readonly qualify?: number;
  readonly roster?: string;
  readonly optOut?: string;
  readonly pseudonyms?: boolean;
  readonly client?: readonly string[];
  readonly clientPort?: number;
  readonly clientWait: number;
  readonly dryRun?: boolean;
  readonly watch?: boolean;
}

export function note(...lines: string[]): void {
  process.stderr.write(`${printable(lines.join('\n'))}\n`);
}

/** Checks the entries, and leaves `folder` ready to be played. */
export async function enter(
  location: string,
  { folder, scratch }: { folder: string; scratch: string },
  syllabus: Syllabus,
  options: TournamentOptions,
): Promise<Setup> {
  const { game, course } = syllabus;
  const { format, deals, rounds, client: clients = [] } = options;
  if (rounds !== undefined && format !== 'swiss') throw new InputError('--rounds is only for --format swiss.');
  if (!game.playerCounts.includes(2))
    throw new InputError(`A tournament needs a game for two, and ${game.title} is not.`);
  const [qualify] = options.qualify === undefined ? [] : chooseStages(syllabus, options.qualify);
  const conditions = isolatedConditions(syllabus, options);
  const saved = isTournament(options.out) ? readSetup(options.out) : undefined;
  // A short seed could be found by trying them all, and would give hidden piles away.
  const seed = options.seed ?? saved?.seed ?? randomBytes(12).toString('hex');
  const contest = await contestStage(syllabus);
  const given = Object.entries(options.set ?? {}).filter(([key]) => Object.hasOwn(syllabus.options, key));
  const rules: Rules = {
    title: course.title ?? `${game.title} ${format === 'royale' ? 'Battle Royale' : 'tournament'}`,
    game: game.name,
    rulesVersion: game.rulesVersion,
    playerCounts: game.playerCounts,
    format,
    seed,
    deals,
    rounds,
    options: { ...(contest?.settings.options ?? syllabus.options), ...Object.fromEntries(given) },
    resources: syllabus.resources,
    limits: conditions.limits,
    sandbox: conditions.sandbox,
    imports: course.imports,
    allowCommands: course.commands,
    qualify: options.qualify,
  };
  const resources = textsOf(await loadResources(game, syllabus.resources));
  for (const players of format === 'royale' && game.playerCounts.includes(4) ? [2, 4] : [2])
    unwrap(startGame(game, { players, seed, options: rules.options, resources }));
  await checkClients(syllabus, clients, { host: options.host ?? '127.0.0.1', port: options.clientPort ?? 0 });

  const download = await readDownload(location, scratch);
  for (const { file, reason } of download.unmatched) note(`${file} is not an entry. ${reason}`);
  const all = listEntries(
    options.roster === undefined ? download.submissions : withRosterNames(download, options.roster),
    clients,
  );
  const entries = options.optOut === undefined ? all : withoutOptOuts(all, options.optOut);
  if (entries.length < all.length) note(`${all.length - entries.length} opted out.`);
  if (saved) refuseChanges(options.out, saved, rules, entries);
  else needTwo(entries, `${location} has`);

  const admission = { syllabus, conditions, seed, qualify, maxBytes: contest?.stage.maxBytes };
  let setup = saved ?? { ...rules, ...(await admit(entries, admission, options)) };
  for (const { id, reason } of setup.excluded) note(`${id} takes no part. ${reason}`);
  needTwo(setup.entrants, 'That leaves');
  // Once given, pseudonyms stay: forgetting the option must not reveal anybody.
  const renames = options.pseudonyms && !setup.entrants.some(({ pseudonym }) => pseudonym !== undefined);
  if (renames) {
    const names = pseudonyms(setup.entrants.length, randomBytes(12).toString('hex'));
    setup = { ...setup, entrants: setup.entrants.map((entrant, index) => ({ ...entrant, pseudonym: names[index] })) };
  }
  const code = new Map(entries.flatMap(({ id, submission }) => (submission ? [[id, submission.folder] as const] : [])));
  if (!isTournament(folder)) createTournament(folder, setup, code);
  else if (renames) writeSetup(folder, setup);
  return setup;
}

function needTwo([first, second]: readonly { id: string }[], start: string): void {
  if (second) return;
  const found = first ? `only one entrant, ${printable(first.id)}` : 'no entrants';
  throw new InputError(`${start} ${found}. A tournament needs at least two, each in a file or folder of its own.`);
}

async function admit(
  entries: readonly Entry[],
  admission: Omit<Admission, 'pool'>,
  options: TournamentOptions,
): Promise<Pick<Setup, 'entrants' | 'excluded'>> {
  const entrants: Setup['entrants'] = [];
  const excluded: Setup['excluded'] = [];
  const pool = await openPool(options);
  const progress = new Progress(`Checking ${plural(entries.length, 'entrant')}`);
  const judge = async (entry: Entry): Promise<Entry & { reason?: string }> => ({
    ...entry,
    reason: entry.submission && (await objectionTo(entry.submission, { ...admission, pool })),
  });
  try {
    for await (const { id, name, hash, submission, reason } of inOrder(entries, 2 * pool.capacity, judge)) {
      if (reason === undefined) entrants.push({ id, name, hash, ...(!submission && { client: true }) });
      else excluded.push({ id, hash, reason });
      progress.update(entrants.length + excluded.length, entries.length);
    }
  } finally {
    progress.clear();
    await pool.close();
  }
  // Clients come last, so that leaving them out moves nobody's code.
  return { entrants: entrants.sort((a, b) => Number(a.client ?? false) - Number(b.client ?? false)), excluded };
}
