// Gradescope's results.json. All of it is marked as text, since the default would show a player's printing as HTML.
import { explain, failureHeading, printable } from '../check/explain.js';
import { round } from '../check/points.js';
import type { StageResult } from '../check/results.js';
import type { Lateness } from '../grade/class.js';

interface Test {
  readonly name: string;
  readonly status: 'passed' | 'failed';
  readonly output: string;
  readonly score?: number;
  readonly max_score?: number;
}

export interface Results {
  readonly score: number;
  readonly output: string;
  readonly output_format: 'text';
  readonly test_output_format: 'text';
  readonly test_name_format: 'text';
  readonly tests: readonly Test[];
  readonly extra_data: object;
}

const AS_TEXT = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' } as const;
const FORMAT = { format: 'ludus-gradescope', version: 1 } as const;

/** Gradescope has no way to leave a score out, so the words have to say that this 0 is none. */
export function notGraded(cause: string): Results {
  return {
    ...AS_TEXT,
    score: 0,
    output:
      `Not graded. This is a failure of the autograder, and the 0 is not your grade.\n\n${printable(cause)}\n\n` +
      'Please tell the course staff, who can grade this submission again. Its time of handing in stays the same.',
    tests: [],
    extra_data: { ...FORMAT, status: 'not-graded' },
  };
}

/** `record` is kept for the staff, and not shown. */
export function graded(result: StageResult, lateness: Lateness, tidied: readonly string[], record: object): Results {
  const score = round(result.score * (1 - lateness.penalty));
  const name = `Stage ${result.stage}: ${result.title}`;
  const failures = result.failures.map((failure): Test => ({
    name: failureHeading(failure),
    status: 'failed',
    output: explain(failure),
  }));
  const lines = [`${name}. ${score} of ${result.maxScore} points.`, lateness.note ?? [], tidied].flat();
  const before = score < result.score ? [`Before lateness, this earned ${result.score} points.`] : [];
  return {
    ...AS_TEXT,
    score,
    output: printable(lines.join('\n')),
    tests: [
      {
        name,
        status: result.passed ? 'passed' : 'failed',
        score,
        max_score: result.maxScore,
        output: printable([`${result.summary}.`, ...before, ...result.notes].join('\n')),
      },
      ...failures,
    ],
    extra_data: {
      ...FORMAT,
      status: 'graded',
      lateness,
      nearLimit: result.nearLimit,
      doubts: result.doubts,
      ...record,
    },
  };
}
