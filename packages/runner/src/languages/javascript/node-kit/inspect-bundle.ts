import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import path from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { types } from 'node:util';
import { getHeapStatistics } from 'node:v8';
import type * as Acorn from '#acorn';
import type { Inspection as Limits } from '../../../portable/protocol.js';
import { Inspection } from '../../../portable/script-kit/inspection.js';
import { STEPS } from '../../../portable/script-kit/instrument.js';
import type { StopKind } from '../../../portable/script-kit/steps.js';
import { originOf } from './origin.js';

/** Undefined if the bundle cannot be parsed. It then runs as it is, and there is nothing to tell. */
export async function inspectBundle(
  file: string,
  limits: Limits,
  stop: (kind: StopKind) => never,
): Promise<Inspection | undefined> {
  const beside = (name: string): string => path.join(path.dirname(file), name);
  const { parse } = (await import(pathToFileURL(beside('acorn.mjs')).href)) as typeof Acorn;
  const map = new SourceMap(JSON.parse(readFileSync(beside('player.map'), 'utf8')) as SourceMapPayload);
  const code = readFileSync(file, 'utf8');
  try {
    const sourceType = file.endsWith('.mjs') ? 'module' : 'commonjs';
    const program = parse(code, { ecmaVersion: 'latest', sourceType, preserveParens: true });
    const inspection = new Inspection(
      Inspection.rewrite({ file, code, program, originOf: (at) => originOf(map, at) }),
      {
        ...{ limits, stop, cpuMs, memoryMb },
        isProxy: types.isProxy,
      },
    );
    Object.defineProperty(globalThis, STEPS, { value: inspection.steps });
    return inspection;
  } catch {
    return undefined;
  }
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function memoryMb(): number {
  const heap = getHeapStatistics();
  return (heap.used_heap_size + heap.external_memory) / 2 ** 20;
}
