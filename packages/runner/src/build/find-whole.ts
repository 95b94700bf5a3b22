// Which of a folder's files is the main one of a whole program. A player may lie beside it.
import path from 'node:path';
import { listOf } from '@ludus/core';
import { StartFailure } from '../portable/types.js';

const PLAYER = /^(player|bot)\.\w+$/i;
const MAIN = /\bvoid\s{1,100}main\s{0,100}\(|\b__main__\b/;

/** The file that names the command of a whole program, where ludus-player.json is taken by a player. */
export function manifestOf(whole: string): string {
  return `ludus-${whole}.json`;
}

export function isPlayerFile(file: string): boolean {
  return PLAYER.test(path.posix.basename(file));
}

/** The guesses at the main file among the files of `code`, the best first. */
export function wholeGuesses(
  whole: string,
  code: readonly string[],
  textOf: (file: string) => string,
): (() => readonly string[])[] {
  const named = (isIt: (name: string, stem: string) => boolean): string[] =>
    code.filter((file) => {
      const { base, name } = path.posix.parse(file.toLowerCase());
      return isIt(base, name);
    });
  const hasMain = (file: string): boolean => MAIN.test(textOf(file));
  // In Java, Client may be a class that Main uses.
  const canStart = (file: string): boolean => !/\.java$/i.test(file) || hasMain(file);
  const hasPlayer = code.some(isPlayerFile);
  return [
    () => named((name) => name === manifestOf(whole)),
    () => named((_, stem) => stem === whole).filter(canStart),
    () => named((name) => name === 'ludus-player.json'),
    () => named((_, stem) => stem.endsWith(whole)).filter(canStart),
    () => named((_, stem) => stem === 'main').filter(canStart),
    () => (hasPlayer ? [] : code.filter(hasMain)),
    () => named((_, stem) => stem === whole),
    () => (hasPlayer ? [] : code),
  ];
}

export function noWhole(whole: string, message: string): StartFailure {
  const names = [`${whole.charAt(0).toUpperCase()}${whole.slice(1)}.java`, `${whole}.py`, `${whole}.js`, `${whole}.ts`];
  return new StartFailure({
    code: 'no-player',
    message,
    hint: `Call your ${whole}'s main file ${listOf(names, 'or')}.`,
  });
}
