// Changes to a course file that leave the rest of it, comments and all, as it was typed.
import { isMap, isScalar, parseDocument, YAMLMap } from 'yaml';
import type { Course } from '../course/course.js';

type Value = string | readonly string[] | ReadonlyMap<string, Value>;
/** Without a value, the setting is removed. */
export type SettingChange = readonly [path: readonly [string, ...string[]], value: Value | undefined];

/** A course file may spell a setting in any case, and a stage as "stage 1". */
const plainKey = (key: unknown): string =>
  String(isScalar(key) ? key.value : key)
    .toLowerCase()
    .replace(/^stage[ -]?(?=\d)/, '');

/** `text` has to be a course file that can be read. */
export function editCourseFile(text: string, changes: readonly SettingChange[]): string {
  const document = parseDocument<YAMLMap, false>(text.replace(/\u00a0/g, ' '), { schema: 'failsafe' });
  const change = (map: YAMLMap, [name = '', ...rest]: readonly string[], value: Value | undefined): void => {
    const found = map.items.find(({ key }) => plainKey(key) === plainKey(name));
    const key = found?.key ?? name;
    if (rest.length === 0)
      return void (value === undefined ? map.delete(key) : map.set(key, document.createNode(value)));
    const inner = isMap(found?.value) ? found.value : new YAMLMap();
    change(inner, rest, value);
    if (inner.items.length > 0) map.set(key, inner);
    else if (inner === found?.value) map.delete(key);
  };
  if (!isMap(document.contents)) document.contents = new YAMLMap();
  for (const [path, value] of changes) change(document.contents, path, value);
  return document.toString({ lineWidth: 0 });
}

/** The file that gives this course, once a class's extensions and withdrawals have been added to it. */
export function courseText({ text = '', extensions, dropped = [] }: Course): string {
  const dates = [...extensions].map(([id, stages]): [string, Value] => [
    id,
    new Map([...stages].map(([stage, one]) => [String(stage), 'due' in one ? one.due : `${one.days} days`])),
  ]);
  return editCourseFile(text, [
    [['extensions'], dates.length > 0 ? new Map(dates) : undefined],
    [['dropped'], dropped.length > 0 ? dropped : undefined],
  ]);
}
