import type { Change, Files } from '../../src/project.js';

export function textIn(files: Files, name: string): string | null {
  return Object.hasOwn(files, name) ? (files[name] ?? null) : null;
}

export function withText(files: Files, name: string, text: string | null): Files {
  if (text !== null) return { ...files, [name]: text };
  return Object.fromEntries(Object.entries(files).filter(([other]) => other !== name));
}

export function namesIn(...all: readonly Files[]): string[] {
  return [...new Set(all.flatMap((files) => Object.keys(files)))].sort();
}

/** Edits come first and deletions last, so that a store which stops half way has lost nothing. */
export function changesBetween(before: Files, after: Files): Change[] {
  const rank = ({ base, text }: Change): number => (text === null ? 2 : base === null ? 1 : 0);
  return namesIn(before, after)
    .map((name) => ({ name, base: textIn(before, name), text: textIn(after, name) }))
    .filter(({ base, text }) => base !== text)
    .sort((a, b) => rank(a) - rank(b));
}

export function sameFiles(a: Files, b: Files): boolean {
  return changesBetween(a, b).length === 0;
}

/** Makes each change whose `base` still holds. */
export function withChanges(files: Files, changes: readonly Change[]): Files {
  return changes.reduce(
    (now, { name, base, text }) => (textIn(now, name) === base ? withText(now, name, text) : now),
    files,
  );
}
