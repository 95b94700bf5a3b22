// What javac printed, as a fault for the student or a failure of ours.
import { InputError, shorten } from '@ludus/core';
import { StartFailure } from '../../portable/types.js';
import { machineFailure, type CompilerRun } from '../../system/compiler.js';
import { lineOf } from '../../system/text.js';
import { compileHint } from './hints.js';
import { javaShortfall, majorOf, type Java } from './runtime.js';
import type { Unit } from './sources.js';
import { newerFeature } from './versions.js';

const ERROR = /^staged[\\/](.+\.java):(\d+): error: (.*)((?:\r?\n(?!staged|\d+ err).*)*)/gm;
/** javac reports these at a line of the student's, like any mistake. */
const MACHINE_ERROR =
  /^(staged\S+ )?error: error (while writing|reading) (?!.*File name too long)|^ +(unable to access file|bad class file: )/m;

export interface Target {
  readonly java: Java;
  /** The course's version, if it names one. */
  readonly wanted?: number;
  /** Someone else's code, whose author may have the course's Java though this machine has not. */
  readonly isForeign: boolean;
}

/** What javac ran out of, where the code is what took it. */
export function lackOf({ excess, signal, printed }: CompilerRun): 'time' | 'memory' | undefined {
  if (excess === 'time' || excess === 'memory') return excess;
  const isOut = /^java\.lang\.(StackOverflowError|OutOfMemoryError: (Java heap|GC overhead|Re))/m.test(printed);
  return isOut && !signal ? 'memory' : undefined;
}

/** Whether javac came to its own end, and found mistakes in the code. */
export function foundMistakes({ status, printed }: CompilerRun): boolean {
  return status === 1 && printed.search(ERROR) >= 0 && !MACHINE_ERROR.test(printed);
}

export function tooMuch(lack: 'time' | 'memory'): StartFailure {
  return new StartFailure({
    code: 'compile-error',
    message: `Your code cannot be compiled: Java's compiler ran out of ${lack}.`,
    hint: 'Look for a huge expression or table, and move its data to a file.',
  });
}

/** Only the first error: the rest often follow from it. `needsNewer` if the code compiles as this machine's own Java. */
export function explain(run: CompilerRun, units: readonly Unit[], target: Target, needsNewer: boolean): Error {
  const [first, ...others] = run.printed.matchAll(ERROR);
  if (!first) return machineFailure("Java's compiler", run);
  const [, staged = '', number, summary = '', rest = ''] = first;
  const unit = units.find(({ proper }) => proper === staged.replaceAll('\\', '/'));
  const line = Number(number);
  const lines = rest.split('\n').map((text) => text.trim().replace(/\s+/g, ' '));
  const all = lines.includes('^') ? lines.slice(lines.indexOf('^') + 1) : [];
  const sentence = (details: string[]): string => [summary, ...details].join('; ').replace('symbol; symbol:', 'the');
  const text = shorten(sentence(all.filter((detail) => !/^($|location:|Note:|where )/.test(detail)).slice(0, 3)), 400);
  const source = shorten(lineOf(unit?.text ?? '', line)?.trim() ?? '', 160);
  const trace = unit ? [{ file: unit.file, line, source }] : [];

  const { java, wanted, isForeign } = target;
  const release = Math.min(wanted ?? Infinity, majorOf(java));
  const feature = newerFeature(sentence(all).slice(0, 1000), source, release);
  const needs = feature && `uses ${feature.name}, which needs Java ${feature.version}`;
  const isBeyondCourse = wanted !== undefined && (feature ? feature.version > wanted : needsNewer);
  const shortfall = isBeyondCourse ? undefined : javaShortfall(java, wanted);
  if (shortfall && (isForeign || feature))
    return new InputError(
      `Line ${line} of ${unit?.file ?? staged} ${needs ?? `does not compile here (${text}), but may with a newer Java`}. ${shortfall}`,
    );
  if (feature || needsNewer) {
    const [owner, version] = wanted === undefined ? ['this machine', release] : ['this course', wanted];
    return new StartFailure({
      code: 'compile-error',
      message: `Your code ${needs ?? `needs a newer Java (${text})`}, and ${owner} has Java ${version}.`,
      hint: `Write this line in a way that Java ${version} knows.`,
      trace,
    });
  }
  const more = others.length === 0 ? '' : ' There are more errors after this one, and they may go away with it.';
  const hint = [compileHint(text), shortfall && `If the line is right, it may need a newer Java. ${shortfall}`];
  return new StartFailure({
    code: 'compile-error',
    message: `Your code cannot be compiled: ${text}.${more}`,
    hint: hint.filter(Boolean).join(' ') || undefined,
    trace,
  });
}
