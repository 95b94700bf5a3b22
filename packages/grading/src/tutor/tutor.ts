// The tutor looks for the cause of what went wrong in a stage. It comes after the score, and changes only words.
import { typeModel } from '@ludus/core/codegen';
import { speller } from '@ludus/runner/portable';
import { isConcealed } from '../check/hidden.js';
import type { Diagnosis, Failure, StageResult } from '../check/results.js';
import { examineAnswers } from './answers.js';
import { examineFault, symptomOf } from './faults.js';
import type { CheckedStage, Findings, Inquiry } from './inquiry.js';
import { examineBeforeFault, examineMatch } from './matches.js';
import { findRemarks } from './remarks.js';
import { PlayerSource } from './source.js';
import { remarkNote, spelled, told } from './telling.js';

/** Failures of so many kinds are looked into. The player is run again only for the first. */
const MOST_KINDS = 3;

/** With `isForStaff`, the result lists the causes even where the course tells students none. */
export async function tutor(checked: CheckedStage, result: StageResult, isForStaff: boolean): Promise<StageResult> {
  const { context } = checked;
  const { game, course } = context.syllabus;
  const telling = course.tutor ?? 'line';
  const spell = speller(context.player.language, typeModel(game.schemas));
  const inquiry = { ...checked, source: new PlayerSource(context), spell };
  const notes = result.notes.map(spell);
  const diagnoses: Diagnosis[] = [];
  let { failures } = result;
  try {
    const found = await examineAll(inquiry, result);
    const remarks = await findRemarks(
      inquiry,
      [...found.values()].some(({ boards }) => boards),
    );
    diagnoses.push(...[...found.values(), ...remarks].flatMap(({ diagnosis }) => diagnosis ?? []));
    notes.push(...remarks.map((remark) => remarkNote(remark, telling)));
    failures = failures.map((failure) => {
      const { diagnosis: full, facts = [], ...findings } = found.get(failure) ?? {};
      const diagnosis = told(full, telling);
      // A hint is made from one case, so a cause that fits them all takes its place.
      if (diagnosis) return { ...failure, ...findings, diagnosis, hint: findings.hint };
      return { ...failure, ...findings, ...(facts.length > 0 && { facts }) };
    });
  } catch {
    // The error may quote anything, a hidden case included.
    notes.push('Ludus could not finish looking for the causes of mistakes. The score does not depend on that.');
  }
  const causes = [...new Map(diagnoses.map(({ cause, title }) => [cause, { cause, title }])).values()];
  return {
    ...result,
    failures: failures.map((failure) => spelled(failure, spell, context.player.language === 'python')),
    notes,
    ...(causes.length > 0 && (isForStaff || telling !== 'symptom') && { causes }),
  };
}

async function examineAll(inquiry: Inquiry, { failures, passed }: StageResult): Promise<Map<Failure, Findings>> {
  const found = new Map<Failure, Findings>();
  const kinds = new Map<string, Findings>();
  // In a stage that was passed, a lost game is nothing to put right.
  for (const failure of failures.filter((one) => one.case > 0 && !isConcealed(one) && (one.isFault || !passed))) {
    const isAnswer = failure.question !== undefined && !failure.isFault;
    const kind = isAnswer ? `${failure.question.name}()` : failure.code;
    if (!kinds.has(kind) && kinds.size < MOST_KINDS) {
      const findings = await examine({ ...inquiry, mayRun: inquiry.mayRun && kinds.size === 0 }, failure);
      kinds.set(kind, findings);
      found.set(failure, findings);
    } else if (isAnswer) found.set(failure, kinds.get(kind) ?? {});
  }
  return found;
}

async function examine(inquiry: Inquiry, failure: Failure): Promise<Findings> {
  const shown = inquiry.cases.find(({ index }) => index === failure.case - 1);
  const symptom = symptomOf(failure);
  if (!shown) return {};
  if (symptom) {
    const findings = await examineFault(inquiry, shown, failure, symptom);
    return findings.diagnosis ? findings : { ...findings, ...(await examineBeforeFault(inquiry, shown)) };
  }
  if (failure.question) return failure.isFault ? {} : examineAnswers(inquiry, failure.question.name);
  const isPlayed = !failure.isFault || /^illegal-move\/|^wrong-position$/.test(failure.code);
  return isPlayed ? examineMatch(inquiry, shown, failure) : {};
}
