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
  /** Lets the studio light up a player's variables. Undefined for a picture that has no board. */
  spots?(picture: Picture<View>): Spots | undefined;
  /** By question: the ways to change its arguments by picking a spot. */
  readonly setUp?: Readonly<Record<string, readonly SetUpTool[]>>;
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
  /** Asks for the marks that `Spots` describes, on this seat's board. The box is small, so leave out what can go. */
  readonly marksSpots?: { readonly seat: number };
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
  /** Asks for the marks that `Spots` describes. An answer that is missing is then still to come. */
  readonly marksSpots?: boolean;
}

/** What is drawn while a player is at work. */
export type Picture<View = unknown> =
  | { readonly kind: 'question'; readonly name: string; readonly args: readonly unknown[]; readonly answer?: unknown }
  | { readonly kind: 'match'; readonly view: View; readonly names: readonly string[]; readonly seat: number };

/**
 * A spot is a place in a picture, marked by an element with a `data-spot`, which the studio measures and draws over. A
 * cell's spot is its row and column, as in `4,1`. Any other, such as a slot for a wall, has a name without a comma.
 */
export interface Spots {
  readonly rows: number;
  readonly columns: number;
  /** Whether a bare pair is most likely `(column, row)`. */
  readonly isColumnFirst?: boolean;
  /** Whether a path may step diagonally. */
  readonly hasDiagonals?: boolean;
  /** The fields of records that a player may hold in variables of those names or, from three up, in a tuple. */
  readonly records?: readonly (readonly string[])[];
  /** What a person calls a spot. The default is the spot itself. */
  nameOf?(spot: string): string;
  /**
   * What one of the game's own values means. `value` is plain data that a player made, and may be anything. `name` is
   * that of the variable or field that holds it, in snake_case. Undefined leaves it to the studio, which knows cells and
   * collections. No spots means that it is not to be lit.
   */
  read?(value: unknown, name: string): SpotMeaning | undefined;
  /** Whether a call that holds this value is at work on another board, such as an opponent's. */
  isElsewhere?(value: unknown): boolean;
}

export interface SpotMeaning {
  readonly spots: readonly string[];
  /** Whether a line joins them, in order. */
  readonly isPath?: boolean;
}

export interface SetUpTool {
  /** A word or two, for its button. */
  readonly label: string;
  /** What picking a spot does, in a sentence. */
  readonly hint: string;
  /** What a person chooses from first, such as a letter. */
  readonly choices?: readonly string[];
  /** Those that can be picked. */
  spots(args: readonly unknown[]): readonly string[];
  /** The new arguments, or a sentence that says why not. `choice` is empty for a tool that has no choices. */
  apply(args: readonly unknown[], spot: string, choice: string): readonly unknown[] | string;
}
