import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gameEntry } from '../games.js';
import type { GamePackage } from '../portable/types.js';
import { hashSource } from './source.js';

/**
 * SHA-256 of a game's built code: its rules, bots, checkers and testers, what players import, and every file of its own that
 * those import. It tells an edited game from the original, where their version numbers are the same.
 */
export async function hashGame(game: GamePackage): Promise<string> {
  const { parse } = await import('es-module-lexer');
  const files = new Map<string, Buffer>();
  const pending = new Set(['./game', '.', './tools'].flatMap((entry) => gameEntry(game, entry) ?? []));
  for (const file of pending) {
    const content = readFileSync(file);
    files.set(path.relative(game.directory, file).split(path.sep).join('/'), content);
    const [imports] = /\.m?js$/.test(file) ? parse(content.toString()) : [[]];
    for (const { specifier } of imports) {
      // A name that is worked out at run time leads to no one file.
      const target = specifier?.startsWith('.') ? path.resolve(path.dirname(file), specifier) : undefined;
      if (target !== undefined && existsSync(target)) pending.add(target);
    }
  }
  return hashSource(files);
}
