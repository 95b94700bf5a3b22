// What a Python player needs of the machine, found before it is run.
import path from 'node:path';
import { InputError } from '@ludus/core';
import { versionWarning, type PythonSurvey } from '../../portable/python-survey.js';
import { runCompiler } from '../../system/compiler.js';
import { decodeText } from '../../system/text.js';
import type { BuildContext, Source } from '../language.js';
import { kitFiles } from './kit.js';
import { installPackage, moduleOf, packageProblem } from './packages.js';
import { findPython, minorOf, type Python } from './runtime.js';

const LIMITS = { cpuSeconds: 10, memoryMb: 300 };
/** Python takes a hundred times as much memory to read code. */
const MAX_BYTES = 2_000_000;

/** Throws if the player imports a package that the course allows and this machine lacks, even inside a `try`. */
export async function requirePackages(python: Python, context: BuildContext): Promise<void> {
  const { source, imports = [] } = context;
  const code = codeOf(source);
  for (const name of imports) {
    const module = moduleOf(name);
    if (module === undefined) continue;
    const beside = path.posix.join(path.posix.dirname(source.entry), module);
    if ([module, beside].some((stem) => source.files.has(`${stem}.py`) || source.files.has(`${stem}/__init__.py`)))
      continue;
    if (!code.some(([, bytes]) => new RegExp(`\\b${module}\\b`, 'i').test(decodeText(bytes)))) continue;
    const problem = await packageProblem(python, module, context);
    if (problem === undefined) continue;
    // Code that cannot be surveyed gets the benefit of the doubt.
    if ((await survey(python, source))?.imported.includes(module) ?? true)
      throw new InputError(
        `This player imports ${name}, which the course allows, but ${problem}. ${installPackage(python, name, context)}`,
      );
  }
}

/** For a student whose own Python is newer than the course's, and so runs what the grader's will refuse. */
export async function versionWarnings(python: Python, source: Source, wanted: string | undefined): Promise<string[]> {
  if (wanted === undefined || minorOf(python.version) <= minorOf(wanted)) return [];
  const { needs = [] } = (await survey(python, source, minorOf(wanted))) ?? {};
  return needs.map((need) => versionWarning(need, wanted));
}

/** What an editor should underline in a Python player's files. It runs none of them. */
export async function surveyPython(
  source: Pick<Source, 'files' | 'entry'>,
  wanted: string | undefined,
): Promise<PythonSurvey | undefined> {
  return survey(findPython(wanted), source, wanted === undefined ? undefined : minorOf(wanted), true);
}

function codeOf({ files, entry }: Pick<Source, 'files' | 'entry'>): [string, Uint8Array][] {
  return [...files].filter(([name]) => name === entry || name.endsWith('.py'));
}

async function survey(
  python: Python,
  source: Pick<Source, 'files' | 'entry'>,
  minor?: number,
  withMistakes = false,
): Promise<PythonSurvey | undefined> {
  const code = codeOf(source);
  if (code.reduce((sum, [, { length }]) => sum + length, 0) > MAX_BYTES) return undefined;
  const texts = Object.fromEntries(code.map(([name, bytes]) => [name, decodeText(bytes)]));
  const { status, printed } = await runCompiler({
    argv: [python.path, '-I', '-S', '-c', ...Object.values(kitFiles(['survey.py']))],
    cwd: path.dirname(python.path),
    input: JSON.stringify({ entry: source.entry, texts, minor: minor ?? null, with_mistakes: withMistakes }),
    limits: LIMITS,
  });
  return status === 0 && printed.trimEnd().endsWith('}') ? (JSON.parse(printed) as PythonSurvey) : undefined;
}
