import { existsSync } from 'node:fs';
import { createRandom, InputError, plural } from '@ludus/core';
import { readRoster, writeSheet, writeWhole, type Student } from '@ludus/grading';
import { say, sayJson } from '../terminal.js';
import type { GlobalOptions } from '../workspace.js';

interface Options extends GlobalOptions {
  readonly seed: string;
  readonly out: string;
}

export async function run(roster: string, { seed, out, json }: Options): Promise<number> {
  const { students } = readRoster(roster);
  if (existsSync(out))
    throw new InputError(`${out} is already there, so nothing was written. Give --out another name.`);
  const onEngine = drawHalf(students, seed);
  const rows = students.map((student) => {
    const { id, name, section = '' } = student;
    return { id, name, section, track: onEngine.has(student) ? 'engine' : 'player' };
  });
  writeWhole(out, writeSheet([['id', 'name', 'section', 'track'], ...rows.map((row) => Object.values(row))]));
  if (json) sayJson({ file: out, seed, students: rows });
  else
    say(
      `Wrote ${out}: ${plural(students.length - onEngine.size, 'student')} will write a player, and ${onEngine.size} an engine.`,
    );
  return 0;
}

/** Half of each section, so that no section is mostly one track. The order of the roster makes no difference. */
function drawHalf(students: readonly Student[], seed: string): Set<Student> {
  const random = createRandom(seed, 'tracks');
  const by =
    (key: 'id' | 'section') =>
    (a: Student, b: Student): number =>
      Number((a[key] ?? '') > (b[key] ?? '')) - Number((a[key] ?? '') < (b[key] ?? ''));
  const first = random.int(2);
  const lined = random.shuffle(students.toSorted(by('id'))).sort(by('section'));
  return new Set(lined.filter((_, index) => index % 2 === first));
}
