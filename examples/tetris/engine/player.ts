// A Tetris referee that passes all four stages of the engine track.
import type { Move, Position } from '@ludus/tetris';
import type { Start, Status } from './engine.js';
import { Referee } from './referee.js';

export { pieces } from './shapes.js';

/** The position at the start, and after each move. */
export function positions(start: Start, moves: Move[]): Position[] {
  const referee = new Referee(start);
  const answers = [referee.position()];
  for (const move of moves) {
    referee.play(move);
    answers.push(referee.position());
  }
  return answers;
}

/** The moves in tries[n] are judged after n moves. */
export function verdicts(start: Start, moves: Move[], tries: Move[][]): boolean[][] {
  const referee = new Referee(start);
  const answers = [tries[0].map((tried) => referee.isLegal(tried))];
  for (const move of moves) {
    referee.play(move);
    answers.push(tries[answers.length].map((tried) => referee.isLegal(tried)));
  }
  return answers;
}

/** The status at the start, and after each move. */
export function statuses(start: Start, moves: Move[]): Status[] {
  const referee = new Referee(start);
  const answers = [referee.status()];
  for (const move of moves) {
    referee.play(move);
    answers.push(referee.status());
  }
  return answers;
}
