import { checkCommand, plural } from '@ludus/core';
import { explain, failureHeading, indent, isRepeatable, printable } from '../check/explain.js';
import type { StageGrade, StudentGrade } from './class.js';

/** What a feedback page says, without its boards. */
export function feedbackText({ name, stages, marks }: StudentGrade): string {
  const comments = marks.flatMap(({ title, comment }) => (comment ? `${title}: ${comment}` : []));
  return printable([`Feedback for ${name}`, ...stages.flatMap(stageText), ...comments].join('\n\n'));
}

function stageText(grade: StageGrade): string[] {
  const {
    stage,
    title,
    score,
    maxScore,
    steps = [],
    result,
    lateness,
    note,
    slipDaysLeft,
    comments = [],
    withheld,
  } = grade;
  const points = score === null ? '' : ` ${score} of ${maxScore} points${withheld ? ` so far (${withheld})` : ''}.`;
  const failures = result?.failures.filter(({ isFault }) => isFault || !result.passed).slice(0, 3) ?? [];
  return [
    [
      `Stage ${stage}: ${title}.${points}`,
      ...steps.map((step) => `${String(step.points).padStart(8)}  ${step.label}`),
      ...[result && `${result.summary}.`, lateness?.note, note].flatMap((text) => text ?? []),
      ...(slipDaysLeft === undefined ? [] : [`You have ${plural(slipDaysLeft, 'slip day')} left.`]),
    ].join('\n'),
    ...failures.map(
      (failure) =>
        `${failureHeading(failure)}\n${indent(explain(failure), 2)}` +
        (isRepeatable(failure) ? `\n  To repeat it: ${checkCommand(grade, failure.case, failure.seed)}` : ''),
    ),
    ...comments.map(
      ({ file, line, code, text }) => `${file}, line ${line}${code ? `: ${code}` : ''}\n${indent(text, 2)}`,
    ),
  ];
}
