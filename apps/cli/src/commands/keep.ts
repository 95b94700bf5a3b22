import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { InputError, parseReplay, unwrap } from '@ludus/core';
import { describeCase, keepCase, stageNumbered } from '@ludus/grading';
import { practiceSeed } from '@ludus/grading/check';
import { decodeText } from '@ludus/runner';
import { parseCase } from '../case-file.js';
import { colors, commandLine, say, sayJson } from '../terminal.js';
import { openWorkspace, type GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly stage?: number;
  readonly case?: number;
  readonly seed?: string;
  readonly title?: string;
  readonly hidden?: boolean;
  readonly in?: string;
}

export async function run(file: string | undefined, options: Options): Promise<number> {
  if (options.in !== undefined && !existsSync(options.in))
    throw new InputError(`--in: there is no folder ${options.in}.`);
  const syllabus = await openWorkspace(options, options.in === undefined ? [] : [options.in]);
  const saved = file === undefined ? undefined : readSaved(file, syllabus.game.name);
  const { stage: number = saved?.stage, case: caseNumber = saved?.case, seed = saved?.seed } = options;
  if (number === undefined || (caseNumber === undefined && !saved?.question))
    throw new InputError('Which case? Name a file that "ludus check" saved, or give --stage and --case.');
  const stage = stageNumbered(syllabus, number);
  const kept =
    saved?.question ??
    (await describeCase(syllabus, stage, caseNumber ?? 1, seed ?? practiceSeed(number, caseNumber ?? 1)));
  const { title, hidden: isHidden, in: directory } = options;
  const { file: written, isNew, isCourses } = keepCase(syllabus, number, kept, { title, isHidden, directory });

  if (options.json) sayJson({ file: written, stage: number, added: isNew, case: kept });
  else if (!isNew) say(`${written} has that case already.`);
  else
    say(
      `Added the case to ${colors().bold(written)}.`,
      isCourses
        ? `It now counts in stage ${number}, so the next "ludus grade" of that stage checks all the work again.${isHidden ? '' : ' Students get it with a new pack.'}`
        : `Every check of stage ${number} now runs it. To run only your own cases: ${commandLine('check', ...(directory === undefined ? [] : [directory]), '--stage', String(number), '--own')}`,
    );
  return 0;
}

interface Saved {
  readonly stage?: number;
  readonly case?: number;
  readonly seed?: string;
  readonly question?: { readonly question: string; readonly args: readonly unknown[] };
}

/** A question is taken as it was saved, since that may be smaller than the case that it came from. */
function readSaved(file: string, game: string): Saved {
  if (!existsSync(file)) throw new InputError(`There is no file ${file}. Run the check again to get one.`);
  const text = decodeText(readFileSync(file));
  const [stage, number] = /^stage-(\d+)-case-(\d+)\./.exec(path.basename(file))?.slice(1).map(Number) ?? [];
  const saved = parseCase(text, file) ?? unwrap(parseReplay(text), file);
  if (saved.game !== game) throw new InputError(`${file} is from ${saved.game}, and the game here is ${game}.`);
  if ('seed' in saved) return { stage, case: number, seed: saved.seed };
  const { question } = saved.failure;
  return { stage, question: question && { question: question.name, args: question.args } };
}
