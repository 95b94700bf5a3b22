/** How to speak to a student who writes in one language. */
export interface Dialect {
  /** How this language writes a function that TypeScript calls `shortestPath`. */
  spell(name: string): string;
  /** What to try when a function is missing, when the player waits for ever, or for an exception's message. */
  hint(problem: 'missing-function' | 'asleep' | 'exception', detail: string): string | undefined;
}
