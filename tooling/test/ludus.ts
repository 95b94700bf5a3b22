import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { writeFiles } from '../write-files.mjs';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = path.join(REPOSITORY, 'apps/cli/dist/main.js');

const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), 'ludus-test-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files, which is removed after the test file. */
export function folder(files: Record<string, string | Uint8Array> = {}): string {
  return writeFiles(mkdtempSync(path.join(scratch, 'f')), files);
}

export interface Run {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  /** Standard output, parsed. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  readonly json: any;
}

export interface RunSettings {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** In place of this checkout's `ludus`. */
  readonly script?: string;
}

/** Starts the built `ludus`, for a test that talks to it or stops it. A string is split at its spaces. */
export function startLudus(
  args: string | readonly string[],
  { cwd = REPOSITORY, env, script = CLI }: RunSettings = {},
): ChildProcessWithoutNullStreams {
  const words = typeof args === 'string' ? args.split(' ') : args;
  // Reading a bundle of certificates triples Node's start-up, and nothing here needs them.
  return spawn(process.execPath, [script, ...words], {
    cwd,
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
  });
}

/** Runs the built `ludus` as a user would. */
export function ludus(args: string | readonly string[], settings: RunSettings = {}): Promise<Run> {
  return finished(startLudus(args, settings));
}

export function finished(child: ChildProcessWithoutNullStreams): Promise<Run> {
  let [stdout, stderr] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  return new Promise((resolve) => {
    child.on('close', (status) =>
      resolve({
        status,
        stdout,
        stderr,
        get json() {
          try {
            return JSON.parse(stdout);
          } catch {
            throw new Error(`Not JSON:\n${stdout}\n${stderr}`);
          }
        },
      }),
    );
  });
}

/** Waits until `probe` gives something, and returns that. */
export async function eventually<T>(probe: () => T | Promise<T>, what = 'the condition'): Promise<NonNullable<T>> {
  for (let tries = 0; tries < 2400; tries++) {
    const found = await probe();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
