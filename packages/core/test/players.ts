import type { Player, Reply, Seat } from '../src/index.js';

/** Gives the answers in turn, and then the last one for ever. They need not be moves. */
export function scripted(...answers: unknown[]): Player<unknown, never, unknown> {
  let asked = 0;
  return { init() {}, update() {}, move: () => answers[Math.min(asked++, answers.length - 1)] as string };
}

/** Stands for a player in another process, which gives the same reply to every request for a move. */
export function hosted(reply: Reply, overrides: Partial<Seat> = {}): { name: string; seat: Seat } {
  const quiet = async (): Promise<Reply> => ({});
  return {
    name: 'hosted',
    seat: { init: quiet, move: async () => reply, answers: () => false, ask: quiet, end: quiet, ...overrides },
  };
}

export function crash(): never {
  throw new Error('oops');
}
