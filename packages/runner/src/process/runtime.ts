import { readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Language, Launch } from '../languages/language.js';
import { MAX_FRAMES } from '../portable/protocol.js';
import type { Runtime } from '../portable/transport.js';
import type { Program } from '../portable/types.js';
import { decodeText, lineOf } from '../system/text.js';
import { HAS_CPU_CLOCK } from '../system/usage.js';

export function runtimeOf(program: Program, language: Language, launch: Launch): Runtime {
  const { entry } = program;
  const usual = language.playerFiles.find((name) => path.extname(name) === path.extname(entry));
  return {
    dialect: language,
    ...(usual && !/(^|\/)(ludus-)?player\.\w+$/i.test(entry) && { unusualEntry: { file: entry, usual } }),
    clock: HAS_CPU_CLOCK ? 'cpu' : 'wall',
    overhead: { memoryMb: launch.overheadMb, processes: launch.extraProcesses ?? 0 },
    locate: (frames, printed) =>
      language.locate?.(program, frames, printed) ?? { frames, isWhole: frames.length < MAX_FRAMES },
    sourceLine: (file, line) => sourceLine(program, file, line),
  };
}

function sourceLine(program: Program, file: string, line: number): string | undefined {
  try {
    const root = realpathSync(path.join(program.directory, 'source'));
    const full = realpathSync(path.resolve(root, file));
    if (!full.startsWith(root + path.sep) || !statSync(full).isFile()) return undefined;
    return lineOf(decodeText(readFileSync(full)), line);
  } catch {
    return undefined;
  }
}
