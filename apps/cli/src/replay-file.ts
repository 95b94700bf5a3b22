import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, parseReplay, playBack, unwrap, type Game, type Playback, type Replay } from '@ludus/core';
import { decodeText, findGames, loadGame, type GamePackage } from '@ludus/runner';

const MAX_BYTES = 50_000_000;

export function saveReplay(file: string, replay: Replay): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(replay)}\n`);
}

export function numbered(file: string, number: number): string {
  const { dir, name, ext } = path.parse(file);
  return path.join(dir, `${name}-${number}${ext}`);
}

/** A match as `--json` gives it. */
export function summarize({ seed, moves, seats }: Replay): object {
  return { seed, moves: moves.map(({ text }) => text), seats };
}

export function readSaved(file: string): string {
  if (statSync(file).size > MAX_BYTES)
    throw new InputError(`${file} is larger than ${MAX_BYTES / 1e6} MB, so it cannot be a replay.`);
  return decodeText(readFileSync(file));
}

/** The game that a saved file names. */
export async function gameOf(file: string, name: string): Promise<{ game: Game; gamePackage: GamePackage }> {
  const gamePackage = findGames('.').find((game) => game.name === name);
  if (!gamePackage)
    throw new InputError(`${file} is a replay of ${JSON.stringify(name)}, and that game is not installed.`);
  return { game: await loadGame(gamePackage), gamePackage };
}

/** Reads a replay, finds its game, and plays it through the rules. */
export async function openReplay(file: string): Promise<{ game: Game; gamePackage: GamePackage; playback: Playback }> {
  const replay = unwrap(parseReplay(readSaved(file)), file);
  const installed = await gameOf(file, replay.game);
  return { ...installed, playback: unwrap(playBack(installed.game, replay), file) };
}
