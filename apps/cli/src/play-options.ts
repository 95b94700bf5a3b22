import { existsSync } from 'node:fs';
import type { OptionText } from '@ludus/core';
import type { SiteOptions } from './browser.js';
import type { RunOptions } from './workspace.js';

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
