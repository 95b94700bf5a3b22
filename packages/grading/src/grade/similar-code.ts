// The last step of `ludus grade`, taken when the grades are safely written.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError, plural, type Similarity } from '@ludus/core';
import {
  printable,
  readDownload,
  SIMILARITY_FILE,
  writeWhole,
  type ClassResults,
  type Enrolment,
  type readTeams,
  type Submission,
} from '@ludus/grading';
import { createProject, type GamePackage, type Project } from '@ludus/runner';
import type { Work } from '@ludus/similarity';
import { classReport } from '@ludus/viewer';
import { loadOptional } from '../../../../apps/cli/src/optional.js';
import { Progress } from '../../../../apps/cli/src/progress.js';
import { say } from '../../../../apps/cli/src/terminal.js';

const LISTED = 5;

export interface SimilarityOptions {
  readonly out: string;
  readonly json?: boolean;
  readonly similarity: boolean;
  readonly earlier?: readonly string[];
  readonly jplag?: string;
}

interface GradedWork {
  readonly gamePackage: GamePackage;
  readonly results: ClassResults;
  readonly list: Enrolment & { readonly teams?: ReturnType<typeof readTeams> };
  readonly scratch: string;
}

/** Adds similar code to the report. Whatever goes wrong is said there, and is never thrown. */
export async function reportSimilarCode(graded: GradedWork, options: SimilarityOptions): Promise<void> {
  const { out, jplag } = options;
  if (!options.similarity && jplag === undefined) return;
  const problems: string[] = [];
  const attempt = async <T>(step: () => T | Promise<T>, lead = ''): Promise<T | undefined> => {
    try {
      return await step();
    } catch (error) {
      problems.push(lead + (error instanceof Error ? error.message : String(error)));
      return undefined;
    }
  };
  const progress = new Progress('Comparing');
  const found = await attempt(async () => {
    const tool = await loadOptional('@ludus/similarity', 'Comparing code', () => import('@ludus/similarity'));
    const { gamePackage, scratch } = graded;
    const earlier: Work[][] = [];
    for (const location of options.earlier ?? [])
      earlier.push((await attempt(() => earlierWork(location, scratch), 'Left out of the comparison: ')) ?? []);
    const projects = await givenProjects(gamePackage);
    const comparison = { gamePackage, projects, current: currentWork(graded), earlier: earlier.flat() };
    if (jplag !== undefined) await attempt(() => tool.exportJplag(comparison, jplag), 'The export for JPlag failed: ');
    return options.similarity ? tool.findSimilar(comparison, (done, total) => progress.update(done, total)) : undefined;
  });
  progress.clear();
  if (options.similarity)
    await attempt(() => {
      const similarity: Similarity = {
        format: 'ludus-similarity',
        version: 1,
        pairs: [],
        ...found,
        problems: [...problems, ...(found?.problems ?? [])],
      };
      writeWhole(path.join(out, SIMILARITY_FILE), `${JSON.stringify(similarity)}\n`);
      writeWhole(path.join(out, 'report.html'), classReport(graded.results, similarity));
    });
  if (found && !options.json) say(`Similar:   ${plural(found.pairs.length, 'pair')} to look at, in the report`);
  for (const problem of problems.slice(0, LISTED)) process.stderr.write(`${printable(problem)}\n`);
}

function currentWork({ list: { students, work, teams }, results }: GradedWork): Work[] {
  // Stage 1 has no teams, but those who are partners by the time it is graded may have shared their code.
  const stages = [...new Set(results.stages.map(({ stage }) => Math.max(stage, 2)))];
  const authors = new Map<Submission, Enrolment['students'][number][]>();
  for (const student of students) {
    const own = work.get(student.id);
    if (own && !own.refused && !authors.get(own)?.push(student)) authors.set(own, [student]);
  }
  return [...authors].map(([{ folder }, people]) => ({
    folder,
    name: people.map(({ id, name }) => (id === name ? id : `${name} (${id})`)).join(', '),
    teams: people.flatMap(({ id }) => stages.flatMap((stage) => teams?.teamOf(id, stage) ?? [])),
  }));
}

async function earlierWork(location: string, scratch: string): Promise<Work[]> {
  const { submissions } = await readDownload(location, scratch);
  const works = submissions
    .filter(({ folder, refused }) => !refused && existsSync(folder))
    .map(({ label, folder }) => ({ name: `${path.basename(path.resolve(location))}/${label}`, folder }));
  if (works.length === 0) throw new InputError(`${location} holds no submissions.`);
  return works;
}

async function givenProjects(gamePackage: GamePackage): Promise<Project[]> {
  const languages = ['python', 'java', 'js', 'ts'].filter((language) =>
    existsSync(path.join(gamePackage.directory, 'starters', language)),
  );
  return Promise.all(languages.map((language) => createProject(gamePackage, language)));
}
