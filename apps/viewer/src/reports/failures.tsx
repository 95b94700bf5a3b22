// The failed cases that a student is shown.
import { checkCommand, playBack } from '@ludus/core';
import type { Failure, StageGrade, StageResult } from '@ludus/grading';
import { failureHeading, isRepeatable } from '@ludus/grading/check';
import type { VNode } from 'preact';
import { FailureDetails } from '../components/failure-details.js';
import { ReplayWidget } from '../components/widgets.js';
import type { ViewableGame } from '../match-frames.js';

const FAILURES_PER_STAGE = 3;

/** The most useful failure of each kind, and of each cause. In a stage that was passed, a lost game is nothing to put right. */
export function failuresToShow({ failures, passed }: StageResult): Failure[] {
  const kinds = new Map<string, Failure>();
  for (const failure of failures)
    if (!kinds.has(failure.code) && (failure.isFault || !passed)) kinds.set(failure.code, failure);
  return [...kinds.values()]
    .filter(
      ({ diagnosis: own }, index, all) =>
        !own || all.findIndex(({ diagnosis }) => diagnosis?.cause === own.cause) === index,
    )
    .slice(0, FAILURES_PER_STAGE);
}

interface FailedCaseProps {
  readonly game: ViewableGame;
  readonly stage: number;
  readonly track?: StageGrade['track'];
  readonly failure: Failure;
}

export function FailedCase({ game, stage, track, failure }: FailedCaseProps): VNode {
  return (
    <article class="failure">
      <h3>{failureHeading(failure)}</h3>
      <FailureDetails failure={failure} board={replayOf(game, failure)} />
      {isRepeatable(failure) && (
        <>
          <p>
            <b>To repeat this case:</b>
          </p>
          <CheckCommand stage={stage} track={track} number={failure.case} seed={failure.seed} />
        </>
      )}
    </article>
  );
}

interface CheckCommandProps {
  readonly stage: number;
  readonly track?: StageGrade['track'];
  /** Of the case. */
  readonly number: number | string;
  readonly seed: string;
}

export function CheckCommand({ stage, track, number, seed }: CheckCommandProps): VNode {
  return <pre class="command">{checkCommand({ stage, track }, number, seed)}</pre>;
}

/** Nothing for a case that was no match, or one that no longer plays back. */
function replayOf(game: ViewableGame, { match, review }: Failure): VNode | undefined {
  const playback = match && playBack(game.rules, match.replay);
  if (!match || !playback?.ok) return undefined;
  const names = match.replay.seats.map(({ player }, seat) => (seat === match.seat ? 'Your player' : player));
  return (
    <ReplayWidget
      game={game}
      playback={playback.value}
      names={names}
      at={match.afterMoves}
      failedCase={match}
      review={review}
    />
  );
}
