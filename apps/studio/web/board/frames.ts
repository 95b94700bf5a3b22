// Reads all the variables of one call: each by itself, those that belong together, and the fields of objects.
import type { Snapshot, Variable } from '@ludus/runner/portable';
import { axesAmong, isConstant, isNoPlace, snakeCase } from './names.js';
import { askGame, placeAt } from './places.js';
import { remembered, type Lens, type Reading } from './reading.js';
import { fieldsIn, isWhole, plainOf, type Fields } from './snapshots.js';
import { readMeaning, readValue } from './values.js';

/** As deep as `self.table.board.walls`. */
const MOST_DOTS = 3;

export interface Found {
  /** As the student would write it. */
  readonly name: string;
  /** Its last part, in snake case. */
  readonly word: string;
  readonly variables: readonly string[];
  readonly reading: Reading;
}

export const readFrame = remembered((lens, variables: readonly Variable[]): Found[] =>
  readFields(lens, Object.fromEntries(variables.map(({ name, value }) => [name, value])), []).filter(
    ({ reading }) => reading.spots.length > 0,
  ),
);

/** `route` is the names that lead to these fields, and is empty for a call's own variables. */
function readFields(lens: Lens, fields: Fields, route: readonly string[]): Found[] {
  const found = (keys: readonly string[], reading: Reading): Found => ({
    name: keys.map((key) => [...route, key].join('.')).join(', '),
    word: snakeCase(keys[0] ?? ''),
    variables: route.length > 0 ? route.slice(0, 1) : keys,
    reading,
  });
  const groups = readGroups(lens, fields);
  return Object.entries(fields).flatMap(([key, value]) => {
    const group = groups.find(({ keys }) => keys.includes(key));
    if (group) return group.keys[0] === key ? [found(group.keys, group.reading)] : [];
    const word = snakeCase(key);
    // What a setup holds is how the game began.
    if (isConstant(key) || isNoPlace(word) || word === 'setup') return [];
    const reading = word === 'self' || word === 'this' ? undefined : readValue(lens, value, word);
    if (reading) return [found([key], reading)];
    return route.length < MOST_DOTS ? readObject(lens, value, [...route, key].join('\n')) : [];
  });
}

const readObject = remembered((lens, value: Snapshot, route): Found[] => {
  const fields = fieldsIn(value);
  return fields ? readFields(lens, fields, route.split('\n')) : [];
});

/** Loose variables that make one thing, such as `row` and `col`. */
function readGroups(lens: Lens, fields: Fields): { keys: readonly string[]; reading: Reading }[] {
  const spelled = Object.keys(fields);
  const records = (lens.board.records ?? []).flatMap((wanted) => {
    const keys = wanted.flatMap(
      (name) => spelled.find((key) => key === name || (key === 'col' && name === 'column')) ?? [],
    );
    if (keys.length < wanted.length) return [];
    const record = Object.fromEntries(keys.map((key, index) => [wanted[index] ?? key, plainOf(fields[key] ?? null)]));
    const meaning = askGame(lens, record, '');
    return meaning ? [{ keys, reading: readMeaning(meaning) }] : [];
  });
  const free = spelled.filter((key) => isWhole(fields[key]) && !records.some(({ keys }) => keys.includes(key)));
  const cells = axesAmong(free).map(({ row, column }) => {
    const { spot } = placeAt(lens, { row: fields[row] as number, column: fields[column] as number });
    const keys = /^n?x|_x/.test(snakeCase(column)) ? [column, row] : [row, column];
    return { keys, reading: readMeaning({ spots: spot === undefined ? [] : [spot] }) };
  });
  return [...records, ...cells];
}
