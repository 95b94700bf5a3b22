export { findGames, foldersUp, gameEntry, loadGame, loadTools, type GamePackage } from './games.js';
export {
  inOrder,
  type Contestant,
  type MatchJob,
  type MatchOutcome,
  type MatchPool,
  type QuestionJob,
  type QuestionOutcome,
} from './portable/jobs.js';
export { DEFAULT_LIMITS, type Conditions, type Limits } from './portable/limits.js';
export { createLocalPool } from './pool/local-pool.js';
export { buildProgram, type BrokenProgram, type BuildSettings, type Program } from './build/program.js';
export { createProject, type Project } from './project/project.js';
export { RefereeHost, type LiveMatch } from './pool/referee-host.js';
export { SOURCE_RULES, decodeText, hashSource, listFiles } from './build/source.js';
export { HAS_CPU_CLOCK } from './system/usage.js';
export { sandboxProblem } from './system/sandbox.js';
export { examineMachine, type Finding } from './doctor.js';
export { lockFolder, type FolderLock, type LockSettings } from './system/lock.js';
