import {
  botOfStage,
  at,
  playBack,
  quote,
  readAnswer,
  shorten,
  stateAfter,
  unwrap,
  type Fault,
  type MatchCase,
  type Playback,
  type QuestionCase,
  type Replay,
  type ResourceTexts,
  type Verdict,
} from '@ludus/core';
import type { BrokenProgram, Conditions, GamePackage, AnyMatchJob, MatchPool } from '@ludus/runner/portable';
import type { PlayerCode, Program } from '@ludus/runner/portable';
import type { CaseResult, Failure } from './results.js';
import type { CourseGame } from './course-game.js';
import { opponentName, type CourseStage } from './course-stage.js';
import { playAgainst } from './opponent.js';
import { caseAt, type StageCase } from './stage-cases.js';

/** One player, and where it is checked. `Code` and `Package` are how the pool's jobs name a player and a game. */
export interface CheckContext<Code = Program, Package = GamePackage> {
  readonly syllabus: CourseGame<Package>;
  readonly player: Code | BrokenProgram;
  readonly conditions: Conditions;
  readonly pool: MatchPool<Code, Package>;
}

/** The checker only passes a player and a game on to the pool, so it works alike for any host's. */
export type AnyCheckContext = CheckContext<PlayerCode, unknown>;

const SHRINK_TRIES = 60;
const SHRINK_MS = 3000;
/** A stage keeps every failure, so one keeps an answer only up to so many characters more than the right one has. */
const KEPT_EXCESS = 20_000;
/** And it keeps a replay only if the player's own moves have at most so many. */
const KEPT_NOTATION = 100_000;

type Excerpt = Extract<Verdict, { passed: false }>['excerpt'];
type Finding = Omit<Failure, 'case' | 'seed'>;
type Judged = Omit<CaseResult, 'failure'> & { readonly finding?: Finding };

export async function checkCase(
  context: AnyCheckContext,
  courseStage: CourseStage,
  { index, seed, made, written, setPosition }: StageCase,
): Promise<CaseResult> {
  const { finding, ...result } =
    made.kind === 'question'
      ? await checkQuestion(context, made, seed)
      : await checkMatch(context, made, seed, courseStage, (written ?? setPosition)?.title);
  if (!finding) return result;
  const isAboutRule = setPosition && !/^no-start\/|\/not-written$/.test(finding.code);
  const clue = [finding.clue ?? [], isAboutRule ? `This position is set up to need one rule. ${setPosition.rule}` : []];
  return { ...result, failure: { case: index + 1, seed, ...finding, clue: clue.flat().join('\n') || undefined } };
}

async function checkQuestion(
  { syllabus, player, conditions, pool }: AnyCheckContext,
  made: QuestionCase,
  seed: string,
): Promise<Judged> {
  const { question: name, args, expected, size, title } = made;
  const outcome = await pool.ask({ game: syllabus.gamePackage, conditions, player, seed, question: { name, args } });
  const cost = {
    cpuMs: outcome.cpuMs,
    starved: outcome.starved,
    strain: at(outcome.strain, 0),
    timedOut: outcome.fault?.kind === 'timeout',
  };
  const format = (answer: unknown): string => made.formatAnswer?.(answer) ?? quote(answer, 400);
  const failed = (why: Omit<Finding, 'title'>, answer?: { value: unknown }, credit = 0, excerpt?: Excerpt): Judged => ({
    ...cost,
    credit,
    ...(credit > 0 && { answer: answer?.value }),
    finding: {
      title: excerpt?.title ?? title,
      ...why,
      output: outcome.output || undefined,
      picture: shorten(made.draw(answer?.value), KEPT_EXCESS),
      question: {
        name,
        args,
        expected,
        expectedText: excerpt?.expectedText ?? format(expected),
        size: excerpt?.size ?? size,
        ...(answer && {
          answer: lengthOf(answer.value) > lengthOf(expected) + KEPT_EXCESS ? undefined : answer.value,
          answerText: shorten(excerpt?.answerText ?? format(answer.value), KEPT_EXCESS),
        }),
      },
    },
  });

  if (outcome.fault) return failed(fromFault(outcome.fault));
  const signature = syllabus.game.schemas.questions[name];
  if (!signature) throw new Error(`${syllabus.game.name} asks ${name}, which is not among its questions.`);
  const answer = readAnswer(name, signature.returns, outcome.value);
  if (!answer.ok) return failed({ code: answer.code, isFault: true, message: answer.message });
  const verdict = made.judge(answer.value);
  if (verdict.passed) return { ...cost, credit: 1, answer: answer.value };
  return failed(fromVerdict(verdict), answer, verdict.credit, verdict.excerpt);
}

/** The smallest question that can be found, in a bounded number of tries, on which the player fails in the same way. */
export async function shrinkFailure(
  context: AnyCheckContext,
  courseStage: CourseStage,
  failure: Failure,
  resources: ResourceTexts,
): Promise<Failure> {
  if (!failure.question || /^(timeout|memory|no-start)\//.test(failure.code)) return failure;
  const { seed } = failure;
  const { made } = caseAt(courseStage, failure.case - 1, seed, resources);
  let candidates = made.kind === 'question' ? made.smaller?.(failure.question.answer)[Symbol.iterator]() : undefined;
  let smallest = failure;
  for (let tries = 0, cpuMs = 0; tries < SHRINK_TRIES && cpuMs < SHRINK_MS; tries++) {
    const next = candidates?.next();
    if (!next || next.done) break;
    const { finding, timedOut, ...cost } = await checkQuestion(context, next.value, seed);
    if (timedOut) break;
    cpuMs += cost.cpuMs;
    if (finding?.code !== failure.code) continue;
    smallest = { case: failure.case, seed, ...finding };
    candidates = next.value.smaller?.(finding.question?.answer)[Symbol.iterator]();
  }
  return smallest;
}

export function matchJob(
  { syllabus, player, conditions }: AnyCheckContext,
  { players, seat, options, position }: MatchCase,
  seed: string,
  { settings }: CourseStage,
): AnyMatchJob<PlayerCode, unknown> {
  return {
    game: syllabus.gamePackage,
    conditions,
    players: Array.from({ length: players }, (_, index) => (index === seat ? player : botOfStage(settings))),
    seed,
    options: { ...settings.options, ...options },
    resources: syllabus.resources,
    probe: position && { seat, required: position === 'required' },
  };
}

/** `title` is the case's own, if it has one. */
export function matchTitle({ players, seat }: MatchCase, courseStage: CourseStage, title: string | undefined): string {
  const table =
    players === 1
      ? 'a game alone'
      : `a ${players}-player game against ${opponentName(courseStage)}, with you in seat ${seat}`;
  return title === undefined ? table : `${title} (${table})`;
}

async function checkMatch(
  context: AnyCheckContext,
  made: MatchCase,
  seed: string,
  courseStage: CourseStage,
  title: string | undefined,
): Promise<Judged> {
  const { syllabus, pool } = context;
  const { game } = syllabus;
  const { opponent } = courseStage;
  const { seat, position } = made;
  const job = matchJob(context, made, seed, courseStage);
  const { replay, cpuMs, strain, starved, claims } = await playAgainst(syllabus, courseStage, pool, job, seat);
  const isKept = notationOf(replay, seat) <= KEPT_NOTATION;
  const claim = lengthOf(claims?.last) <= KEPT_EXCESS ? claims?.last : undefined;
  const kept = (passed: boolean): Pick<Judged, 'game'> => (isKept ? { game: { replay, seat, passed, claim } } : {});
  const { fault, drift } = at(replay.seats, seat);
  const moves = replay.moves.map(({ text }) => text).join(' ');
  const cost = { cpuMs, starved, strain: at(strain, seat), timedOut: fault?.kind === 'timeout', moves };
  // Most verdicts need only the result, so the moves are played again only for those that look at them.
  let playback: Playback | undefined;
  const played = (): Playback => (playback ??= unwrap(playBack(game, replay)));
  const lazy: Playback = {
    replay,
    get start() {
      return played().start;
    },
    get steps() {
      return played().steps;
    },
    get end() {
      return played().end;
    },
  };
  const failed = (why: Omit<Finding, 'title'>, afterMoves: number, credit = 0): Judged => ({
    ...cost,
    ...kept(false),
    credit,
    finding: {
      title: matchTitle(made, courseStage, title),
      ...(made.players > 1 && opponent?.isShared === false && { isPrivate: true }),
      ...why,
      output: why.output ?? lastOutput(replay, seat, afterMoves),
      picture: shorten(game.draw(stateAfter(played(), afterMoves)), KEPT_EXCESS),
      match: isKept ? { replay, seat, afterMoves } : undefined,
    },
  });

  if (fault) {
    const clue = [drift?.code === 'no-position' ? undefined : drift?.message, made.explainFault?.(lazy)]
      .filter(Boolean)
      .join('\n');
    return failed({ ...fromFault(fault), clue: clue || undefined }, fault.afterMoves);
  }
  if (drift && position === 'required') {
    return failed({ code: drift.code, isFault: true, message: drift.message, trace: drift.trace }, drift.afterMoves);
  }
  const verdict = made.judge(lazy);
  if (verdict.passed) return { ...cost, ...kept(true), credit: 1, note: verdict.note, warning: drift?.message };
  return failed(
    { ...fromVerdict(verdict), clue: drift?.message },
    verdict.afterMoves ?? replay.moves.length,
    verdict.credit,
  );
}

export function fromFault({ kind, code, message, rule, hint, trace, output, signal }: Fault): Omit<Finding, 'title'> {
  return { code: `${kind}/${code}`, isFault: true, message, rule, hint, trace, output, signal };
}

function fromVerdict({ code, message, rule, hint }: Extract<Verdict, { passed: false }>): Omit<Finding, 'title'> {
  return { code, isFault: false, message: shorten(message, KEPT_EXCESS), rule, hint };
}

function lengthOf(value: unknown): number {
  return JSON.stringify(value)?.length ?? 0;
}

function notationOf({ moves }: Replay, seat: number): number {
  return moves.reduce((total, move) => total + (move.seat === seat ? move.text.length : 0), 0);
}

function lastOutput(replay: Replay, seat: number, afterMoves: number): string | undefined {
  const last = replay.moves.slice(0, afterMoves).findLast((move) => move.seat === seat);
  return last ? last.output : replay.seats[seat]?.startOutput;
}
