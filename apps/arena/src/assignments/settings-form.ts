// The form of a course's settings. It changes only those lines of the course file whose boxes were changed.
import { InputError, quote } from '@ludus/core';
import type { CourseGame } from '@ludus/grading';
import { dueMomentOf, editCourseFile, hasTeams, rubricOf, type SettingChange } from '@ludus/grading/hosted';
import { ANYBODY } from './class-list.js';

export interface FormField {
  readonly name: string;
  /** As the form shows it. A ticked box is "on". */
  readonly value: string;
  change(typed: string): SettingChange;
}

const ticked = (isOn: boolean | undefined): string => (isOn ? 'on' : '');
const plain = (name: string, value: number | string | undefined, path: SettingChange[0]): FormField => ({
  ...{ name, value: String(value ?? '') },
  change: (typed) => [path, typed === '' ? undefined : typed],
});

/** With those that the course leaves out. */
export function stageNumbers({ stages, course }: CourseGame): number[] {
  return [...new Set([...stages.map(({ number }) => number), ...(course.plans?.keys() ?? [])])].sort((a, b) => a - b);
}

export function formFields(syllabus: CourseGame): FormField[] {
  const { timezone, late, attempts, anonymous } = syllabus.course;
  return [
    plain('timezone', timezone, ['timezone']),
    ...stageNumbers(syllabus).flatMap((number) => stageFields(syllabus, number)),
    {
      name: 'perDay',
      value: late.perDay ? String(Number((late.perDay * 100).toFixed(4))) : '',
      change: (typed) => [['late', 'perDay'], typed === '' ? undefined : `${typed}%`],
    },
    plain('maxDays', late.maxDays, ['late', 'maxDays']),
    plain('slipDays', late.slipDays, ['late', 'slipDays']),
    plain('graceMinutes', late.graceMinutes || undefined, ['late', 'graceMinutes']),
    plain('counts', attempts?.counts ?? 'latest', ['attempts', 'counts']),
    plain('limit', attempts?.limit, ['attempts', 'limit']),
    {
      name: 'anonymous',
      value: ticked(anonymous),
      change: (typed) => [['marking', 'anonymous'], typed === '' ? undefined : 'true'],
    },
  ];
}

function stageFields({ course, stages }: CourseGame, number: number): FormField[] {
  const at = (key: string): SettingChange[0] => ['stages', String(number), key];
  const stage = stages.find((one) => one.number === number);
  const isIn: FormField = {
    name: `stage-${number}`,
    value: ticked(stage !== undefined),
    change: (typed) => [at('skip'), typed === '' ? 'true' : undefined],
  };
  if (!stage) return [isIn];
  const rubric = rubricOf(course, number);
  const readRubric = (typed: string): SettingChange => {
    const criteria = typed
      .split('\n')
      .filter((line) => line.trim() !== '')
      .map((line) => {
        const [, title = '', points] =
          /^\s*(.*?)\s*[:=]\s*(\d+(?:[.,]\d+)?)(?: ?(?:points?|pts))?\s*$/i.exec(line) ?? [];
        if (points === undefined || title === '')
          throw new InputError(
            `Stage ${number}, marked by people: ${quote(line)} should be a title and its points, such as "Design: 5".`,
          );
        const [most, about] = [points.replace(',', '.'), rubric.find((one) => one.title === title)?.about];
        return [title, about === undefined ? most : new Map(Object.entries({ points: most, about }))] as const;
      });
    if (new Map(criteria).size < criteria.length)
      throw new InputError(`Stage ${number}, marked by people: a title is there twice.`);
    return [at('rubric'), criteria.length > 0 ? new Map(criteria) : course.rubric && 'none'];
  };
  return [
    isIn,
    {
      name: `due-${number}`,
      value: dueMomentOf(course, number, ANYBODY) ?? '',
      change: (typed) => [at('due'), typed.replace(/(?<=\d)T(?=\d)/, ' ') || undefined],
    },
    plain(`points-${number}`, stage.settings.points, at('points')),
    {
      name: `teams-${number}`,
      value: ticked(hasTeams(course, number)),
      change: (typed) => [at('teams'), String(typed !== '')],
    },
    {
      name: `rubric-${number}`,
      value: rubric.map(({ title, points }) => `${title}: ${points}`).join('\n'),
      change: readRubric,
    },
  ];
}

/** A field that was not sent is empty, as a box that is not ticked is. */
export function withForm(syllabus: CourseGame, text: string, form: Readonly<Record<string, unknown>>): string {
  const typedIn = ({ name }: FormField): string => {
    const typed = form[name];
    return typeof typed === 'string' ? typed.replaceAll('\r', '').trim() : '';
  };
  const fields = formFields(syllabus);
  const changed = fields.filter((field) => typedIn(field) !== field.value);
  // "attempts: best" has no room for a limit, so the two are written together.
  const isAttempts = ({ name }: FormField): boolean => name === 'counts' || name === 'limit';
  const written = fields.filter((field) => changed.includes(field) || (isAttempts(field) && changed.some(isAttempts)));
  return written.length === 0
    ? text
    : editCourseFile(
        text,
        written.map((field) => field.change(typedIn(field))),
      );
}
