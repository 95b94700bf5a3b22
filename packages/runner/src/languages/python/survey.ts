// What a Python player needs of the machine, found before it is run.
import path from 'node:path';
import { InputError } from '@ludus/core';
import { runCompiler } from '../../system/compiler.js';
import { decodeText } from '../../system/text.js';
import type { BuildContext, Source } from '../language.js';
import { kitFiles } from './kit.js';
import { installPackage, moduleOf, packageProblem } from './packages.js';
import { minorOf, type Python } from './runtime.js';

const LIMITS = { cpuSeconds: 10, memoryMb: 300 };
/** Python takes a hundred times as much memory to read code. */
const MAX_BYTES = 2_000_000;

interface Survey {
  /** Top-level modules, in lower case. */
  readonly imported: readonly string[];
  readonly needs: readonly { file: string; line: number; what: string; minor: number }[];
}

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
  return needs.map(
    ({ file, line, what, minor }) =>
      `Line ${line} of ${file} uses ${what} from Python 3.${minor}, and this course has Python ${wanted}. It works on this computer, but can fail when it is graded. Write it in a way that Python ${wanted} knows.`,
  );
}

function codeOf({ files, entry }: Source): [string, Uint8Array][] {
  return [...files].filter(([name]) => name === entry || name.endsWith('.py'));
}

async function survey(python: Python, source: Source, minor?: number): Promise<Survey | undefined> {
  const code = codeOf(source);
  if (code.reduce((sum, [, { length }]) => sum + length, 0) > MAX_BYTES) return undefined;
  const texts = Object.fromEntries(code.map(([name, bytes]) => [name, decodeText(bytes)]));
  const { status, printed } = await runCompiler({
    argv: [python.path, '-I', '-S', '-c', ...Object.values(kitFiles(['survey.py']))],
    cwd: path.dirname(python.path),
    input: JSON.stringify({ entry: source.entry, texts, minor: minor ?? null }),
    limits: LIMITS,
  });
  return status === 0 && printed.trimEnd().endsWith('}') ? (JSON.parse(printed) as Survey) : undefined;
}
