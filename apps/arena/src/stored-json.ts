// JSON in a column of the database.
import { readVersioned, type VersionedKind } from '@ludus/core';

export function storedText({ format, version }: VersionedKind<unknown>, value: object): string {
  return JSON.stringify({ format, version, ...value });
}

/** A row that names no format, as the first release wrote them, is judged by its content alone. */
export function readStored<T>(text: string, kind: VersionedKind<T>): ReturnType<typeof readVersioned<T>> {
  const read = readVersioned(text, kind);
  if (read.ok || read.problem !== 'other-format') return read;
  const { success, data } = kind.schema.safeParse(JSON.parse(text));
  return success ? { ok: true, value: data } : read;
}
