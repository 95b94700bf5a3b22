import { createRequire } from 'node:module';
import type Picocolors from 'picocolors';

// It is CommonJS, which starts sooner this way than by `import`.
const picocolors = createRequire(import.meta.url)('picocolors') as typeof Picocolors;

/** Colour only on a terminal, and never against the user's wish. */
export function colors(stream: NodeJS.WriteStream = process.stdout): ReturnType<typeof picocolors.createColors> {
  return picocolors.createColors(stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}

export function say(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** A line beside the output. On a terminal it takes the place of any progress bar. */
export function note(line: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${line}\n`);
}

export function sayJson(value: unknown): void {
  say(JSON.stringify(value));
}

/** Rows under a heading, in columns. A column of numbers is set to the right. */
export function table(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cells = [heading, ...rows].map((row) => row.map(String));
  const widths = heading.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const numeric = heading.map((_, column) => rows.every((row) => /^([-+±\d.% ]*|EX)$/.test(String(row[column] ?? ''))));
  const lines = cells.map((row) =>
    row
      .map((cell, column) => cell[numeric[column] ? 'padStart' : 'padEnd'](widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  return [colors().dim(lines[0]), ...lines.slice(1)].join('\n');
}

/** How the user runs Ludus. A launcher that is called something else says so. */
export const LUDUS = process.env.LUDUS_COMMAND ?? 'ludus';

/** A command that the user can paste into their shell. */
export function commandLine(...words: readonly string[]): string {
  const quote = (word: string): string => {
    if (/^[\w@%+=:,./-]+$/.test(process.platform === 'win32' ? word.replaceAll('\\', '/') : word)) return word;
    return process.platform === 'win32' ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", "'\\''")}'`;
  };
  return [LUDUS, ...words.map(quote)].join(' ');
}
