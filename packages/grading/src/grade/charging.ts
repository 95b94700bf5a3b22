// What is charged to whom. Each case of a grade ends in one of three ways, and this file says which, on what evidence:
//
// - judged: the player answered or played, and the game's checker gave the verdict;
// - the student's fault: it went wrong, and there is evidence that the player is the cause;
// - not graded: anything else. That is thrown, so it can never be mistaken for a score.
import { isInputError, listOf, plural, type WholeProgram } from '@ludus/core';
import { buildKnownGood, buildProgram, isIntact, type BrokenProgram, type Program } from '@ludus/runner';
import type { CheckContext } from '../check/check-case.js';
import type { CaseRuns } from '../check/check-stage.js';
import { runTest } from '../check/check-whole.js';
import type { CaseResult, Failure, StageResult } from '../check/results.js';
import { buildSettings } from './build-submission.js';
import type { Evidence } from './class.js';

/** Runs of one case, whatever they end in. */
const MOST_RUNS = 6;
/** Runs of one case that may fail on our side. */
const MOST_ERRORS = 3;
/** After so many cases in a row have timed out twice each, the next timeout is itself a repeat. */
const HOPELESS_AFTER = 3;
/** Places at which a crash is run again in one stage. A player that crashes at more has shown that it crashes. */
const MOST_PLACES = 5;
/** Further runs in one stage of cases that were charged as crashes. A coin toss rarely falls one way so often. */
const CRASH_REPEATS = 5;
/** The share of a stage's processor time that may be in doubt, if that time runs out. */
const STARVED_SHARE = 0.05;

/**
 * How often a fault has to be seen. `own` is one that names its cause in the player: an exception, or an illegal move.
 * A `limit` can also be passed on a machine in trouble, and anybody can send a `signal`.
 */
const SIGHTINGS = { own: 2, limit: 2, signal: 4 } as const;

/** The size of the files is all the evidence that this needs. */
const TOO_LARGE = 'no-start/too-large';

type Kind = keyof typeof SIGHTINGS;

/** Decides the cases of one stage, in their order. */
export class Charging {
  /** Whether anything was charged that a broken machine would cause too, so that a known good player has to be tried. */
  needsKnownGood = false;
  /** The cases, by number, in which the same seed gave different results. */
  private readonly unsteady = new Set<number>();
  private readonly confirmedPlaces = new Set<string>();
  private readonly repeated: number[] = [];
  private timeoutsInRow = 0;
  /** The processor time of the cases in which that was measured on a starved machine. */
  private starvedMs = 0;
  /** Of the judged cases, the first that failed and the last. */
  private readonly samples = new Map<'failed' | 'last', { runs: CaseRuns; result: CaseResult }>();
  /** The first few cases that were charged for a crash or an illegal move. */
  private readonly crashes: { runs: CaseRuns; failure: Failure }[] = [];

  /** Against a real clock any failure may be the machine's, so none is taken for the program's `own`. */
  constructor(private readonly hasRealClock = false) {}

  /** The result that counts. It throws if the case cannot be graded. */
  async decide(runs: CaseRuns): Promise<CaseResult> {
    const seen: Failure[] = [];
    let errors = 0;
    for (let count = 0; count < MOST_RUNS; count++) {
      let result: CaseResult;
      try {
        result = await (count === 0 ? runs.first : runs.again());
      } catch (error) {
        if (isInputError(error) || ++errors === MOST_ERRORS) throw error;
        continue;
      }
      const { failure } = result;
      if (result.starved && !result.timedOut) this.starvedMs += result.cpuMs;
      if (!failure?.isFault) return this.judged(runs, result, seen);
      seen.push(failure);
      if (this.isEvident(result, failure, seen)) return this.charged(runs, result, failure, seen);
    }
    const ways = listOf([...new Set(seen.map(({ code }) => code))]);
    throw new Error(
      `Case ${runs.number} was run ${MOST_RUNS} times, and did not fail in one way often enough to tell whose fault that is (${ways}).`,
    );
  }

  /** Throws if the stage's processor time ran out, and a busy machine may be why. */
  chargeBudget({ cases, cpuMs }: StageResult, budgetMs: number): void {
    if (cases.run < cases.total && cpuMs > budgetMs && this.starvedMs > budgetMs * STARVED_SHARE)
      throw new Error(
        "This machine is too busy to tell whether the stage's processor time ran out. Try again when it is quieter.",
      );
  }

  /** Runs up to two judged cases and a few crashes again, to notice a player that does not do the same twice. No score changes. */
  async compareRuns(): Promise<void> {
    const samples = new Map([...this.samples.values()].map(({ runs, result }) => [runs, result]));
    for (const [runs, result] of samples) {
      const again = await runs.apart().catch(() => undefined);
      if (!again || (again.failure && kindOf(again.failure) === 'signal')) continue;
      if (again.credit !== result.credit || again.moves !== result.moves) this.unsteady.add(runs.number);
    }
    for (let count = 0; count < CRASH_REPEATS && this.unsteady.size === 0; count++) {
      const crash = this.crashes[count % this.crashes.length];
      if (!crash) return;
      const again = await crash.runs.again().catch(() => undefined);
      if (again && (!again.failure?.isFault || isOtherCrash(again.failure, crash.failure)))
        this.unsteady.add(crash.runs.number);
    }
  }

  /** For an appeal and for the instructor: what the further runs showed. */
  get evidence(): Pick<Evidence, 'grounds' | 'unsteady'> {
    const [first, ...others] = this.repeated;
    const which = others.length === 0 ? `case ${first}` : `case ${first}, and in ${plural(others.length, 'other')},`;
    return {
      ...(first !== undefined && { grounds: [`What went wrong in ${which} happened again in a fresh process.`] }),
      ...(this.unsteady.size > 0 && { unsteady: [...this.unsteady].sort((a, b) => a - b) }),
    };
  }

  private kindOf(failure: Failure): Kind {
    const kind = kindOf(failure);
    return this.hasRealClock && kind === 'own' ? 'limit' : kind;
  }

  private isEvident({ starved }: CaseResult, failure: Failure, seen: readonly Failure[]): boolean {
    const kind = this.kindOf(failure);
    if (failure.code === TOO_LARGE) return true;
    if (kind === 'own') {
      const isKnown = this.confirmedPlaces.has(placeOf(failure)) || this.confirmedPlaces.size >= MOST_PLACES;
      return isKnown || seen.filter((other) => kindOf(other) === 'own').length >= SIGHTINGS.own;
    }
    if (isTimeout(failure) && this.timeoutsInRow >= HOPELESS_AFTER && !starved) return true;
    return seen.filter((other) => signatureOf(other) === signatureOf(failure)).length >= SIGHTINGS[kind];
  }

  private judged(runs: CaseRuns, result: CaseResult, seen: readonly Failure[]): CaseResult {
    this.timeoutsInRow = 0;
    if (seen.some((failure) => kindOf(failure) !== 'signal')) this.unsteady.add(runs.number);
    if (result.failure && !this.samples.has('failed')) this.samples.set('failed', { runs, result });
    this.samples.set('last', { runs, result });
    return result;
  }

  private charged(runs: CaseRuns, result: CaseResult, failure: Failure, seen: readonly Failure[]): CaseResult {
    const kind = this.kindOf(failure);
    this.timeoutsInRow = isTimeout(failure) ? this.timeoutsInRow + 1 : 0;
    this.needsKnownGood ||= kind !== 'own' || (failure.code.startsWith('no-start/') && failure.code !== TOO_LARGE);
    if (kind === 'own') this.confirmedPlaces.add(placeOf(failure));
    if (kind === 'own' && failure.code !== TOO_LARGE) {
      if (this.crashes.length < CRASH_REPEATS) this.crashes.push({ runs, failure });
      if (seen.some((other) => isOtherCrash(other, failure))) this.unsteady.add(runs.number);
    }
    if (seen.length > 1) this.repeated.push(runs.number);
    return result;
  }
}

/**
 * Code that does not build is the student's fault if a known good player builds and starts now, and the code then fails
 * in the same way again. It gives the grounds. Files in which no player was even found need none.
 */
export async function chargeBuild(
  context: Omit<CheckContext, 'player'>,
  { language, fault }: BrokenProgram,
  buildAgain: () => Promise<Program | BrokenProgram>,
): Promise<string[]> {
  if (language === undefined) return [];
  await tryKnownGood(context, language, true);
  const again = await buildAgain();
  if (!('fault' in again) || again.fault.message !== fault.message)
    throw new Error(`The code failed to build, and did not fail in that way again: ${fault.message}`);
  return ['A known good player was built and started, and your code then failed to build in the same way again.'];
}

/** After a stage: throws unless the build was whole, and the machine fit to judge it. */
export async function chargeStage(
  context: Omit<CheckContext, 'player'>,
  program: Program,
  needsKnownGood: boolean,
  whole?: WholeProgram,
): Promise<string[]> {
  if (needsKnownGood && whole) await testKnownGood(context, program.language, whole);
  else if (needsKnownGood) await tryKnownGood(context, program.language, false);
  if (!isIntact(program)) throw new Error('The build was damaged or removed while it was being graded.');
  const ground = whole
    ? `A known good ${whole.name} passed the check "${whole.knownGood.test}", under the same limits.`
    : 'A known good player in your language started, under the same limits.';
  return needsKnownGood ? [ground] : [];
}

async function tryKnownGood(context: Omit<CheckContext, 'player'>, language: string, anew: boolean): Promise<void> {
  const { syllabus, conditions, pool } = context;
  const player = await buildKnownGood(language, { ...buildSettings(context), anew });
  const job = { game: syllabus.gamePackage, conditions: { ...conditions, fresh: true }, player, seed: 'known-good' };
  const { fault } = await pool.ask(job);
  if (fault) throw new Error(`A known good ${language} player cannot start here either. ${fault.message}`);
}

/** A program with a command of its own may be in any language, so JavaScript stands in for that. */
async function testKnownGood(
  context: Omit<CheckContext, 'player'>,
  language: string,
  { name, knownGood }: WholeProgram,
): Promise<void> {
  const texts = knownGood.files[language === 'java' || language === 'python' ? language : 'javascript'];
  const files = new Map(Object.entries(texts).map(([file, text]) => [file, Buffer.from(text)]));
  const settings = { ...buildSettings(context), foreign: undefined, provided: undefined };
  const player = await buildProgram(files, { ...settings, name: `Ludus's own ${name}`, whole: name });
  const { fault, report } = await runTest({ ...context, player }, knownGood.test, 'known-good');
  const problem = fault?.message ?? report?.mistake;
  if (problem !== undefined) throw new Error(`A known good ${name} fails here too. ${problem}`);
}

function kindOf({ code, signal, trace = [] }: Failure): Kind {
  if (signal !== undefined) return 'signal';
  // A player that calls exit() has a trace, and a process that has only ended has none.
  const hasEnded = code.endsWith('/exit') && trace.length === 0;
  return hasEnded || /^(timeout|memory)\/|\/too-many-/.test(code) ? 'limit' : 'own';
}

function isTimeout({ code }: Failure): boolean {
  return code.startsWith('timeout/');
}

/** The same for the same mistake in another case, though the message may quote other values. */
function placeOf({ code, message, trace: [frame] = [] }: Failure): string {
  return [code, frame?.file, frame?.line, /crashed: (\w+)/.exec(message)?.[1]].join(' ');
}

/** Whether two runs of one case show that the player did different things. A limit or a signal shows nothing. */
function isOtherCrash(one: Failure, other: Failure): boolean {
  return kindOf(one) === 'own' && (one.code !== other.code || one.match?.afterMoves !== other.match?.afterMoves);
}

/** What has to repeat. A signal has to come at the same point each time, which one from outside does not. */
function signatureOf(failure: Failure): string {
  if (kindOf(failure) === 'signal') return [failure.message, failure.match?.afterMoves].join(' ');
  return isTimeout(failure) ? 'timeout' : failure.code;
}
