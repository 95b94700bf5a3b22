// The first move after which a player's own position was wrong, and why.
import { shorten, stateAfter, type Claim, type PlayedGame } from '@ludus/core';
import { fitChoice, fitTrackers, wrongClaim } from '@ludus/core/tutor';
import type { Failure } from '../check/results.js';
import { diagnose } from './diagnose.js';
import { PLAYER_FUNCTIONS } from './games.js';
import type { Findings, Inquiry } from './inquiry.js';

const LONGEST_PICTURE = 4000;

/** `games` start with the one that is shown, and `choices` are its positions as the last calls of `move()` returned. */
export async function examineDivergence(
  inquiry: Inquiry,
  games: readonly PlayedGame[],
  choices: readonly Claim[] = [],
): Promise<(Findings & Pick<Failure, 'message'>) | undefined> {
  const { game } = inquiry.context.syllabus;
  const [shown] = games;
  const claim = shown && wrongClaim(shown);
  const drift = shown?.playback.replay.seats[shown.seat]?.drift;
  if (!shown || !claim || !drift) return undefined;

  const trackers = fitTrackers(game, games, shown);
  const [chosen, choice] = [choices.at(-1), fitChoice(game, shown, choices)];
  // A tracker that gives the very position explains a change by move() too.
  const isChoice = choice && (choice.difference === undefined || trackers.length === 0);
  const traps = await inquiry.source.traps({ kind: 'wrong-answer' }, [...PLAYER_FUNCTIONS, 'position']);
  const diagnosis = diagnose(inquiry, isChoice ? [choice] : trackers, traps);
  const [first, message] =
    chosen && isChoice && choice.difference !== undefined
      ? [chosen, `When move() returned move ${chosen.afterMoves + 1}, your position ${choice.difference}`]
      : [claim, drift.message];
  const state = stateAfter(shown.playback, first.afterMoves);
  const draw = (position: unknown): string =>
    shorten(game.tutor?.drawPosition?.(position, state) ?? fieldByField(position), LONGEST_PICTURE);
  return {
    message,
    diagnosis,
    boards: { yours: draw(first.position), real: draw(game.position(state)) },
    picture: game.draw(state),
    match: { replay: shown.playback.replay, seat: shown.seat, afterMoves: first.afterMoves },
  };
}

function fieldByField(position: unknown): string {
  return Object.entries(Object(position) as object)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join('\n');
}
