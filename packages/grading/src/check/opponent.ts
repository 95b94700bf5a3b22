// A match against the stage's opponent. Where that is a player of the course's own, its time and its faults are not the
// student's.
import { InputError, type Replay } from '@ludus/core';
import type { AnyMatchJob, MatchOutcome, MatchPool, PlayerCode } from '@ludus/runner/portable';
import type { CourseGame } from './course-game.js';
import { opponentName, type CourseStage } from './course-stage.js';
import { messageWithLine } from './explain.js';

type Job = AnyMatchJob<PlayerCode, unknown>;

/** In `job`, every seat but `seat` has a reference bot. */
export async function playAgainst(
  { host }: CourseGame<unknown>,
  courseStage: CourseStage,
  pool: MatchPool<PlayerCode, unknown>,
  job: Job,
  seat: number,
): Promise<MatchOutcome> {
  if (!courseStage.opponent || job.players.length === 1) {
    const outcome = await pool.play(job);
    // A bot with a longer search would use up the stage's time.
    return courseStage.settings.scaledOpponent ? { ...outcome, cpuMs: outcome.seatMs?.[seat] ?? 0 } : outcome;
  }
  const name = opponentName(courseStage);
  if (!host) throw new InputError(`Stage ${courseStage.number} is played against ${name}, which cannot be run here.`);
  const { player, conditions } = await host.opponentOf(courseStage, job.conditions);
  const play = (fresh: boolean | undefined): Promise<MatchOutcome> =>
    pool.play({
      ...job,
      conditions: { ...job.conditions, fresh },
      players: job.players.map((own, index) => (index === seat ? own : player)),
      seatConditions: job.players.map((_, index) =>
        index === seat ? null : { ...conditions, fresh, apart: job.conditions.apart },
      ),
    });

  let outcome = await play(job.conditions.fresh);
  if (opponentFault(outcome.replay, seat)) outcome = await play(true);
  const fault = opponentFault(outcome.replay, seat);
  if (fault) {
    throw new InputError(
      `The course's opponent, ${name}, went wrong after move ${fault.afterMoves} of the game with seed ${job.seed}, so nobody has won it. ` +
        `The course's staff have to mend ${name}. ${messageWithLine(fault)}`,
    );
  }
  const theirs = (outcome.seatMs ?? []).reduce((total, ms, index) => total + (index === seat ? 0 : ms), 0);
  return { ...outcome, cpuMs: outcome.cpuMs - theirs, replay: withoutTheirWords(outcome.replay, seat) };
}

/** One that came after the student's own, or after the last move, has changed nothing. */
function opponentFault({ seats }: Replay, seat: number): Replay['seats'][number]['fault'] | undefined {
  const until = seats[seat]?.fault?.afterMoves ?? Infinity;
  const isStart = seats[seat]?.fault?.kind === 'no-start';
  return seats.find(({ fault }, index) => index !== seat && fault?.forfeit && fault.afterMoves <= until && !isStart)
    ?.fault;
}

/** What the opponent prints, and the lines of a crash, would give its source away. */
function withoutTheirWords(replay: Replay, seat: number): Replay {
  const seats = replay.seats.map((record, index) => {
    if (index === seat) return record;
    const { startOutput, endOutput, fault, ...rest } = record;
    if (!fault?.forfeit) return { ...rest, fault: null };
    const { kind, code, afterMoves, forfeit } = fault;
    return { ...rest, fault: { kind, code, afterMoves, forfeit, message: 'The opponent went wrong.' } };
  });
  const moves = replay.moves.map(({ output, ...move }) => (move.seat === seat && output ? { ...move, output } : move));
  return { ...replay, seats, moves };
}
