import * as z from 'zod';
import type { TypeModel, TypeRef } from './type-model.js';

const name = z.string().regex(/^[A-Za-z]\w{0,99}$/);
const described = { name, description: z.string() };

const typeRef: z.ZodType<TypeRef> = z.lazy(() =>
  z.union([
    z.object({ kind: z.enum(['int', 'number', 'boolean', 'string']) }),
    z.object({ kind: z.literal('choice'), choices: z.array(z.string()) }),
    z.object({ kind: z.enum(['list', 'nullable']), of: typeRef }),
    z.object({ kind: z.literal('named'), name }),
  ]),
);
const fields = z.array(z.object({ ...described, type: typeRef }));
const functions = z.array(z.object({ ...described, params: fields, returns: typeRef }));

/** For a model that comes from elsewhere. Code and files are named after it, so every name has to be a plain one. */
export const typeModelSchema: z.ZodType<TypeModel> = z.object({
  types: z.array(
    z.union([
      z.object({ ...described, kind: z.literal('record'), fields }),
      z.object({ ...described, kind: z.literal('union'), variants: z.array(name) }),
    ]),
  ),
  questions: functions,
  services: z.array(z.object({ ...described, title: name, functions })),
});
