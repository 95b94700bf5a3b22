// Commander is CommonJS. To `import` it, Node would first scan it for its exports, which `--help` can feel.
import { createRequire } from 'node:module';
import type * as commander from 'commander';

const loaded = createRequire(import.meta.url)('commander') as typeof commander;

export const Command: typeof commander.Command = loaded.Command;
export const CommanderError: typeof commander.CommanderError = loaded.CommanderError;
export const InvalidArgumentError: typeof commander.InvalidArgumentError = loaded.InvalidArgumentError;
export const Option: typeof commander.Option = loaded.Option;
export type Command = commander.Command;
export type Option = commander.Option;
