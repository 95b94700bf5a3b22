// A stage's matches, as evidence.
import type { MatchCase, PlayedGame } from '@ludus/core';
import { playedGame, sharedTrait } from '@ludus/core/tutor';
import type { MatchOutcome } from '@ludus/runner/portable';
import { matchJob } from '../check/check-case.js';
import { playAgainst } from '../check/opponent.js';
import type { CheckedCase, Inquiry } from './inquiry.js';

/** So many games that were failed are looked at, and so many that were passed. */
const MOST_FAILED = 8;
const MOST_PASSED = 6;

export const PLAYER_FUNCTIONS = ['init', 'move', 'update'];

/** The first game is that of `shown`. There are none if that was not kept. */
export function gamesAround({ context, cases, resources }: Inquiry, shown: CheckedCase): PlayedGame[] {
  if (!shown.result.game) return [];
  const others = cases.filter((one) => one !== shown && one.result.game);
  // The set positions come last, and say most.
  const chosen = (some: readonly CheckedCase[], most: number): CheckedCase[] => [
    ...some.filter((one) => !one.setPosition).slice(0, most),
    ...some.filter((one) => one.setPosition),
  ];
  return [
    shown,
    ...chosen(
      others.filter(({ result }) => result.failure ?? result.warning),
      MOST_FAILED - 1,
    ),
    ...chosen(
      others.filter(({ result }) => !(result.failure ?? result.warning)),
      MOST_PASSED,
    ),
  ].flatMap(({ result: { game } }) => (game ? playedGame(context.syllabus.game, game, resources) : []));
}

/** What the failed games have in common, of the seat and the number of players. */
export function tableFacts({ cases }: Inquiry): string[] {
  const tables = cases.flatMap(({ made, result, setPosition }) =>
    made.kind === 'match' && !setPosition ? { ...made, isFailed: result.failure !== undefined } : [],
  );
  const shared = sharedTrait(tables, ({ isFailed }) => isFailed, [
    { words: 'had you in seat 0', holds: ({ seat }) => seat === 0 },
    { words: 'had you in another seat than 0', holds: ({ seat }) => seat > 0 },
    { words: 'had more than two players', holds: ({ players }) => players > 2 },
    { words: 'had more than one player', holds: ({ players }) => players > 1 },
  ]);
  return shared ? [`Every game that you failed ${shared.words}. You passed all the other ${shared.without}.`] : [];
}

/** The same match, in which the player is asked for its position after each move and after each of its choices. */
export function playAsking(inquiry: Inquiry, { made, seed }: CheckedCase): Promise<MatchOutcome> {
  const { context, courseStage } = inquiry;
  const { seat } = made as MatchCase;
  const job = matchJob(context, made as MatchCase, seed, courseStage);
  const probe = { seat, required: false, afterChoice: true };
  return playAgainst(context.syllabus, courseStage, context.pool, { ...job, probe }, seat);
}
