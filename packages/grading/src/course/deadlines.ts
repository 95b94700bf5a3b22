// The part of a course file that says when work is due.
import { nearest, quote, unwrap } from '@ludus/core';
import type { Setting } from './yaml-settings.js';
import { parseMoment } from './moments.js';

export interface LatePolicy {
  /** The share of a stage's points that each started day costs. */
  readonly perDay: number;
  readonly maxPenalty: number;
  /** Work that is later than this earns nothing. */
  readonly maxDays?: number;
  /** Work that comes within this time after the due date is not late. */
  readonly graceMinutes: number;
  /** Late days that cost each student nothing, over the whole term. */
  readonly slipDays?: number;
  /** Who takes lateness off. Ludus does, unless this says otherwise. */
  readonly by?: 'ludus' | 'lms';
}

/** Further days, or a due date of the student's own. */
export type Extension = { readonly days: number } | { readonly due: string };

export interface Deadlines {
  /** Such as America/New_York. There is one whenever there is a due date. */
  readonly timezone?: string;
  /** By the stage's number, as `parseMoment` gives them. */
  readonly due: ReadonlyMap<number, string>;
  readonly late: LatePolicy;
  /** By a student's id or alias, as it was typed; and then by the stage's number. */
  readonly extensions: ReadonlyMap<string, ReadonlyMap<number, Extension>>;
  /** The same by a section's name. A section's date may be earlier than the class's. */
  readonly sections?: ReadonlyMap<string, ReadonlyMap<number, Extension>>;
}

export const NO_DEADLINES: Deadlines = {
  due: new Map(),
  late: { perDay: 0, maxPenalty: 1, graceMinutes: 0 },
  extensions: new Map(),
};

export const LATE_KEYS = ['perDay', 'maxPenalty', 'maxDays', 'graceMinutes', 'slipDays', 'by'] as const;
const MAX_DAYS = 366;

export function readDeadlines(
  top: Partial<Record<'timezone' | 'late' | 'extensions' | 'sections', Setting>>,
  dueSettings: ReadonlyMap<number, Setting>,
): Deadlines {
  const due = new Map([...dueSettings].map(([stage, setting]) => [stage, readMoment(setting)]));
  const [firstDue] = dueSettings.values();
  if (!top.timezone)
    firstDue?.fail('a due date needs a time zone. Add a line such as "timezone: America/New_York" at the top.');
  const late = top.late?.fields(LATE_KEYS) ?? {};
  const by = late.by?.choice(['ludus', 'lms']);
  if (by === 'lms')
    for (const key of ['perDay', 'maxPenalty', 'maxDays', 'slipDays'] as const)
      late[key]?.fail(`with "by: lms", your LMS takes lateness off and ${key} does nothing. Remove one of the two.`);
  const byName = (group: Setting | undefined): Deadlines['extensions'] =>
    new Map(group?.entries().map(([name, setting]) => [name, readExtensions(setting, due)]));
  return {
    timezone: top.timezone && readTimezone(top.timezone),
    due,
    late: {
      ...NO_DEADLINES.late,
      ...(late.perDay && { perDay: late.perDay.share() }),
      ...(late.maxPenalty && { maxPenalty: late.maxPenalty.share() }),
      ...(late.maxDays && { maxDays: late.maxDays.integer(0, MAX_DAYS) }),
      ...(late.graceMinutes && { graceMinutes: late.graceMinutes.integer(0, 1440) }),
      ...(late.slipDays && { slipDays: late.slipDays.integer(0, MAX_DAYS) }),
      ...(by && { by }),
    },
    extensions: byName(top.extensions),
    ...(top.sections && { sections: byName(top.sections) }),
  };
}

/** The settings of a group whose keys are stages. */
export function byStage(group: Setting | undefined): Map<number, Setting> {
  const stages = new Map<number, Setting>();
  for (const [key, setting] of group?.entries() ?? []) {
    const number = stageNumber(key, setting);
    if (stages.has(number)) setting.fail(`stage ${number} is given twice.`);
    stages.set(number, setting);
  }
  return stages;
}

export function stageNumber(text: string, setting: Setting): number {
  return Number(
    /^(?:stage[ -]?)?([1-9]\d?)$/i.exec(text)?.[1] ??
      setting.fail(`${quote(text)} is not a stage. Write its number, such as 1.`),
  );
}

function readMoment(setting: Setting): string {
  return unwrap(parseMoment(setting.text()), setting.place);
}

function readTimezone(setting: Setting): string {
  const name = setting.text().replaceAll(' ', '_');
  // Intl would take EST for a place without summer time, and BST for Bangladesh.
  if (/^(utc|gmt|.+\/.+)$/i.test(name)) {
    try {
      new Intl.DateTimeFormat('en-US', { timeZone: name });
      return name;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  const zones = Intl.supportedValuesOf('timeZone');
  const close = zones.find((zone) => zone.toLowerCase().endsWith(`/${name.toLowerCase()}`)) ?? nearest(name, zones);
  const advice = close ? `Did you mean ${close}?` : 'Name a region and a city, such as America/New_York.';
  return setting.fail(`${quote(setting.text())} is not the name of a time zone. ${advice}`);
}

function readExtensions(student: Setting, due: Deadlines['due']): Map<number, Extension> {
  if (!student.isMap) {
    const extension = readExtension(student);
    if (due.size === 0) student.fail('no stage has a due date to extend.');
    if ('due' in extension && due.size > 1)
      student.fail(`say which stage this date is for, as in {${[...due.keys()][0]}: ${student.text()}}.`);
    return new Map([...due.keys()].map((stage) => [stage, extension]));
  }
  return new Map(
    [...byStage(student)].map(([stage, setting]) => [
      stage,
      due.has(stage) ? readExtension(setting) : setting.fail(`stage ${stage} has no due date to extend.`),
    ]),
  );
}

function readExtension(setting: Setting): Extension {
  const [, days] = /^\+?(\d{1,3}) ?(?:d|days?)?$/i.exec(setting.text()) ?? [];
  if (days !== undefined) return { days: Number(days) };
  if (/^[-+]?\d+([.,]\d+)? ?[a-z]*$/i.test(setting.text()))
    setting.fail(`an extension is whole days, such as "2 days", or a date; not ${quote(setting.text())}.`);
  return { due: readMoment(setting) };
}
