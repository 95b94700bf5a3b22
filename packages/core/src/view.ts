// What a game's `./view` entry exports as `view`. It runs in the browser, imports only Preact, and knows no rules.

/**
 * `View` is what the game's `observe` gives. `Drawing` is whatever a Preact component returns.
 *
 * The page offers these CSS variables, in light and dark: `--ink`, `--muted`, `--paper`, `--panel`, `--line`,
 * `--accent`, `--danger`, and `--seat-0` to `--seat-7`, each with an `--on-seat-N` for text upon it.
 */
export interface GameView<View = unknown, Drawing = unknown> {
  /** With every class prefixed by the game's name. */
  readonly css: string;
  /** Fills the box that it is given, whatever its shape. The box is a CSS size container. */
  Board(props: BoardProps<View>): Drawing;
  /** One answer to a stage's question. It is drawn twice: with the student's answer, and with a right one. */
  Question?(props: QuestionProps): Drawing;
  /** What has just happened, in a sentence for a screen reader. */
  describe(view: View, names: readonly string[]): string;
  /** A few words for beside a player's name, such as "7 walls". The default is the score. */
  status?(view: View, seat: number): string;
  /** How long the step to this view should take at normal speed. The default is 600. */
  stepMs?(view: View): number;
}

export interface BoardProps<View = unknown> {
  readonly view: View;
  /** The view one move earlier, when the step from there is to be animated. Never with reduced motion. */
  readonly previous?: View;
  /** How long that animation may take. */
  readonly animationMs: number;
  /** By seat. */
  readonly names: readonly string[];
  /** What went wrong in this position. The page says why; the board draws the refused move, if there is one. */
  readonly fault?: { readonly seat: number; readonly attempted?: string };
  /** Present while a person at this screen may act. */
  readonly input?: BoardInput;
}

export interface BoardInput {
  /** The seats that may act from this screen. */
  readonly seats: readonly number[];
  /** A move in notation or, in a game against the clock, whatever its session takes. The page shows any refusal. */
  send(seat: number, text: string): void;
}

export interface QuestionProps {
  readonly name: string;
  readonly args: readonly unknown[];
  /** It fits the question's schema, but may be wrong in any other way. Undefined if there was no answer. */
  readonly answer?: unknown;
}
