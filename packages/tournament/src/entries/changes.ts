import { InputError, listOf } from '@ludus/core';
import type { Setup } from '../event/setup.js';
import type { Entry } from './entries.js';

export type Rules = Omit<Setup, 'entrants' | 'excluded'>;

const SHOWN = 8;

/** Each setting that results depend on, by the name under which a user knows it. */
function describe(rules: Rules): Map<string, string | number | undefined> {
  const each = (values: object, label: (key: string) => string): [string, string | number][] =>
    Object.entries(values).map(([key, value]) => [
      label(key),
      value.sha256 ? `the file ${value.sha256.slice(0, 8)}` : value,
    ]);
  return new Map<string, string | number | undefined>([
    ['The game', rules.game],
    ['The version of the rules', rules.rulesVersion],
    ['--format', rules.format],
    ['--seed', rules.seed],
    ['--deals', rules.deals],
    ['--rounds', rules.rounds],
    ['--qualify', rules.qualify],
    ['The sandbox', rules.sandbox ? 'on' : 'off (--no-sandbox)'],
    ['The list of allowed imports', rules.imports && JSON.stringify(rules.imports)],
    ["The course's Python", rules.runtimes?.python],
    ["The course's Java", rules.runtimes?.java],
    ['The setting commands', String(rules.allowCommands)],
    ...each({ ...rules.options, ...rules.resources }, (key) => `The option ${key}`),
    ...each(rules.limits, (key) => `The limit ${key}`),
  ]);
}

/** Results under different settings or code must never be mixed. `advice` ends the refusal. */
export function refuseChanges(
  out: string,
  saved: Setup,
  rules: Rules,
  entries: readonly Entry[],
  advice: readonly string[] = [],
): void {
  const [was, is] = [describe(saved), describe(rules)];
  const settings = [...new Set([...was.keys(), ...is.keys()])]
    .filter((key) => was.get(key) !== is.get(key))
    .map((key) => `${key} was ${was.get(key) ?? 'not set'}, and is now ${is.get(key) ?? 'not set'}.`);

  const before = new Map([...saved.entrants, ...saved.excluded].map(({ id, hash }) => [id, hash]));
  const now = new Map(entries.map(({ id, hash }) => [id, hash]));
  const tell = (what: string, ids: string[]): string[] => {
    const shown = ids.length > SHOWN + 1 ? [...ids.slice(0, SHOWN), `${ids.length - SHOWN} others`] : ids;
    return ids.length === 0 ? [] : [`${what}: ${listOf(shown)}.`];
  };
  const changes = [
    ...settings,
    ...tell(
      'New entries',
      [...now.keys()].filter((id) => !before.has(id)),
    ),
    ...tell(
      'No longer entered',
      [...before.keys()].filter((id) => !now.has(id)),
    ),
    ...tell(
      'Changed code',
      [...now.keys()].filter((id) => before.has(id) && before.get(id) !== now.get(id)),
    ),
  ];
  if (changes.length === 0) return;
  throw new InputError(
    [
      `${out} holds a tournament that began differently:`,
      ...changes.map((change) => `  ${change}`),
      'To resume it, put these back as they were. To start afresh, give --out another folder.',
      ...advice,
    ].join('\n'),
  );
}
