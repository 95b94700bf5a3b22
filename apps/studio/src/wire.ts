// What the page is given, and what it and its engine say to each other. All of it is JSON.
import type { BotChoice, Fault, OptionText } from '@ludus/core';
import type { Failure, FirstFailure, StageResult } from '@ludus/grading/check';
import type { Frame, MatchFrames, ToBrowser } from '@ludus/viewer/portable';
import type { Files, Place, Problem, Project, Store } from './project.js';

export interface StudioData {
  readonly project: Project;
  /** The course's, or else the game's. */
  readonly title: string;
  readonly version: string;
  /** A few letters that differ when the course has changed. */
  readonly edition: string;
  /** Set under `ludus studio`: the folder that is being edited. */
  readonly folder?: string;
  /** Set where an arena serves it: the path of the course there. */
  readonly arena?: string;
  readonly game: {
    readonly title: string;
    readonly notation: string;
    readonly playerCounts: readonly number[];
    /** False where the work is a referee. */
    readonly hasPlayer: boolean;
    readonly hasScaledBot: boolean;
  };
  readonly stages: readonly StageFacts[];
  /** Each as HTML that runs nothing and fetches nothing. */
  readonly handouts: readonly { readonly name: string; readonly title: string; readonly html: string }[];
}

export interface StageFacts {
  readonly number: number;
  readonly title: string;
  readonly points: number;
  /** Its handout's name. */
  readonly handout?: string;
  /** A game like those that it is checked in, if it has any. */
  readonly table?: { readonly players: number; readonly options: OptionText };
}

export interface Checked {
  /** `isOwn` marks the student's own cases, which follow the stage's. */
  readonly results: readonly {
    readonly result: StageResult;
    readonly isOwn: boolean;
    readonly remarks: readonly string[];
    readonly first?: FirstFailure;
  }[];
  readonly warnings: readonly string[];
}

/** A game as far as it has been played. */
export interface GameSoFar {
  readonly players: number;
  readonly seed: string;
  readonly options: OptionText;
  readonly moves: readonly string[];
}

export interface QuestionScene {
  readonly kind: 'question';
  readonly name: string;
  readonly args: readonly unknown[];
  readonly seed: string;
}

export interface MatchScene extends GameSoFar {
  readonly kind: 'match';
  /** The player's. */
  readonly seat: number;
  /** Whether the player chose its own earlier moves, and so is asked for each of them again. */
  readonly isReplay: boolean;
  /** Whether `position` is asked after every move, as some stages do. */
  readonly asksPosition: boolean;
}

/** Something to put to a fresh player. */
export type Scene = QuestionScene | MatchScene;

export interface Trial {
  readonly scene: Scene;
  /** Whose limits hold. */
  readonly stage?: number;
  readonly record?: boolean;
  /** The functions whose calls the recording passes over. */
  readonly leaveOut?: readonly string[];
  /** A line of code to run in the scene, in place of the player's function. */
  readonly line?: string;
}

export interface TrialResult {
  /** What was called, in order. With `record`, each has a text for `readRecording`. */
  readonly calls: readonly { readonly name: string; readonly recording?: string }[];
  /** The game's notation for some of the values in those, by the JSON of their fields. */
  readonly notations: Readonly<Record<string, string>>;
  readonly fault?: Fault;
  readonly output: string;
  /** Only one of the right shape. */
  readonly answer?: unknown;
  readonly answerText?: string;
  /** What a line gave, as a text for `readValues`. */
  readonly lineValues?: string;
  /** Where the game can tell. */
  readonly verdict?: { readonly passed: boolean; readonly message: string; readonly expectedText?: string };
  /** In a match: how many moves had been played, which is fewer than asked for if the player went wrong before. */
  readonly afterMoves?: number;
  /** In a match: the position then, as the player's seat sees it, and the one after its move. */
  readonly frame?: Frame;
  readonly nextFrame?: Frame;
  /** In a match: the first of its earlier moves, from 1, that the player now chose differently. */
  readonly differsAt?: number;
}

export interface Replayed {
  readonly film: MatchFrames;
  /** With all the moves. */
  readonly scene: MatchScene;
}

export interface OpenedCase {
  readonly title: string;
  readonly question?: QuestionScene;
  readonly match?: Replayed;
}

/** `player` is the student's code, and `human` the student. */
export type Seating = 'player' | 'human' | BotChoice;

export interface TableSettings {
  readonly seats: readonly Seating[];
  readonly seed: string;
  /** In place of the course's. */
  readonly options?: OptionText;
}

/** `played` has the moves as the rules took them, once they are no secret. */
export type TableEvent = ToBrowser | { readonly type: 'played'; readonly game: GameSoFar };

/** What goes wrong is thrown as this, with words for the student. */
export interface EngineError {
  readonly message: string;
  readonly place?: Place;
  /** The student pressed Stop. */
  readonly isStopped?: boolean;
}

/** What the page may ask for. */
export interface Engine {
  /** Answers at once. */
  ping(): Promise<void>;
  /** Once players can be run: what runs them, such as "Python 3.14". */
  ready(): Promise<string>;
  problems(files: Files): Promise<readonly Problem[]>;
  check(files: Files, stage: number): Promise<Checked>;
  cases(stage: number): Promise<readonly { readonly number: number; readonly title: string }[]>;
  openCase(files: Files, stage: number, number: number): Promise<OpenedCase>;
  replay(stage: number, failure: Pick<Failure, 'case'> & Required<Pick<Failure, 'match'>>): Promise<Replayed>;
  /** The arguments of one of the practice cases that ask this question. */
  example(name: string, index: number): Promise<readonly unknown[] | null>;
  writeArguments(name: string, args: readonly unknown[]): Promise<readonly string[]>;
  readArguments(name: string, texts: readonly string[]): Promise<readonly unknown[]>;
  /** Without `options`, the course's hold. A move that the rules refuse is thrown. */
  position(game: Omit<GameSoFar, 'options'>): Promise<{ readonly game: GameSoFar; readonly frame: Frame }>;
  trial(files: Files, trial: Trial): Promise<TrialResult>;
  /** Ends any earlier game, and resolves when this one is over. */
  play(files: Files, table: TableSettings): Promise<void>;
  input(seat: number, text: string): Promise<void>;
  /** What goes into the zip, in base 64. */
  handIn(files: Files): Promise<Files>;
  /** Ends all that runs the student's code, but for a game. */
  stop(): Promise<void>;
}

/** What `ludus studio` adds. */
export type LocalEngine = Engine & Store;

/** What the engine may tell the page. */
export interface PageEvents {
  onProgress(done: number, total: number): void;
  onTable(event: TableEvent): void;
  /** Under `ludus studio`: something else has changed the folder. */
  onFolder(): void;
}
