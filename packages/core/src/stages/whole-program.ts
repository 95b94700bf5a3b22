// Work that is a program with a main function, which a tester of the game's starts and watches against a real clock.
import * as z from 'zod';

/** Each case of such a stage is a question with no arguments: the name of a test, answered with a `TestReport`. */
export interface WholeProgram {
  /**
   * One word in lower case. With "client" the work is Client.java, client.py, client.js, client.ts or ludus-client.json,
   * and the game's `./tools` entry exports `testers.client`.
   */
  readonly name: string;
  /** A test that every case begins with, so that a program that hangs in it need not be tried at the cases. */
  readonly firstTest: string;
  /** What shows that a failure is not the machine's: this test, passed by a small program in the same language. */
  readonly knownGood: {
    readonly test: string;
    readonly files: Readonly<Record<'java' | 'python' | 'javascript', Readonly<Record<string, string>>>>;
  };
}

/** It runs in the same sandbox as the program, and in a new process for each test. */
export interface Tester {
  readonly tests: readonly string[];
  run(test: string, subject: TestSubject): Promise<TestReport>;
}

export interface TestSubject {
  /** The words that start the program. */
  readonly command: readonly string[];
  /** How long the program may work before it first does something. */
  readonly startMs: number;
  /** How long it may work and sleep over any other step, and how long it may sleep at its start. */
  readonly stepMs: number;
  /**
   * For a process and its children. Time in which they wait for a core counts as neither work nor sleep, provided that
   * the result is called about every 50 ms.
   */
  stopwatch(pid: number): () => { readonly workedMs: number; readonly sleptMs: number };
}

export interface TestReport {
  /** What the program did wrong, in a sentence for its author. Without this, it passed. */
  readonly mistake?: string;
  /** Whether the mistake is that the tester waited in vain. */
  readonly timedOut?: boolean;
  /** The signal that ended the program, if it is one that could have come from outside. */
  readonly signal?: string;
  /** What passed between the tester and the program. */
  readonly transcript: readonly string[];
  /** What the program printed. */
  readonly output: string;
}

export const testReportSchema: z.ZodType<TestReport> = z.object({
  mistake: z.string().optional(),
  timedOut: z.boolean().optional(),
  signal: z.string().optional(),
  transcript: z.array(z.string()),
  output: z.string(),
});
