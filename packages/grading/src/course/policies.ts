// The part of a course file that says whose work counts, and what the LMS calls it.
import { quote } from '@ludus/core';
import { stageNumber } from './deadlines.js';
import type { Setting } from './yaml-settings.js';

export interface Policies {
  /** Which of a student's hand-ins counts. Those after the first `limit` never do. By default the latest counts. */
  readonly attempts?: { readonly counts: 'latest' | 'best'; readonly limit?: number };
  /** The share of its gain that a resubmission earns, if it comes within `days` of the due date. */
  readonly winBack?: { readonly share: number; readonly days?: number };
  /** By a student's id or alias, as it was typed. */
  readonly excused?: ReadonlyMap<string, readonly number[] | 'all'>;
  readonly dropped?: readonly string[];
  /** What a stage is worth to somebody who was not yet on its roster. By default it is left blank. */
  readonly lateJoiners?: 'blank' | 'excused' | 'zero';
  /** By the stage's number: the title or the id of its assignment in the LMS. */
  readonly assignments?: ReadonlyMap<number, string>;
  /** The labels of a Moodle scale, each with the least share of the points that earns it. The lowest comes first. */
  readonly scale?: readonly { readonly label: string; readonly from: number }[];
}

type Key = 'attempts' | 'winBack' | 'excused' | 'dropped' | 'lateJoiners' | 'scale';

export function readPolicies(top: Partial<Record<Key, Setting>>, assignments: ReadonlyMap<number, Setting>): Policies {
  const { attempts, winBack, excused, dropped, lateJoiners, scale } = top;
  return {
    ...(attempts && { attempts: readAttempts(attempts) }),
    ...(winBack && { winBack: readWinBack(winBack) }),
    ...(excused && { excused: new Map(excused.entries().map(([id, stages]) => [id, readExcused(stages)])) }),
    ...(dropped && { dropped: dropped.items().map((item) => item.text()) }),
    ...(lateJoiners && { lateJoiners: lateJoiners.choice(['blank', 'excused', 'zero'] as const) }),
    ...(assignments.size > 0 && { assignments: readAssignments(assignments) }),
    ...(scale && { scale: readScale(scale) }),
  };
}

function readAttempts(setting: Setting): Policies['attempts'] {
  const { counts, limit } = setting.isMap ? setting.fields(['counts', 'limit']) : { counts: setting, limit: undefined };
  return { counts: counts?.choice(['latest', 'best']) ?? 'latest', ...(limit && { limit: limit.integer(1, 1000) }) };
}

function readWinBack(setting: Setting): Policies['winBack'] {
  const { share, days } = setting.isMap ? setting.fields(['share', 'days']) : { share: setting, days: undefined };
  if (!share) return setting.fail('say how much is won back, as in "share: 50%".');
  return { share: share.share(), ...(days && { days: days.integer(1, 366) }) };
}

function readExcused(setting: Setting): readonly number[] | 'all' {
  const items = setting.items();
  if (items.some((item) => item.text().toLowerCase() === 'all')) return 'all';
  return items.flatMap((item) =>
    item
      .text()
      .split(/ *, */)
      .map((text) => stageNumber(text, item)),
  );
}

function readAssignments(settings: ReadonlyMap<number, Setting>): Map<number, string> {
  const titles = new Map<number, string>();
  for (const [stage, setting] of settings) {
    const [other] = [...titles].find(([, title]) => title.toLowerCase() === setting.text().toLowerCase()) ?? [];
    if (other !== undefined) setting.fail(`${quote(setting.text())} is already the assignment of stage ${other}.`);
    titles.set(stage, setting.text());
  }
  return titles;
}

function readScale(setting: Setting): Policies['scale'] {
  const steps = setting.entries().map(([label, from]) => ({ label, from: from.share() }));
  if (!steps.some(({ from }) => from === 0)) setting.fail('the lowest label has to start at 0%, as in "Fail: 0%".');
  return steps.sort((a, b) => a.from - b.from);
}
