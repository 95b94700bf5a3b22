export { mean, median } from './averages.js';
export { accept, at, InputError, isInputError, refuse, unwrap, type Checked, type Refusal } from './checked.js';
export { checkCommand } from './stages/check-command.js';
export { casesNeeded, chanceOfPassing, isSettled, stageCredit } from './stages/credit.js';
export { drawsBySeat, isEngineQuestion, TRACKS, type EngineHooks, type Track } from './engine/hooks.js';
export { engineTrack } from './engine/track.js';
export type { Fault, TraceFrame } from './fault.js';
export { followingBot } from './match/following-bot.js';
export {
  GAME_CONTRACT,
  rankScores,
  type Deal,
  type Game,
  type GameTypes,
  type ServiceAnswers,
  type Standing,
  type Step,
} from './game.js';
export { initSeat } from './match/init-seat.js';
export { LiveRecord } from './match/live-record.js';
export { playMatch, type MatchPlayer, type MatchSettings } from './match/match.js';
export {
  choiceOption,
  flagOption,
  integerOption,
  parsedOption,
  readOptions,
  type Option,
  type OptionSchemas,
  type OptionText,
} from './options.js';
export { botOfStage, checkBot, createBot, isBotChoice } from './bots.js';
export {
  BOT_NAMES,
  isBotName,
  type BaseSetup,
  type BaseUpdate,
  type BotChoice,
  type BotName,
  type Player,
} from './player.js';
export { createRandom, type Random } from './random.js';
export { playMove, startGame, type PlayedMove, type StartSettings } from './match/referee.js';
export {
  parseReplay,
  playBack,
  stateAfter,
  type MoveRecord,
  type Playback,
  type Replay,
  type SeatRecord,
} from './match/replay.js';
export {
  loadResources,
  readResource,
  textsOf,
  type Resource,
  type ResourceDeclaration,
  type Resources,
  type ResourceTexts,
} from './resources.js';
export { readAnswer, setupSchema, updateSchema, type Schemas, type Service, type Signature } from './schemas.js';
export { seatPlayer, type CallService, type Reply, type Seat } from './match/seat.js';
export type { OpenSession, Session, SessionSeat, SessionSettings } from './session.js';
export {
  PASS,
  type Case,
  type CaseContext,
  type MatchCase,
  type QuestionCase,
  type QuestionMaker,
  type RuleCase,
  type Stage,
  type StageSettings,
  type Verdict,
} from './stages/stage.js';
export { legalGamesStage, stageDefaults, strategyStage } from './stages/stages.js';
export { testReportSchema } from './stages/whole-program.js';
export type { Tester, TestReport, TestSubject, WholeProgram } from './stages/whole-program.js';
export type { OpenSeat, Tool, ToolFlag, ToolHost } from './tool.js';
export type * from './tutor/tutor.js';
export { readVersioned, type VersionedKind, type VersionedProblem } from './versioned.js';
export type {
  BoardInput,
  BoardProps,
  GameView,
  Picture,
  QuestionProps,
  SetUpTool,
  SpotMeaning,
  Spots,
} from './view.js';
export { listOf, nearest, plural, quote, shorten, shownName, suggest } from './words.js';
export type * from './similarity.js';
export type * from './deprecated.js';
