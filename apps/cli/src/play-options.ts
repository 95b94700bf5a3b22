import { existsSync } from 'node:fs';
import type { OptionText, Replay } from '@ludus/core';
import type { SiteOptions } from './browser.js';
import { commandLine } from './terminal.js';
import type { RunOptions, Workspace } from './workspace.js';

export interface PlayOptions extends RunOptions, SiteOptions {
  readonly watch?: boolean;
  readonly clientPort?: number;
  readonly slowdown?: number;
  readonly games: number;
  readonly seed?: string;
  readonly set?: OptionText;
  readonly rotate?: boolean;
  readonly replay?: string;
}

/** A person, or a client of the game's server. A folder that is called "client" is a player like any other. */
export function isLive(name: string): name is 'human' | 'client' {
  return name === 'human' || (name === 'client' && !existsSync(name));
}

/** The command that repeats a game. */
export function playAgain({ gameArgs }: Workspace, { seats, seed }: Replay, { set = {}, moveMs }: PlayOptions): string {
  const settings = Object.entries(set).flatMap(([key, value]) => ['--set', `${key}=${value}`]);
  const limit = moveMs === undefined ? [] : ['--move-ms', String(moveMs)];
  return commandLine('play', ...seats.map(({ player }) => player), ...gameArgs, '--seed', seed, ...settings, ...limit);
}
