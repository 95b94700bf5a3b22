// Plants a mistake in an example, and reads what `ludus check` makes of it.
import { expect, test } from 'vitest';
import { folder, ludus } from './ludus.js';
import { needs } from './needs.js';
import { example } from './players.js';
import { sampled } from './sampled.js';

const RUNTIMES: Record<string, string[]> = { python: ['python3'], java: ['javac'] };

/** A file, a text that is in it once, and what takes its place. */
export type Edit = readonly [file: string, right: string, wrong: string];

export interface Planted {
  readonly name: string;
  /** The default is typescript. */
  readonly language?: string;
  readonly stage: number;
  readonly edits: readonly Edit[];
  /** Null where the tutor must name none. Left out where it does not matter. */
  readonly cause?: string | null;
}

export function plant(game: string, language: string, edits: readonly Edit[]): Record<string, string> {
  const files = example(game, language);
  for (const [file, right, wrong] of edits) {
    expect(files[file].split(right), `${file} has ${right} once`).toHaveLength(2);
    files[file] = files[file].replace(right, () => wrong);
  }
  return files;
}

/** Each has to fail its stage. */
export function testPlanted(game: string, mistakes: readonly Planted[]): void {
  test.for(sampled(mistakes, (_, index) => index % 3 === 0))(
    '$name',
    async ({ language = 'typescript', stage, edits, cause }, context) => {
      needs(context, ...(RUNTIMES[language] ?? []));
      const { json } = await ludus(`check -g ${game} --stage ${stage} --json`, {
        cwd: folder(plant(game, language, edits)),
      });
      const [{ passed, failures }] = json.stages;
      expect(passed).toBe(false);
      expect(failures[0].code).not.toMatch(/^no-start/);
      const shown =
        (failures[0].question && failures.find(({ diagnosis }: { diagnosis?: object }) => diagnosis)) || failures[0];
      if (cause !== undefined) expect(shown.diagnosis?.cause ?? null, shown.message).toBe(cause);
    },
  );
}
