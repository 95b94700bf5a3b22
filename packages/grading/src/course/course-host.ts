// What the checker needs of this machine, for a course that has rules about code or an opponent of its own.
import { chmodSync, chownSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { buildProgram, decodeText, DEFAULT_LIMITS, isIntact, readFiles, SOURCE_RULES } from '@ludus/runner';
import type { Conditions, PlayerFiles, Program } from '@ludus/runner';
import { isGenerated } from '@ludus/runner/portable';
import type { CourseGame, CourseHost } from '../check/course-game.js';
import { opponentName, type CourseStage } from '../check/course-stage.js';
import { messageWithLine } from '../check/explain.js';
import type { CourseFolder } from './course-folder.js';
import { providedFor } from './starter-files.js';

/** An opponent that was written for the course's limits must not pass them on a slower or busier machine. */
const LEEWAY = 3;
/** Between the group of a Gradescope run and the ids of its opponent. */
const ID_DISTANCE = 20_000;

/** The files of a player in the course's folder. `place` is where the course file names it. */
export function playerIn(folder: CourseFolder, location: string, place: string): PlayerFiles {
  const single = folder.read(location);
  const files = single ? [[path.posix.basename(location), single] as const] : [...folder.filesIn(location)];
  const own = files.filter(([name]) => !name.split('/').some(SOURCE_RULES.ignores));
  if (own.length === 0) throw new InputError(`${place}: there is no player in ${folder.nameOf(location)}.`);
  return new Map(own);
}

/** `opponents` has the files of each, by its path. */
export function courseHost(syllabus: CourseGame, opponents: ReadonlyMap<string, PlayerFiles>): CourseHost {
  const builds = new Map<string, Promise<Program>>();
  return {
    sourceOf(player) {
      const { directory, entry, recipe } = player as Program;
      const isOwn = (name: string): boolean =>
        name === entry || (SOURCE_RULES.isCode(name) && !isGenerated(name, syllabus.game.name));
      const files = readFiles(path.join(directory, 'source'), recipe.files.filter(isOwn));
      const provided = [...providedFor(syllabus.provided, entry).keys()];
      return {
        entry,
        texts: new Map([...files].map(([name, content]) => [name, decodeText(content)])),
        provided: new Set(provided.map((name) => path.posix.join(path.posix.dirname(entry), name))),
      };
    },
    async opponentOf(stage, given) {
      const conditions = opponentConditions(syllabus, given);
      const key = JSON.stringify([stage.opponent?.path, conditions.sandbox, conditions.account]);
      const known = builds.get(key);
      const program = await known?.catch(() => undefined);
      if (program && isIntact(program)) return { player: program, conditions };
      if (builds.get(key) === known)
        builds.set(
          key,
          buildOpponent(syllabus, stage, opponents.get(stage.opponent?.path ?? '') ?? new Map(), conditions),
        );
      return { player: await (builds.get(key) as Promise<Program>), conditions };
    },
  };
}

/** Where there is no sandbox, an account of its own keeps the student's player from reading it or ending it. */
function opponentConditions({ course }: CourseGame, { limits, sandbox, account }: Conditions): Conditions {
  const most = (key: keyof typeof limits): number => Math.max(limits[key], course.limits[key], DEFAULT_LIMITS[key]);
  const id = account && account.gid + (account.gid > ID_DISTANCE ? -ID_DISTANCE : ID_DISTANCE);
  return {
    limits: {
      ...{ moveMs: LEEWAY * most('moveMs'), matchMs: LEEWAY * most('matchMs'), startMs: LEEWAY * most('startMs') },
      ...{ memoryMb: most('memoryMb'), processes: most('processes') },
    },
    sandbox,
    ...(id !== undefined && { account: { uid: id, gid: id } }),
  };
}

async function buildOpponent(
  { course, gamePackage, provided }: CourseGame,
  stage: CourseStage,
  files: PlayerFiles,
  { sandbox, account }: Conditions,
): Promise<Program> {
  const name = opponentName(stage);
  // With one file more, its build is never that of a student who has handed in the same code.
  const marked = new Map([...files, ['ludus-opponent.txt', Buffer.from(name)]]);
  const built = await buildProgram(marked, {
    ...{ game: gamePackage, name, runtimes: course.runtimes, sandbox, account },
    imports: [...course.imports, gamePackage.packageName, '@ludus/core'],
    foreign: { allowCommands: course.commands },
    provided: (entry) => new Map([...providedFor(provided, entry)].filter(([file]) => !files.has(file))),
  });
  if ('fault' in built) {
    throw new InputError(
      `The course's opponent, ${name}, cannot start, and the course's staff have to mend it. ${messageWithLine(built.fault)}`,
    );
  }
  if (account) {
    chownSync(built.directory, process.getuid?.() ?? 0, account.gid);
    chmodSync(built.directory, 0o750);
  }
  return built;
}
