// The last step of grading a class, taken when the grades are safely written.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError, type Similarity } from '@ludus/core';
import { writeFiles, type GamePackage, type Project } from '@ludus/runner';
import { readDownload } from '../download/read-download.js';
import { groupBy } from '../group-by.js';
import { readWorkIfWhole } from '../record/work.js';
import { describe } from '../sheets/students.js';
import { hasTeams } from '../course/stage-plan.js';
import { teamsAt } from '../term/teams.js';
import type { Term } from '../term/term.js';
import type { ClassResults } from './class.js';
import { keepSimilarity, SIMILARITY_FILE, SIMILARITY_FORMAT, type SimilarWork } from './similarity.js';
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
  readonly term: Term;
  readonly results: ClassResults;
  readonly scratch: string;
  /** Without them, only the stage's own comparison is kept. */
  readonly pages?: GradePages;
}

/** Adds similar code to the report. Whatever goes wrong is said there, and is never thrown. */
export async function reportSimilarCode(graded: GradedWork, settings: SimilaritySettings): Promise<SimilarityOutcome> {
  const { term, results, scratch, pages } = graded;
  const [{ gamePackage }, { store }] = [term.syllabus, term.record];
  let current: (ComparedWork & SimilarWork)[] = [];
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
    const { givenProjects } = await import('../pack/given-code.js');
    const projects = await givenProjects(term.syllabus);
    current = currentWork(graded);
    const input = { gamePackage, projects, current, earlier: earlier.flat() };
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
      const works = current.map(({ name, work, ids }) => ({ name, work, ids }));
      if (found) for (const { stage } of results.stages) keepSimilarity(store, stage, { pairs: found.pairs, works });
      if (!pages) return;
      store.put(SIMILARITY_FILE, `${JSON.stringify(similarity)}\n`);
      store.put(REPORT_FILE, pages.classReport(results, similarity));
    });
  return { pairs: found?.pairs.length, problems };
}

/** Each student's latest work, written out under the scratch folder. A group's is there once. */
function currentWork({ term, results, scratch }: GradedWork): (ComparedWork & SimilarWork)[] {
  const { record, people } = term;
  const stages = results.stages.map(({ stage }) => stage);
  // A stage may have no teams, but those who are partners by the time it is graded may have shared their code.
  const teams = stages.flatMap((stage) => {
    const first = term.syllabus.stages.find(
      ({ number }) => number >= stage && hasTeams(term.syllabus.course, number),
    )?.number;
    if (first === undefined) return [];
    return [stage, first].map((givenAt) => teamsAt(first, record.facts, people, givenAt).teams);
  });
  const own = people.everyone.flatMap((student) => {
    const attempt = term
      .settledOf(student, stages)
      .flatMap(({ entry }) => entry.attempts)
      .at(-1);
    return attempt && !attempt.refused && !attempt.isImported ? [{ student, attempt }] : [];
  });
  return [...groupBy(own, ({ attempt }) => `${attempt.work} ${attempt.label}`).values()].flatMap((same, index) => {
    const [
      {
        attempt: { work },
      },
    ] = same;
    const files = readWorkIfWhole(record.store, work);
    if (!files) return [];
    const folder = path.join(scratch, 'compared', String(index));
    writeFiles(folder, files);
    const students = same.map(({ student }) => student);
    const ids = students.map(({ id }) => id);
    return {
      folder,
      work,
      ids,
      name: students.map(describe).join(', '),
      teams: [...new Set(ids.flatMap((id) => teams.flatMap((all) => all.get(id) ?? [])))],
    };
  });
}

async function earlierWork(location: string, scratch: string): Promise<ComparedWork[]> {
  const { submissions } = await readDownload(location, scratch);
  const works = submissions
    .filter(({ folder, refused }) => !refused && existsSync(folder))
    .map(({ label, folder }) => ({ name: `${path.basename(path.resolve(location))}/${label}`, folder }));
  if (works.length === 0) throw new InputError(`${location} holds no submissions.`);
  return works;
}
