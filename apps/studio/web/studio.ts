// What every panel has at hand.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Scene, StudioData } from '../src/wire.js';
import type { ArenaStore } from './arena.js';
import type { Connection } from './connection.js';
import type { Work } from './work/index.js';

/** Something to step through. */
export interface Subject {
  readonly title: string;
  readonly scene: Scene;
  /** Whose limits hold. */
  readonly stage?: number;
  /** In a game that has been played: all its moves, so that the student can go on to the others. */
  readonly allMoves?: readonly string[];
  /** Whether the first call is the one to look at, and not the last. */
  readonly opensAtStart?: boolean;
  /** The functions whose calls are passed over. Without it, that is done only to reach a crash. */
  readonly leaveOut?: readonly string[];
}

export interface Studio {
  readonly data: StudioData;
  readonly connection: Connection;
  readonly work: Work;
  /** Where an arena serves the page. */
  readonly arena?: ArenaStore;
  /** The stage that the student is working on. */
  readonly stage: number;
  check(stage: number): void;
  step(subject: Subject): void;
  /** A name from the game's types, as the student's language spells it. */
  spell(name: string): string;
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export function useStudio(): Studio {
  return useContext(StudioContext) as Studio;
}

/** As the runner names it. */
export function runnerLanguage({ project: { language } }: StudioData): string {
  return language === 'ts' || language === 'js' ? 'javascript' : language;
}

/** Short enough to type again. */
export function newSeed(): string {
  return String(1000 + Math.floor(Math.random() * 9000));
}
