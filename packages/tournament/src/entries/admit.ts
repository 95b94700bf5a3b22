// From a course and its entries to the folder of a new tournament. The command line and the arena both come here.
import { randomBytes } from 'node:crypto';
import { InputError, loadResources, startGame, textsOf, unwrap, type OptionText } from '@ludus/core';
import { providedFor, type Work, contestStage, whyNotAdmitted, type CourseGame } from '@ludus/grading';
import {
  filesWithProvided,
  readFiles,
  inOrder,
  type Conditions,
  type MatchPool,
  type PlayerFiles,
} from '@ludus/runner';
import type { Setup } from '../event/setup.js';
import type { Rules } from './changes.js';
import type { Entry } from './entries.js';

export interface RuleChoices extends Pick<Rules, 'format' | 'deals' | 'rounds' | 'qualify'> {
  readonly title?: string;
  readonly seed?: string;
  /** Options from the command line, which beat even those of the contest's stage. */
  readonly set?: OptionText;
}

/** Everything about a tournament but its entrants. It is refused if no match could be played under it. */
export async function tournamentRules(
  syllabus: CourseGame,
  conditions: Conditions,
  choices: RuleChoices,
): Promise<Rules> {
  const { game, course } = syllabus;
  // A short seed could be found by trying them all, and would give hidden piles away.
  const { format, deals, rounds, qualify, seed = randomBytes(12).toString('hex') } = choices;
  if (rounds !== undefined && format !== 'swiss') throw new InputError('--rounds is only for --format swiss.');
  if (!game.playerCounts.includes(2))
    throw new InputError(`A tournament needs a game for two, and ${game.title} is not.`);
  const given = Object.entries(choices.set ?? {}).filter(([key]) => Object.hasOwn(syllabus.options, key));
  const options = {
    ...((await contestStage(syllabus))?.settings.options ?? syllabus.options),
    ...Object.fromEntries(given),
  };
  const resources = textsOf(await loadResources(game, syllabus.resources));
  for (const players of format === 'royale' && game.playerCounts.includes(4) ? [2, 4] : [2])
    unwrap(startGame(game, { players, seed, options, resources }));
  return {
    title: choices.title ?? course.title ?? `${game.title} ${format === 'royale' ? 'Battle Royale' : 'tournament'}`,
    game: game.name,
    rulesVersion: game.rulesVersion,
    playerCounts: game.playerCounts,
    format,
    seed,
    deals,
    rounds,
    options,
    resources: syllabus.resources,
    limits: conditions.limits,
    sandbox: conditions.sandbox,
    imports: course.imports,
    runtimes: course.runtimes,
    allowCommands: course.commands,
    types: syllabus.gamePackage.types,
    qualify,
  };
}

/** Tries each entry under the rules. Those that cannot play are in `excluded`, each with the reason. */
export async function admitEntries(
  entries: readonly Entry[],
  { syllabus, rules, pool }: { readonly syllabus: CourseGame; readonly rules: Rules; readonly pool: MatchPool },
  onProgress?: (done: number, total: number) => void,
): Promise<Setup> {
  const admission = {
    syllabus,
    pool,
    conditions: { limits: rules.limits, sandbox: rules.sandbox },
    seed: rules.seed,
    qualify: syllabus.stages.find(({ number }) => number === rules.qualify),
    maxBytes: (await contestStage(syllabus))?.stage.maxBytes,
  };
  const judge = async (entry: Entry): Promise<Entry & { reason?: string }> => ({
    ...entry,
    reason: entry.work && (await whyNotAdmitted(entry.work, admission)),
  });
  const entrants: Setup['entrants'] = [];
  const excluded: Setup['excluded'] = [];
  for await (const { id, name, hash, work, reason } of inOrder(entries, 2 * pool.capacity, judge)) {
    if (reason === undefined) entrants.push({ id, name, hash, ...(!work && { client: true }) });
    else excluded.push({ id, hash, reason });
    onProgress?.(entrants.length + excluded.length, entries.length);
  }
  // Clients come last, so that leaving them out moves nobody's code.
  entrants.sort((a, b) => Number(a.client ?? false) - Number(b.client ?? false));
  return { ...rules, entrants, excluded };
}

/** What `createTournament` takes. */
export function codeOf(
  entries: readonly Entry[],
  admitted: { readonly syllabus: CourseGame; readonly setup: Pick<Setup, 'entrants'> },
): Map<string, string | PlayerFiles> {
  const provided = admitted.syllabus.provided;
  const playing = new Set(provided?.size ? admitted.setup.entrants.map(({ id }) => id) : []);
  // They play as they were admitted, with the course's own files put back.
  const filesOf = (id: string, work: Work): string | PlayerFiles =>
    playing.has(id)
      ? filesWithProvided(work.files ?? readFiles(work.folder), (entry) => providedFor(provided, entry))
      : (work.files ?? work.folder);
  return new Map(entries.flatMap(({ id, work }) => (work ? [[id, filesOf(id, work)]] : [])));
}
