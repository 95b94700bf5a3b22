import * as z from 'zod';

const HEAD = z.object({ format: z.unknown().optional(), version: z.int() });

/** A stored kind of JSON: an object whose `format` and `version` say what the rest is. */
export interface VersionedKind<T> {
  /** Left out for a kind that has a version alone, and is known by the place where it is kept. */
  readonly format?: string;
  /** The newest that is known. */
  readonly version: number;
  /** Of the whole object, in any version up to that one. It need not mention `format` or `version`. */
  readonly schema: z.ZodType<T>;
}

/** `detail` gives the place and the cause, with no full stop: "it is empty", "at moves.0.text: Invalid input". */
export type VersionedProblem = { readonly ok: false; readonly detail: string } & (
  | { readonly problem: 'damaged'; /** False if the text could not even be parsed. */ readonly isJson: boolean }
  | { readonly problem: 'other-format' }
  | { readonly problem: 'newer'; readonly version: number }
);

/** Reads stored JSON, with or without a byte order mark. A newer version is refused before its content is looked at. */
export function readVersioned<T>(
  text: string,
  kind: VersionedKind<T>,
): { readonly ok: true; readonly value: T } | VersionedProblem {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    const detail = text.trim() === '' ? 'it is empty' : `it is not whole JSON (${(error as Error).message})`;
    return { ok: false, problem: 'damaged', detail, isJson: false };
  }
  const head = HEAD.safeParse(json).data;
  const version = kind.format === undefined || head?.format === kind.format ? head?.version : undefined;
  if (version === undefined)
    return {
      ok: false,
      problem: 'other-format',
      detail:
        kind.format === undefined ? 'it has no "version"' : `it lacks the "format" and "version" of ${kind.format}`,
    };
  if (version > kind.version) {
    const detail = `it has version ${version}, and this Ludus reads up to ${kind.version}`;
    return { ok: false, problem: 'newer', detail, version };
  }
  const parsed = kind.schema.safeParse(json);
  if (parsed.success) return { ok: true, value: parsed.data };
  const [issue] = parsed.error.issues;
  const detail = `at ${issue?.path.join('.') || 'the top level'}: ${issue?.message}`;
  return { ok: false, problem: 'damaged', detail, isJson: true };
}
