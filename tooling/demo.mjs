// What a bare `npm start` does: a short tour of Ludus, by the commands that a user would type.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const example = 'examples/quoridor/typescript';
const course = 'demo';
const MISTAKEN = 'grebe';

function ludus(heading, command, cwd = '.', expected = 0) {
  const typed = cwd === '.' ? 'npm start --' : `cd ${cwd} && ludus`;
  console.log(`\n== ${heading}\n$ ${typed} ${command}\n`);
  const args = [path.resolve('apps/cli/dist/main.js'), ...command.split(' ')];
  const { status } = spawnSync(process.execPath, args, { cwd, stdio: 'inherit' });
  if (status !== expected) process.exit(status || 1);
}

/** Copies the made-up class. A student with a changes.json gets the example, with those changes. */
function assembleClass() {
  const submissions = path.join(course, 'submissions');
  rmSync(submissions, { recursive: true, force: true });
  cpSync('examples/class', course, { recursive: true, filter: (file) => !file.endsWith('README.md') });
  for (const student of readdirSync(submissions)) {
    const inside = (file) => path.join(submissions, student, file);
    if (!existsSync(inside('changes.json'))) continue;
    const { changes } = JSON.parse(readFileSync(inside('changes.json'), 'utf8'));
    rmSync(inside('changes.json'));
    for (const file of readdirSync(example).filter((name) => name.endsWith('.ts')))
      cpSync(path.join(example, file), inside(file));
    for (const { file, replace, by } of changes) {
      const code = readFileSync(inside(file), 'utf8');
      if (!code.includes(replace)) throw new Error(`${student} changes "${replace}", which ${example}/${file} lacks.`);
      writeFileSync(inside(file), code.split(replace).join(by));
    }
  }
}

ludus('A finished player goes through the four assignments', `check ${example}`);
ludus('It plays the random bot', `play ${example} random --seed welcome`);

assembleClass();
ludus('A player with a mistake in it is told the cause', `check submissions/${MISTAKEN} --stage 1`, course, 1);
ludus(
  'The course gets its studio: one page, in which students do all of that',
  'course studio --lang ts --out studio.html',
  course,
);
ludus(
  'A made-up class is graded. Its code is our own, so it needs no sandbox',
  'grade submissions --out results --roster roster.csv --times times.csv --no-sandbox',
  course,
);

// A tournament refuses to resume once an entry has changed, as the example may have since the last tour.
rmSync(path.join(course, 'royale'), { recursive: true, force: true });
ludus('The class plays a Battle Royale', 'tournament submissions --out royale --seed welcome --no-sandbox', course);

console.log(`
== Your turn
Be a student, in the studio:   open ${path.resolve(course, 'studio.html')} in your browser
Read the class report:         npm start -- view ${course}/results
Present the Battle Royale:     npm start -- view ${course}/royale
See a course as a web site:    node apps/arena/dist/main.js demo
Write a player in a folder:    npm start -- new my-player -g quoridor --lang python`);
