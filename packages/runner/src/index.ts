export { findGames, foldersUp, gameEntry, loadGame, loadTools, type GamePackage } from './games.js';
export {
  inOrder,
  type Contestant,
  type MatchJob,
  type MatchOutcome,
  type MatchPool,
  type QuestionJob,
  type QuestionOutcome,
} from './jobs.js';
export { DEFAULT_LIMITS, type Conditions, type Limits } from './limits.js';
export { createLocalPool } from './local-pool.js';
export { buildProgram, type BrokenProgram, type BuildSettings, type Program } from './program.js';
export { createProject, type Project } from './project.js';
export { RefereeHost, type LiveMatch } from './referee-host.js';
export { SOURCE_RULES, decodeText, hashSource, listFiles } from './source.js';
export { HAS_CPU_CLOCK } from './usage.js';
export { sandboxProblem } from './sandbox.js';
export { examineMachine, type Finding } from './doctor.js';
export { lockFolder, type FolderLock, type LockSettings } from './system/lock.js';
