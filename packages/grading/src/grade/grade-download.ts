// All of `ludus grade`: it adds to a term's record, checks what is new, and writes the grades that follow.
import { existsSync } from 'node:fs';
import { InputError, listOf, type Track } from '@ludus/core';
import type { CourseGame, CourseStage } from '../check/course-game.js';
import { courseWarnings } from '../course/warnings.js';
import type { GivenSheets } from '../record/add-sheets.js';
import { Checks, settingsDigest } from '../record/checks.js';
import { ofKind, standing } from '../record/facts.js';
import { addHistory } from '../record/history.js';
import { studentCalled, takeIn } from '../record/intake.js';
import { FROM_COURSE_FILE, openRecord } from '../record/open-record.js';
import { noRecord, type TermRecord } from '../record/record.js';
import { takeBack } from '../record/take-back.js';
import { readRoster } from '../sheets/roster.js';
import { isWithin } from '../store/file-store.js';
import { withResultsFolder, withTrialFolder } from '../store/results-folder.js';
import type { Store } from '../store/store.js';
import { findChanges } from '../term/changes.js';
import { gradedStages, Term } from '../term/term.js';
import { checkNeeded, type CheckingSettings } from './check-needed.js';
import type { ClassResults } from './class.js';
import { gradingConditions, type GradedClass } from './grade-class.js';
import { runResults } from './run-results.js';
import { courseSecret, secretFile } from './secret.js';
import { reportSimilarCode, type SimilarityOutcome, type SimilaritySettings } from './similar-code.js';
import { writeGrades, type GradePages } from './write-grades.js';

export interface GradeRun extends CheckingSettings {
  readonly syllabus: CourseGame;
  /** A zip or a folder. */
  readonly download?: string;
  /** Without it, a download is for every stage, and a run without one covers those that have work. */
  readonly stage?: CourseStage;
  readonly sheets: GivenSheets;
  /** Each is the name of a file that was given before, or a fact's number. */
  readonly takeBack?: readonly string[];
  /** Whether to check all the work again. */
  readonly regrade?: boolean;
  /** Only this student's work is checked, and that again. */
  readonly student?: string;
  /** Whether the record is to take the course's secret, though it is not its own. */
  readonly newSecret?: boolean;
  /** Only the record is written, and no gradebook or page. Give it a store that keeps nothing. */
  readonly dryRun?: boolean;
  readonly pages: GradePages;
  readonly similarity: SimilaritySettings;
  onNewSecret?(file: string): void;
  /** The grades are written. Only the search for similar code is still to come. */
  onGraded?(results: ClassResults, counts: GradedClass['counts']): void;
}

export interface GradeOutcome {
  readonly results: ClassResults;
  readonly similarity: SimilarityOutcome;
}

/** `out` is the results folder. */
export function gradeDownload(out: string, run: GradeRun): Promise<GradeOutcome> {
  if (run.download !== undefined) refuseOutWithin(run.download, out);
  else if (!existsSync(out) && !run.stage)
    throw new InputError(`There is no folder ${out} yet. Name the download to grade into it.`);
  return (run.dryRun ? withTrialFolder : withResultsFolder)(out, (store, scratch) => gradeInto(store, scratch, run));
}

/** The caller is the only one to write to `store` meanwhile, apart from markers. `scratch` is an empty folder. */
export async function gradeInto(store: Store, scratch: string, run: GradeRun): Promise<GradeOutcome> {
  const { syllabus, download, sheets, student, pages } = run;
  const warnings = await courseWarnings(syllabus, run.stage && [run.stage]);
  const record = openRecord(store, syllabus);
  refuseOtherSecret(record, run);
  const { stages, notices } = stagesOf(record, run);
  const track = syllabus.gamePackage.track ?? 'player';
  const intake = await takeIn(record, syllabus.course, { download, sheets, stages, track, student }, scratch);
  const chosenWork = orderChecks(record, run, stages);
  const term = new Term(record, syllabus);

  const secret = courseSecret(syllabus.course);
  if (secret.isNew) run.onNewSecret?.(secret.file);
  record.useSecret(secret.text);
  intake.keepWork();
  record.commit();

  const needed = term.needed.filter(
    ({ stage, attempt }) => stages.includes(stage) && (chosenWork?.includes(attempt.work) ?? true),
  );
  const counts = await checkNeeded(term, needed, secret.text, run);
  const { changes, states } = findChanges(term);
  const conditions = gradingConditions(syllabus, run.conditions, run.ludusVersion);
  let results = runResults(term, stages, conditions, {
    changes,
    notices: [...warnings, ...notices, ...intake.notices],
  });
  if (!run.dryRun) results = await writeGrades(term, results, pages);
  // Last, so that the changes of a run that is killed are said by the next.
  addHistory(store, states);
  run.onGraded?.(results, counts);
  if (run.dryRun || results.stages.length === 0) return { results, similarity: { problems: [] } };
  return { results, similarity: await reportSimilarCode({ term, results, scratch, pages }, run.similarity) };
}

/** For every command that reads a download and writes a folder. */
export function refuseOutWithin(download: string, out: string): void {
  if (!existsSync(download)) throw new InputError(`There is no file or folder ${download}.`);
  if (isWithin(download, out))
    throw new InputError(
      `${out} lies within ${download}, where it would be taken for someone's work. Give --out another folder.`,
    );
}

function refuseOtherSecret(record: TermRecord, { syllabus: { course }, newSecret }: GradeRun): void {
  if (!record.hasSecret || newSecret) return;
  const file = secretFile(course);
  if (existsSync(file) && record.isOwnSecret(courseSecret(course).text)) return;
  throw new InputError(
    `${existsSync(file) ? `${file} is not the secret` : `There is no ${file}, the secret`} that ${record.store.nameOf('')} was graded with, so nothing was changed. ` +
      'Put your copy of it back, or run this in the folder that has it.\nIf it is lost, add --new-secret: grades stand, but any regrade gets other cases.',
  );
}

/** Takes back what the run asks to, since that may be all that says which stages it is about. */
function stagesOf(record: TermRecord, run: GradeRun): { stages: number[]; notices: string[] } {
  const { syllabus, download, stage, sheets } = run;
  const taken = (run.takeBack ?? []).map((reference) => takeBack(record, reference, stage?.number));
  const notices = taken.map(({ source, stages }) => `Took back ${source}, of stage ${listOf(stages)}.`);
  if (stage) return { stages: [stage.number], notices };

  const graded = gradedStages(record.facts).filter((number) => syllabus.stages.some((one) => one.number === number));
  const cameTogether = ofKind(standing(record.facts), 'download', 'import').some(({ stages }) =>
    graded.every((number) => stages.includes(number)),
  );
  if (download !== undefined) {
    const stages = syllabus.stages.map(({ number }) => number);
    if (graded.length > 0 && !(cameTogether && graded.length === stages.length))
      notices.push(
        `With no --stage, ${download} counts for every stage. If it is for one, take it back with --take-back.`,
      );
    return { stages, notices };
  }
  const stages = taken.length > 0 ? [...new Set(taken.flatMap((fact) => fact.stages))].sort((a, b) => a - b) : graded;
  if (stages.length === 0) throw noRecord(record.store);
  const isForOneStage =
    sheets.times ??
    sheets.teams ??
    sheets.marks?.[0] ??
    (sheets.roster !== undefined && readRoster(sheets.roster).lms === 'moodle');
  if (isForOneStage && stages.length > 1 && !cameTogether)
    throw new InputError(`The record has stages ${listOf(graded)}. Say with --stage which of them the sheet is for.`);
  return { stages, notices };
}

/** Adds the facts that say under which settings the stages are checked. For one student, it gives the work to check. */
function orderChecks(
  record: TermRecord,
  { syllabus, regrade, student, onNotice }: GradeRun,
  stages: readonly number[],
): string[] | undefined {
  const facts = standing(record.facts);
  const sheetTracks = ofKind(facts, 'tracks').flatMap(({ rows }) => rows.map(({ track }) => track));
  const each = syllabus.stages.flatMap((stage) => {
    const downloads = ofKind(facts, 'download').filter(
      (one) => one.stages.includes(stage.number) && stages.includes(stage.number),
    );
    const tracks = new Set<Track>(downloads.flatMap(({ track }) => [track, ...sheetTracks]));
    return [...tracks].map((track) => ({ stages: [stage.number], track, settings: settingsDigest(syllabus, stage) }));
  });
  const checks = new Checks(record.store, record.facts);
  for (const order of each) {
    const { settings } = checks.placeOf(order.stages[0] ?? 1, order.track);
    if (settings !== undefined && settings !== order.settings && student === undefined)
      onNotice?.(
        `Stage ${listOf(order.stages)} has other cases or settings than when it was last graded, so all its work is checked again, and any grade may change.`,
      );
    if (regrade && student === undefined) record.add({ kind: 'regrade', source: 'a regrade', ...order });
    else if (settings === undefined || (settings !== order.settings && student === undefined))
      record.add({
        kind: 'settings',
        source: syllabus.course.file === undefined ? 'the defaults' : FROM_COURSE_FILE,
        ...order,
      });
  }
  if (student === undefined) return undefined;

  const term = new Term(record, syllabus);
  const chosen = studentCalled(student, term.people.everyone);
  const attempts = new Set(
    term.settledOf(chosen, stages).flatMap(({ team }) => team.flatMap((member) => member.attempts)),
  );
  const own = term.needed.filter(({ attempt }) => attempts.has(attempt));
  if (own.length === 0)
    throw new InputError(
      `The record has no work of ${chosen.name} to check at stage ${listOf(stages, 'or')}. Give the download that has it.`,
    );
  for (const order of each) {
    const works = own
      .filter(({ stage, attempt }) => order.stages.includes(stage) && attempt.track === order.track)
      .map(({ attempt }) => attempt.work);
    if (works.length > 0) record.add({ kind: 'regrade', source: 'a regrade', ...order, works });
  }
  return own.map(({ attempt }) => attempt.work);
}
