// A look back at a lost game: how it stood after each move, and where it turned.
import type { Game, GameTypes } from '../game.js';
import { playMove } from '../match/referee.js';
import { seatPlayer } from '../match/seat.js';
import { openServices } from '../match/services.js';
import { shorten } from '../words.js';
import type { Coach, PlayedGame, Turn } from './tutor.js';

/** The student's moves that the bot is asked about: so many up to the last time that they were on course, and after. */
const TURNS_BEFORE = 4;
const TURNS_AFTER = 3;

export interface Review {
  /** What the curve counts. */
  readonly scale: string;
  /** At the start, and after each move. Zero or more is on course. */
  readonly curve: readonly number[];
  /** The student's move that cost most, around the time when the game was lost for good. */
  readonly turn?: { readonly number: number; readonly message: string };
}

export async function reviewGame<T extends GameTypes>(
  game: Game<T>,
  played: PlayedGame<T>,
): Promise<Review | undefined> {
  const coach = game.tutor?.coach;
  const { playback, seat, turns } = played;
  if (coach?.lead(playback.start, seat) === undefined) return undefined;
  const leadIn = (state: T['state']): number => Math.round(10 * (coach.lead(state, seat) ?? 0)) / 10 || 0;
  const curve = [playback.start, ...playback.steps.map(({ state }) => state)].map(leadIn);
  const lastGood = curve.findLastIndex((lead) => lead >= 0);
  const near = [
    ...turns.filter(({ number }) => number <= lastGood).slice(-TURNS_BEFORE),
    ...turns.filter(({ number }) => number > lastGood).slice(0, TURNS_AFTER),
  ];

  let worst: { turn: Turn<T>; better: string; lead: number; loss: number } | undefined;
  for (const turn of near) {
    const step = playMove(game, turn.before, await botMove(game, coach, played, turn));
    if (!step.ok) continue;
    const lead = leadIn(step.value.state);
    const loss = lead - leadIn(turn.after);
    if (loss > (worst?.loss ?? 0)) worst = { turn, better: step.value.text, lead, loss };
  }
  if (!worst) return { scale: coach.scale, curve };
  const { turn, better, lead } = worst;
  const opening = lastGood < 0 ? `You lost ground at move ${turn.number}` : `The game turned at move ${turn.number}`;
  const message =
    `${opening}, where you played ${shorten(game.formatMove(turn.move), 80)}. The ${coach.bot ?? 'basic'} bot would have played ${shorten(better, 80)}. ` +
    `${coach.scale}: ${leadIn(turn.after)} after your move, and ${lead} after the bot's.`;
  return { scale: coach.scale, curve, turn: { number: turn.number, message } };
}

/** What the coach's bot would do in the student's place. */
async function botMove<T extends GameTypes>(
  game: Game<T>,
  { bot = 'basic' }: Coach<T>,
  { playback: { start, steps, replay }, seat, resources }: PlayedGame<T>,
  { number }: Turn<T>,
): Promise<unknown> {
  const player = seatPlayer(game.bots[bot](resources), game.schemas, true);
  const setup = { seat, players: replay.seats.length, seed: 0, ...game.setup(start, seat) };
  await player.init(setup, openServices(game, start, seat, {}));
  return (await player.move(steps.slice(0, number - 1).flatMap(({ updates }) => updates))).value;
}
