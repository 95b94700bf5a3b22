import type { Field } from '@ludus/core/codegen';

/** The one value that a field can have, if it only tells the variants of a union apart. */
export function tagOf({ type }: Field): string | undefined {
  return type.kind === 'choice' && type.choices.length === 1 ? type.choices[0] : undefined;
}
