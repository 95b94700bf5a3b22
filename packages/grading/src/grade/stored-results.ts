// What is checked of results when they are read back: all that a grade is worked out from, or a page counts on.
import * as z from 'zod';
import type { StageResult } from '../check/results.js';
import type { ClassResults } from './class.js';

const points = z.number();
const status = z.enum(['graded', 'missing', 'not-graded']);

/** Fields that it does not name pass through. */
const typed = <T>(schema: z.ZodType): z.ZodType<T> => schema as z.ZodType<T>;

const stageResultSchema = typed<StageResult>(
  z.looseObject({
    stage: z.int(),
    passed: z.boolean(),
    score: points,
    maxScore: points,
    cases: z.looseObject({ total: z.int(), run: z.int(), passed: z.int() }),
    failures: z.array(z.looseObject({ code: z.string(), message: z.string() })),
    scoring: z.string().optional(),
    nearLimit: z.boolean(),
    notes: z.array(z.string()),
  }),
);

const grade = { status, score: points.nullable(), maxScore: points };

export const classResultsSchema = typed<ClassResults>(
  z.looseObject({
    game: z.looseObject({ name: z.string(), title: z.string() }),
    stages: z.array(z.looseObject({ stage: z.int(), title: z.string(), maxScore: points })),
    students: z.array(
      z.looseObject({
        id: z.string(),
        name: z.string(),
        ...grade,
        stages: z.array(z.looseObject({ stage: z.int(), ...grade, result: stageResultSchema.optional() })),
        flags: z.array(z.string()),
        feedback: z.string().optional(),
      }),
    ),
    unmatched: z.array(z.looseObject({ file: z.string(), reason: z.string() })),
  }),
);
