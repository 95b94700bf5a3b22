// The part of a course file that says what people mark, and who marks whom.
import { quote } from '@ludus/core';
import { isPlainMark, markKey } from './mark-titles.js';
import type { Setting } from './yaml-settings.js';

/** One thing that a person gives points for. */
export interface Criterion {
  readonly title: string;
  readonly points: number;
  readonly about?: string;
}

export interface MarkingSettings {
  /** For every stage that has none of its own. */
  readonly rubric?: readonly Criterion[];
  readonly stageRubrics?: ReadonlyMap<number, readonly Criterion[]>;
  /** Those without sections share evenly whatever the others leave. */
  readonly markers?: readonly { readonly name: string; readonly sections?: readonly string[] }[];
  /** Whether markers see codes in place of names. */
  readonly anonymous?: boolean;
}

export function rubricOf({ rubric = [], stageRubrics }: MarkingSettings, stage: number): readonly Criterion[] {
  return stageRubrics?.get(stage) ?? rubric;
}

export function criterionOf(rubric: readonly Criterion[], title: string): Criterion | undefined {
  return rubric.find((criterion) => markKey(criterion.title) === markKey(title));
}

export function readMarking(
  top: Partial<Record<'rubric' | 'marking', Setting>>,
  ofStages: ReadonlyMap<number, Setting>,
): MarkingSettings {
  const { markers, anonymous } = top.marking?.fields(['markers', 'anonymous']) ?? {};
  return {
    ...(top.rubric && { rubric: readRubric(top.rubric) }),
    ...(ofStages.size > 0 && { stageRubrics: new Map([...ofStages].map(([stage, own]) => [stage, readRubric(own)])) }),
    ...(markers && { markers: readMarkers(markers) }),
    ...(anonymous && { anonymous: anonymous.flag() }),
  };
}

function readRubric(rubric: Setting): Criterion[] {
  if (!rubric.isMap && rubric.items()[0] === rubric && rubric.text().toLowerCase() === 'none') return [];
  const seen = new Set<string>();
  return rubric.entries().map(([title, setting]) => {
    if (!isPlainMark(title)) setting.fail(`${quote(title)} has a meaning of its own in a sheet. Choose another title.`);
    if (seen.has(markKey(title))) setting.fail(`${quote(title)} is in this rubric twice.`);
    seen.add(markKey(title));
    const { points, about } = setting.isMap
      ? setting.fields(['points', 'about'])
      : { points: setting, about: undefined };
    if (!points || points.isEmpty) return setting.fail(`say how many points ${quote(title)} is worth.`);
    return { title, points: points.number(0.01, 10_000), ...(about && { about: about.text() }) };
  });
}

function readMarkers(setting: Setting): MarkingSettings['markers'] {
  const texts = (list: Setting): string[] => list.items().map((item) => item.text());
  const markers: { name: string; sections?: string[] }[] = setting.isMap
    ? setting.entries().map(([name, own]) => ({ name, ...(!own.isEmpty && { sections: texts(own) }) }))
    : texts(setting).map((name) => ({ name }));
  const names = markers.map(({ name }) => name.toLowerCase());
  const twice = markers.find((_, index) => names.indexOf(names[index] ?? '') !== index);
  return twice ? setting.fail(`${quote(twice.name)} is among the markers twice.`) : markers;
}
