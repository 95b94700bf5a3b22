import * as z from 'zod';

/** Below this many values, a complaint about each of them costs little. */
const FEW_VALUES = 2000;

/** Like `safeParse`, which keeps a complaint for every item of a list. Of a large value, this keeps only the first ones. */
export function parseBriefly(schema: z.ZodType, value: unknown): z.ZodSafeParseResult<unknown> {
  return schema.safeParse(roomAfter(value, FEW_VALUES) < 0 ? upToFirstMistake(schema, value) : value);
}

function roomAfter(value: unknown, room: number): number {
  let left = room - 1;
  if (typeof value !== 'object' || value === null) return left;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    if (left < 0) break;
    left = roomAfter(part, left);
  }
  return left;
}

/** The value with each list cut after its first wrong item, and so still wrong. With no such item, the value itself. */
function upToFirstMistake(schema: z.core.$ZodType, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (schema instanceof z.ZodNullable) return upToFirstMistake(schema.unwrap(), value);
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      const cut = upToFirstMistake(schema.element, item);
      if (cut !== item || !z.safeParse(schema.element, item).success) return [...value.slice(0, index), cut];
    }
  } else if (schema instanceof z.ZodObject && !Array.isArray(value)) {
    const cuts = Object.entries(schema.shape).flatMap(([key, field]) => {
      const cut = upToFirstMistake(field, Reflect.get(value, key));
      return Object.is(cut, Reflect.get(value, key)) ? [] : [[key, cut]];
    });
    if (cuts.length > 0) return { ...value, ...Object.fromEntries(cuts) };
  } else if (schema instanceof z.ZodUnion) {
    const fits = (option: z.core.$ZodType, candidate: unknown): boolean =>
      upToFirstMistake(option, candidate) === candidate && z.safeParse(option, candidate).success;
    if (schema.options.some((option) => fits(option, value))) return value;
    const cut = schema.options.reduce<unknown>((rest, option) => upToFirstMistake(option, rest), value);
    // What was cut for one kind may have been all that was wrong for another.
    return schema.options.some((option) => fits(option, cut)) ? value : cut;
  }
  return value;
}
