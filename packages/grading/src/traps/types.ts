export interface Place {
  readonly file: string;
  readonly line: number;
}

/** How a stage went wrong. A trace has its innermost frame first, and may be empty. */
export type Symptom =
  /** A wrong answer, a wrong position, an illegal move or missed words. */
  | { readonly kind: 'wrong-answer' }
  /** The function returned None, undefined or null. */
  | { readonly kind: 'no-answer' }
  /** Legal, but lost or did not finish. */
  | { readonly kind: 'weak-play' }
  /** Right when fresh, and wrong when the same loaded player is asked again. */
  | { readonly kind: 'leak' }
  /** Right, but this line ran hundreds of times too often. */
  | { readonly kind: 'wasted-work'; readonly at: Place }
  | { readonly kind: 'hang' | 'memory' | 'recursion'; readonly trace: readonly Place[] }
  /** The message holds the exception's text. */
  | { readonly kind: 'crash'; readonly message: string; readonly trace: readonly Place[] };

export interface Trap extends Place {
  /** The stable id of the kind of mistake, which is the same in every language. */
  readonly cause: string;
  /** For the instructor's list of causes. */
  readonly title: string;
  /** The line, trimmed. */
  readonly source: string;
  /** What the code really does, and how to mend it. It has code in backticks, and names no file or line. */
  readonly message: string;
  /** The code is wrong whenever it runs, and fits the symptom. If not, name it only when other evidence agrees. */
  readonly isSure: boolean;
}

export interface LoopPlace extends Place {
  readonly source: string;
  /** The index in the trace. */
  readonly frame: number;
}

export interface Traps {
  /**
   * Those that can explain the symptom, in code that these functions can reach, the likeliest first. The functions are
   * spelt as in TypeScript. No trap is in a file that the course provided.
   */
  explaining(symptom: Symptom, functions: readonly string[]): Trap[];
  /** The loop that a stopped player was in: the innermost open-ended one in any frame, or else the outermost. */
  loopAround(trace: readonly Place[]): LoopPlace | undefined;
}
