// What a course needs of the machine that grades it.
import { isBuiltin } from 'node:module';
import { isInputError } from '@ludus/core';
import { findJava, javaShortfall } from '../languages/java/runtime.js';
import { hasNodePackage, packageOf } from '../languages/javascript/packages.js';
import { installPackage, moduleOf, packageProblem } from '../languages/python/packages.js';
import { findPython, newerPython, pythonShortfall, type Python } from '../languages/python/runtime.js';
import type { BuildSettings } from './program.js';

export interface Needs extends Pick<BuildSettings, 'game' | 'imports' | 'runtimes' | 'sandbox' | 'account'> {
  /** The names of the files that were handed in, which show what languages are in use. Without them, any may be. */
  readonly files?: readonly string[];
}

/** Each runtime that is missing or will not do for the course's, and each allowed package that is missing, with its cure. */
export async function unmetNeeds(needs: Needs): Promise<string[]> {
  const { game, imports = [], runtimes = {}, files, sandbox = false, account } = needs;
  const uses = (ending: RegExp): boolean => files?.some((file) => ending.test(file)) ?? false;
  const mayUse = (ending: RegExp): boolean => files === undefined || uses(ending);
  const problems: (string | undefined)[] = [];
  const find = <Found>(look: () => Found): Found | undefined => {
    try {
      return look();
    } catch (error) {
      if (!isInputError(error)) throw error;
      return void problems.push((error as Error).message);
    }
  };
  const java = runtimes.java !== undefined || uses(/\.java$/i) ? find(findJava) : undefined;
  if (java) problems.push(javaShortfall(java, runtimes.java));
  const python = runtimes.python !== undefined || uses(/\.py$/i) ? find(() => findPython(runtimes.python)) : undefined;
  if (python) problems.push(pythonShortfall(python, runtimes.python));
  if (python && mayUse(/\.py$/i)) problems.push(newerPython(python, runtimes.python));
  const importer = python ?? (files === undefined && imports.length > 0 ? anyPython() : undefined);

  // The course has one list for both languages, so a package that either has is taken to be meant for that one.
  for (const name of imports) {
    if (isBuiltin(name) || hasNodePackage(name) || [game.packageName, '@ludus/core'].includes(packageOf(name)))
      continue;
    const cures = importer ? await pythonCure(importer, name, { sandbox, account }) : [];
    if (cures === undefined) continue;
    if (mayUse(/\.[cm]?[jt]s$/i)) {
      const when =
        cures.length > 0 ? 'Only if it is a JavaScript package, run this instead' : 'For JavaScript, run this';
      cures.push(`${when} in the course's folder: npm install ${packageOf(name)}`);
    }
    if (cures.length > 0)
      problems.push([`The course allows ${name}, and players cannot import it.`, ...cures].join(' '));
  }
  return problems.filter((problem) => problem !== undefined);
}

function anyPython(): Python | undefined {
  try {
    return findPython();
  } catch (error) {
    if (!isInputError(error)) throw error;
    return undefined;
  }
}

/** Undefined if Python has the package, and empty if it cannot be one of Python's. */
async function pythonCure(
  python: Python,
  name: string,
  setting: Parameters<typeof packageProblem>[2],
): Promise<string[] | undefined> {
  const module = moduleOf(name);
  if (module === undefined) return [];
  const problem = await packageProblem(python, module, setting).catch(() => 'importing it brings Python down');
  return problem === undefined ? undefined : [`For Python, ${problem}.`, installPackage(python, name, setting)];
}
