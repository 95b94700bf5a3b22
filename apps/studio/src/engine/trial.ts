// Puts one scene to a fresh player, apart from any check.
import { createRandom, initSeat, loadResources, playMove, startGame, textsOf, unwrap } from '@ludus/core';
import type { BaseUpdate, Fault, Game, Reply, Resources } from '@ludus/core';
import type { BrokenProgram, Conditions, GameReference, HostedSeat, PlayerCode, Referee } from '@ludus/runner/portable';
import type { GameSoFar, MatchScene, QuestionScene, Trial, TrialResult } from '../wire.js';

export interface TrialJob<Code, Package> extends Trial {
  readonly game: Package;
  readonly player: Code | BrokenProgram;
  readonly conditions: Conditions;
  /** Those that replace the game's own. */
  readonly resources: Resources;
}

export interface TrialOutcome extends Pick<TrialResult, 'calls' | 'fault' | 'output' | 'afterMoves' | 'differsAt'> {
  /** What the last call gave. */
  readonly value?: unknown;
}

export interface Played {
  readonly state: unknown;
  /** Those of the move that led here. */
  readonly updates: readonly BaseUpdate[];
}

/** The start, and the game after each move. It throws at a move that the rules refuse. */
export async function playThrough(game: Game, soFar: GameSoFar, given: Resources): Promise<Played[]> {
  const resources = textsOf(await loadResources(game, given));
  const played: Played[] = [{ state: unwrap(startGame(game, { ...soFar, resources })), updates: [] }];
  for (const move of soFar.moves) played.push(unwrap(playMove(game, played.at(-1)?.state, move)));
  return played;
}

export async function runTrial<Code extends PlayerCode, Package extends GameReference>(
  referee: Referee<Code, Package>,
  game: Game,
  job: TrialJob<Code, Package>,
): Promise<TrialOutcome> {
  const { scene } = job;
  const seat = referee.seat(job.player, job.game, job.conditions);
  seat.leaveOut = job.leaveOut;
  const calls = new Calls(seat, job.record === true);
  let outcome: TrialOutcome;
  try {
    outcome =
      scene.kind === 'question'
        ? await askQuestion(calls, scene, job.line)
        : await visitMatch(calls, game, scene, await playThrough(game, scene, job.resources), job.line);
  } finally {
    seat.onRecording = undefined;
    await seat.release();
  }
  const { afterMoves } = outcome;
  if (scene.kind === 'question' || afterMoves === undefined || afterMoves === scene.moves.length || !job.record)
    return outcome;
  // It went wrong on the way, so that is the place to look at.
  return runTrial(referee, game, { ...job, scene: { ...scene, moves: scene.moves.slice(0, afterMoves) } });
}

/** The requests to one player, up to its first fault. */
class Calls {
  private readonly shown: { name: string; recording?: string }[] = [];
  private output = '';
  private last: Reply = {};

  constructor(
    readonly seat: HostedSeat,
    private readonly record: boolean,
  ) {}

  get hasFailed(): boolean {
    return this.last.fault !== undefined;
  }

  /** A call that has a `name` is one that the student sees. */
  async make(name: string | undefined, request: () => Promise<Reply>): Promise<unknown> {
    if (this.hasFailed) return undefined;
    const call = name === undefined ? undefined : { name, recording: undefined as string | undefined };
    this.seat.onRecording = call && this.record ? (recording) => (call.recording = recording) : undefined;
    this.last = await request();
    if (call) this.shown.push(call);
    if (call || this.hasFailed) this.output += this.last.output ?? '';
    return this.last.value;
  }

  /** As in a check, a `position` that is not written yet does no harm. */
  forgive(code: Fault['code']): void {
    if (this.last.fault?.code === code) this.last = {};
  }

  outcome(): TrialOutcome {
    return { calls: this.shown, output: this.output, value: this.last.value, fault: this.last.fault };
  }
}

async function askQuestion(calls: Calls, { name, args, seed }: QuestionScene, code?: string): Promise<TrialOutcome> {
  const { seat } = calls;
  await calls.make(undefined, () =>
    seat.load(createRandom(seed, 'question').int(2 ** 31), code === undefined ? [name] : []),
  );
  await calls.make(name, () => (code === undefined ? seat.ask(name, args, []) : seat.tryLine({ code, name, args })));
  return calls.outcome();
}

async function visitMatch(
  calls: Calls,
  game: Game,
  scene: MatchScene,
  played: readonly Played[],
  code?: string,
): Promise<TrialOutcome> {
  const { seat } = calls;
  let differsAt: number | undefined;
  for (const [afterMoves, { state, updates }] of played.entries()) {
    const isLast = afterMoves === scene.moves.length;
    const shown = (name: string): string | undefined => (isLast && code === undefined ? name : undefined);
    if (afterMoves === 0) await calls.make(shown('init'), () => initSeat(seat, game, state, scene));
    if (updates.length > 0) await calls.make(shown('update'), () => seat.hear(updates));
    if (scene.asksPosition && seat.answers('position') && !calls.hasFailed) {
      await calls.make(shown('position'), () => seat.ask('position', [], []));
      calls.forgive('not-written');
      if (!isLast) calls.forgive('exception');
    }
    if (isLast && code !== undefined) await calls.make('line', () => seat.tryLine({ code }));
    else if (game.turn(state) === scene.seat && (isLast || scene.isReplay)) {
      const move = playMove(game, state, await calls.make(shown('move'), () => seat.move([])));
      if (!isLast && !calls.hasFailed && (!move.ok || move.value.text !== scene.moves[afterMoves]))
        differsAt ??= afterMoves + 1;
    }
    if (isLast || calls.hasFailed) return { ...calls.outcome(), afterMoves, differsAt };
  }
  throw new Error('A game has no start.');
}
