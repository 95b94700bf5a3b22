// The part of the runner that needs no Node, so that a page can referee players too.
export { compileFailure, forbiddenImport, missingImport, refusedImport } from './compile-faults.js';
export type { Dialect } from './dialects/dialect.js';
export { javascriptDialect } from './dialects/javascript.js';
export { pythonDialect } from './dialects/python.js';
export { isGenerated, isIgnored } from './file-names.js';
export { inOrder } from './jobs.js';
export type {
  AnyContestant,
  AnyMatchJob,
  Contestant,
  MatchJob,
  MatchOutcome,
  MatchPool,
  QuestionJob,
  QuestionOutcome,
} from './jobs.js';
export { DEFAULT_LIMITS, type Conditions, type Limits } from './limits.js';
export { withLine } from './line.js';
export type { HostedSeat } from './process-seat.js';
export { Printout } from './printout.js';
export { versionWarning, type PythonSurvey } from './python-survey.js';
export { readRecording, readValues, RECORDING_CAPS, type RecordedStep, type Recording } from './recording.js';
export { Referee, type LiveMatch, type RefereeSettings } from './referee.js';
export { fieldsOf, writeSnapshot } from './snapshot-text.js';
export { speller } from './spelling.js';
export { Traffic } from './traffic.js';
export type { Ending, Listener, Runtime, Transport, Transports, Usage } from './transport.js';
export type {
  BrokenProgram,
  BusiestLine,
  GamePackage,
  GameReference,
  PlayerCode,
  Program,
  Snapshot,
  Variable,
} from './types.js';
export { variablesOn } from './variables-on.js';
