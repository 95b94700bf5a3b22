// A match that was failed with no crash: by a wrong position, an illegal move, or weak play.
import { at, type Claim, type PlayedGame } from '@ludus/core';
import { fitPlays, playedGame, reviewGame, wrongClaim } from '@ludus/core/tutor';
import type { Failure } from '../check/results.js';
import { diagnose } from './diagnose.js';
import { examineDivergence } from './divergence.js';
import { gamesAround, playAsking, PLAYER_FUNCTIONS, tableFacts } from './games.js';
import type { CheckedCase, Findings, Inquiry } from './inquiry.js';
import { leakInPlay } from './leaks.js';

const MOST_FACTS = 3;
/** In a stage that does not ask for the position, so many failed games are played again to ask for it. */
const MOST_ASKED = 3;
const WRITE_POSITION =
  'Write position(), which returns your own idea of the game. Ludus then shows you the first move after which that is wrong, which is often long before an illegal move.';

export async function examineMatch(inquiry: Inquiry, shown: CheckedCase, failure: Failure): Promise<Findings> {
  const { games, chosen, wasAsked } = await withClaims(inquiry, shown);
  const [first] = games;
  if (!first) return {};
  const divergence = await examineDivergence(inquiry, games, chosen);
  if (divergence && failure.isFault) return { ...divergence, ...laterFault(failure) };
  // A weak player's position() may be wrong by itself, so the loss stays first, unless a cause is known.
  if (divergence?.diagnosis) return { ...divergence, clue: `The game ended so: ${failure.message}`, rule: undefined };

  const { game } = inquiry.context.syllabus;
  const isWeak = !failure.isFault;
  const traps = await inquiry.source.traps({ kind: isWeak ? 'weak-play' : 'wrong-answer' }, PLAYER_FUNCTIONS);
  const fits = divergence ? [] : fitPlays(game, games, first);
  const diagnosis = diagnose(inquiry, fits, traps) ?? (await leakInPlay(inquiry));
  const review = isWeak ? await reviewGame(game, first) : undefined;
  const isUntracked = wasAsked && !first.claim && !at(first.playback.replay.seats, first.seat).drift;
  return {
    diagnosis,
    review,
    facts: [...tableFacts(inquiry), ...(game.tutor?.facts?.(games) ?? [])].slice(0, MOST_FACTS),
    ...(divergence && { clue: divergence.message }),
    ...(isUntracked && first.fault?.move !== undefined && { hint: WRITE_POSITION }),
    ...(review?.turn && showingTurn(inquiry, first, review.turn.number, failure)),
  };
}

/** The first wrong position of a game, and its cause, whatever came of it. */
export async function examinePosition(inquiry: Inquiry, shown: CheckedCase): Promise<Findings | undefined> {
  const { games, chosen } = await withClaims(inquiry, shown);
  return examineDivergence(inquiry, games, chosen);
}

/** For a crash or a hang that came after a wrong position. It keeps its own message and lines. */
export async function examineBeforeFault(inquiry: Inquiry, shown: CheckedCase): Promise<Findings> {
  const { replay, seat = 0 } = shown.result.game ?? {};
  if (replay?.seats[seat]?.drift?.code !== 'wrong-position') return {};
  const { message, diagnosis, boards } = (await examinePosition({ ...inquiry, mayRun: false }, shown)) ?? {};
  const clue = `Your position was wrong before this, so mend that first. ${message}`;
  return message === undefined ? {} : { clue, diagnosis, boards };
}

function laterFault({ code, message, match }: Failure): Findings {
  if (!code.startsWith('illegal-move/')) return {};
  const move = match ? `move ${match.afterMoves + 1}` : 'a move';
  return { clue: `Mend this first. It may be why ${move} was refused: ${message}`, rule: undefined, hint: undefined };
}

/** Shows the position in which the student chose that move. */
function showingTurn({ context }: Inquiry, played: PlayedGame, number: number, { match }: Failure): Findings {
  const turn = played.turns.find((one) => one.number === number);
  return turn && match
    ? { picture: context.syllabus.game.draw(turn.before), match: { ...match, afterMoves: number - 1 } }
    : {};
}

/** The games to look at, the shown one first, played again where that tells more of the player's positions. */
async function withClaims(
  inquiry: Inquiry,
  shown: CheckedCase,
): Promise<{ games: PlayedGame[]; chosen?: readonly Claim[]; wasAsked: boolean }> {
  const games = gamesAround(inquiry, shown);
  const [first] = games;
  const wasAsked = shown.made.kind === 'match' && shown.made.position !== undefined;
  const drift = first && wrongClaim(first);
  const followsOwnMove = drift && first.turns.some(({ number }) => number === drift.afterMoves);
  if (!first || !inquiry.mayRun || (wasAsked && !followsOwnMove)) return { games, wasAsked };

  const again = await askAgain(inquiry, shown);
  if (!again) return { games, wasAsked };
  if (wasAsked || !wrongClaim(again.played))
    return { games: [again.played, ...games.slice(1)], chosen: again.chosen, wasAsked: true };
  const others = inquiry.cases.filter((one) => one !== shown && one.result.failure && one.result.game);
  const more = await Promise.all(others.slice(0, MOST_ASKED - 1).map((one) => askAgain(inquiry, one)));
  return { games: [again.played, ...more.flatMap((one) => one?.played ?? [])], chosen: again.chosen, wasAsked: true };
}

/** Undefined if the game went differently this time. */
async function askAgain(
  inquiry: Inquiry,
  one: CheckedCase,
): Promise<{ played: PlayedGame; chosen?: readonly Claim[] } | undefined> {
  const { game: before, moves } = one.result;
  const { replay, claims } = await playAsking(inquiry, one);
  if (!before || replay.moves.map(({ text }) => text).join(' ') !== moves) return undefined;
  const played = playedGame(
    inquiry.context.syllabus.game,
    { ...before, replay, claim: claims?.last },
    inquiry.resources,
  );
  return { played, chosen: claims?.afterChoices };
}
