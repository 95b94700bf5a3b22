export { compileCourseCode, type CourseCode } from './build/course-code.js';
export { hashGame } from './build/game-hash.js';
export { unmetNeeds, type Needs } from './build/needs.js';
export { buildKnownGood, buildProgram, isIntact, type BuildSettings } from './build/program.js';
export { filesWithProvided } from './build/provided.js';
export { hashSource, SOURCE_RULES } from './build/source.js';
export { whileIntact, type IntactJob } from './build/while-intact.js';
export { examineMachine, type Finding } from './doctor.js';
export { findGames, foldersUp, gameEntry, loadGame, loadTools } from './games.js';
export { createCheckPool } from './pool/check-pool.js';
export { createLocalPool } from './pool/local-pool.js';
export { openPool } from './pool/open-pool.js';
export { RefereeHost } from './pool/referee-host.js';
export { inOrder } from './portable/jobs.js';
export type {
  AnyContestant,
  AnyMatchJob,
  Contestant,
  MatchJob,
  MatchOutcome,
  MatchPool,
  QuestionJob,
  QuestionOutcome,
} from './portable/jobs.js';
export { DEFAULT_LIMITS, type Conditions, type Limits } from './portable/limits.js';
export type { LiveMatch } from './portable/referee.js';
export type { BrokenProgram, GamePackage, Program, Runtimes } from './portable/types.js';
export { createProject, type Project } from './project/project.js';
export { STARTER_LANGUAGES } from './project/starter-language.js';
export { watchFiles } from './system/file-changes.js';
export { lockFolder, type FolderLock } from './system/lock.js';
export { loadOptional } from './system/optional.js';
export { listFiles, readFiles, writeFiles, type PlayerFiles } from './system/player-files.js';
export { sandboxProblem } from './system/sandbox.js';
export { decodeFileName, decodeText } from './system/text.js';
export { HAS_CPU_CLOCK } from './system/usage.js';
