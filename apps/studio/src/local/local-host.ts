// Runs the student's code with this computer's own Python, Java or Node.
import { providedFor, type CourseGame } from '@ludus/grading';
import { buildProgram, createCheckPool, gameEntry, RefereeHost } from '@ludus/runner';
import type { GamePackage, MatchPool, Program } from '@ludus/runner';
import { surveyPython } from '@ludus/runner/project';
import { YOUR_PLAYER } from '../engine/checking.js';
import { languageOf } from '../engine/engine.js';
import type { Built, Host } from '../engine/host.js';
import { pythonProblems } from '../engine/python-problems.js';
import { openTable } from '../engine/table.js';
import { runTrial } from '../engine/trial.js';
import type { Files } from '../project.js';
import type { Folder } from './folder.js';

export interface LocalHost extends Host<Program, GamePackage> {
  close(): Promise<void>;
}

export function localHost(syllabus: CourseGame, folder: Folder, playerFile: string): LocalHost {
  const { course, game, gamePackage, provided } = syllabus;
  const referee = new RefereeHost();
  let pool = createCheckPool();
  let running = 0;
  const counted = <Result>(job: Promise<Result>): Promise<Result> => (running++, job.finally(() => running--));

  async function build(files: Files, whole?: string): Promise<Built<Program>> {
    const player = await buildProgram(folder.withTexts(files), {
      ...{ game: gamePackage, name: YOUR_PLAYER, imports: course.imports, runtimes: course.runtimes, whole },
      provided: (entry) => providedFor(provided, entry),
    });
    return { player, warnings: 'fault' in player ? [] : (player.warnings ?? []) };
  }

  return {
    ...{ syllabus, playerFile, build, hasView: gameEntry(gamePackage, './view') !== undefined },
    pool: {
      capacity: pool.capacity,
      play: (job) => counted(pool.play(job)),
      ask: (job) => counted(pool.ask(job)),
      close: () => pool.close(),
    } satisfies MatchPool,
    ready: async () =>
      ({ python: 'Python', java: 'Java', javascript: 'Node.js' })[languageOf(playerFile)] + ' on this computer',
    async problems(files) {
      const wanted = course.runtimes?.python;
      if (languageOf(playerFile) === 'python') {
        const survey = await surveyPython({ files: folder.withTexts(files), entry: playerFile }, wanted);
        return survey ? pythonProblems(survey, wanted) : [];
      }
      const { player } = await build(files);
      const [place] = 'fault' in player ? (player.fault.trace ?? []) : [];
      if (!place || !('fault' in player)) return [];
      return [{ file: place.file, line: place.line, severity: 'error', message: player.fault.message }];
    },
    handIn: (files) => folder.withTexts(files),
    trial: (job) => runTrial(referee, game, job),
    openTable: (job, onEvent) => openTable(referee, game, job, onEvent),
    stop() {
      if (running === 0) return;
      void pool.close();
      pool = createCheckPool();
    },
    close: () => (referee.close(), pool.close()),
  };
}
