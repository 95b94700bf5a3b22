import { at, unwrap } from '../checked.js';
import type { Game, GameTypes } from '../game.js';
import { playBack, stateAfter, type Replay } from '../match/replay.js';
import type { ResourceTexts } from '../resources.js';
import type { Claim, PlayedGame, Turn } from './tutor.js';

export interface GameResult<T extends GameTypes = GameTypes> {
  readonly replay: Replay;
  readonly seat: number;
  readonly passed: boolean;
  readonly claim?: Claim<T>;
}

/** A match as the tutor looks at it: from the student's seat. */
export function playedGame<T extends GameTypes>(
  game: Game<T>,
  result: GameResult<T>,
  resources: ResourceTexts,
): PlayedGame<T> {
  const { replay, seat, passed, claim } = result;
  const playback = unwrap(playBack(game, replay));
  const turns = playback.steps.flatMap((step, index): Turn<T>[] => {
    if (step.seat !== seat || replay.moves[index]?.standIn) return [];
    const move = unwrap(game.parseMove(step.text));
    return [{ number: index + 1, move, before: stateAfter(playback, index), after: step.state }];
  });
  const { fault } = at(replay.seats, seat);
  if (!fault) return { playback, seat, passed, resources, turns, claim };
  const attempted = fault.attempted === undefined ? undefined : game.parseMove(fault.attempted);
  const move = attempted?.ok ? attempted.value : undefined;
  return {
    playback,
    seat,
    passed,
    resources,
    turns,
    claim,
    fault: { ...fault, state: stateAfter(playback, fault.afterMoves), move },
  };
}

/** The claim, if it was wrong. */
export function wrongClaim<T extends GameTypes>({ playback, seat, claim }: PlayedGame<T>): Claim<T> | undefined {
  return playback.replay.seats[seat]?.drift?.code === 'wrong-position' ? claim : undefined;
}
