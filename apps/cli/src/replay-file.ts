import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, parseReplay, playBack, unwrap, type Game, type Playback, type Replay } from '@ludus/core';
import { decodeText, findGames, loadGame, type GamePackage } from '@ludus/runner';

const MAX_BYTES = 50_000_000;

export function saveReplay(file: string, replay: Replay): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(replay)}\n`);
}

/** Reads a replay, finds its game, and plays it through the rules. */
export async function openReplay(file: string): Promise<{ game: Game; gamePackage: GamePackage; playback: Playback }> {
  if (statSync(file).size > MAX_BYTES)
    throw new InputError(`${file} is larger than ${MAX_BYTES / 1e6} MB, so it cannot be a replay.`);
  const replay = unwrap(parseReplay(decodeText(readFileSync(file))), file);
  const gamePackage = findGames('.').find(({ name }) => name === replay.game);
  if (!gamePackage)
    throw new InputError(`${file} is a replay of ${JSON.stringify(replay.game)}, and that game is not installed.`);
  const game = await loadGame(gamePackage);
  return { game, gamePackage, playback: unwrap(playBack(game, replay), file) };
}
