// The last step of grading a class, taken when the grades are safely written.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError, type Similarity } from '@ludus/core';
import { createProject, type GamePackage, type Project } from '@ludus/runner';
import { readDownload } from '../download/read-download.js';
import { describe } from '../sheets/students.js';
import { FIRST_TEAM_STAGE } from '../sheets/teams.js';
import type { Store } from '../store/store.js';
import type { ClassResults, Student, Submission } from './class.js';
import type { ClassList } from './settle.js';
import { SIMILARITY_FILE, SIMILARITY_FORMAT } from './similarity.js';
import { REPORT_FILE, type GradePages } from './write-grades.js';

interface ComparedWork {
  readonly name: string;
  readonly folder: string;
  readonly teams?: readonly string[];
}

interface SimilarityInput {
  readonly gamePackage: GamePackage;
  readonly projects: readonly Project[];
  readonly current: readonly ComparedWork[];
  readonly earlier: readonly ComparedWork[];
}

type Found = Pick<Similarity, 'compared' | 'pairs' | 'problems'>;

export interface SimilaritySettings {
  /** Whether to look for similar code, and put it in the report. */
  readonly compare: boolean;
  /** Downloads of earlier terms. */
  readonly earlier?: readonly string[];
  /** A folder to export the code to, for JPlag. */
  readonly jplag?: string;
  /** Imports `@ludus/similarity`, which only an app can find. */
  load(): Promise<{
    findSimilar(input: SimilarityInput, onProgress?: (done: number, total: number) => void): Promise<Found>;
    exportJplag(input: SimilarityInput, folder: string): void;
  }>;
  onProgress?(done: number, total: number): void;
}

export interface SimilarityOutcome {
  /** Undefined if no comparison was made. */
  readonly pairs?: number;
  /** What kept a step from being taken. */
  readonly problems: readonly string[];
}

interface GradedWork {
  readonly gamePackage: GamePackage;
  readonly results: ClassResults;
  readonly list: ClassList;
  readonly scratch: string;
  readonly store: Store;
  readonly pages: GradePages;
}

/** Adds similar code to the report. Whatever goes wrong is said there, and is never thrown. */
export async function reportSimilarCode(graded: GradedWork, settings: SimilaritySettings): Promise<SimilarityOutcome> {
  const { gamePackage, results, scratch, store, pages } = graded;
  const { compare, jplag } = settings;
  const problems: string[] = [];
  if (!compare && jplag === undefined) return { problems };
  const attempt = async <T>(step: () => T | Promise<T>, lead = ''): Promise<T | undefined> => {
    try {
      return await step();
    } catch (error) {
      problems.push(lead + (error instanceof Error ? error.message : String(error)));
      return undefined;
    }
  };
  const found = await attempt(async () => {
    const tool = await settings.load();
    const earlier: ComparedWork[][] = [];
    for (const location of settings.earlier ?? [])
      earlier.push((await attempt(() => earlierWork(location, scratch), 'Left out of the comparison: ')) ?? []);
    const projects = await givenProjects(gamePackage);
    const input = { gamePackage, projects, current: currentWork(graded), earlier: earlier.flat() };
    if (jplag !== undefined) await attempt(() => tool.exportJplag(input, jplag), 'The export for JPlag failed: ');
    return compare ? tool.findSimilar(input, settings.onProgress) : undefined;
  });
  if (compare)
    await attempt(() => {
      const similarity = {
        ...SIMILARITY_FORMAT,
        pairs: [],
        ...found,
        problems: [...problems, ...(found?.problems ?? [])],
      };
      store.put(SIMILARITY_FILE, `${JSON.stringify(similarity)}\n`);
      store.put(REPORT_FILE, pages.classReport(results, similarity));
    });
  return { pairs: found?.pairs.length, problems };
}

function currentWork({ list: { students, work, teams }, results }: GradedWork): ComparedWork[] {
  // Stage 1 has no teams, but those who are partners by the time it is graded may have shared their code.
  const stages = [...new Set(results.stages.map(({ stage }) => Math.max(stage, FIRST_TEAM_STAGE)))];
  const authors = new Map<Submission, Student[]>();
  for (const student of students) {
    const own = work.get(student.id);
    if (own && !own.refused && !authors.get(own)?.push(student)) authors.set(own, [student]);
  }
  return [...authors].map(([{ folder }, people]) => ({
    folder,
    name: people.map(describe).join(', '),
    teams: people.flatMap(({ id }) => stages.flatMap((stage) => teams?.teamOf(id, stage) ?? [])),
  }));
}

async function earlierWork(location: string, scratch: string): Promise<ComparedWork[]> {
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
