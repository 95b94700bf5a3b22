// What a bare `npm start` does: a short tour of Ludus, by the commands that a user would type.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const example = 'examples/quoridor/typescript';
const course = 'demo';

function ludus(heading, command, cwd = '.') {
  const typed = cwd === '.' ? 'npm start --' : `cd ${cwd} && ludus`;
  console.log(`\n== ${heading}\n$ ${typed} ${command}\n`);
  const args = [path.resolve('apps/cli/dist/main.js'), ...command.split(' ')];
  const { status } = spawnSync(process.execPath, args, { cwd, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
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
ludus(
  'A made-up class is graded. Its code is our own, so it needs no sandbox',
  'grade submissions --out results --roster roster.csv --times times.csv --no-sandbox',
  course,
);
console.log(`\nThe class report is ${path.resolve(course, 'results', 'report.html')}`);
console.log(`Open it in a browser, or run: npm start -- view ${course}/results`);

// A tournament refuses to resume once an entry has changed, as the example may have since the last tour.
rmSync(path.join(course, 'royale'), { recursive: true, force: true });
ludus('The class plays a Battle Royale', 'tournament submissions --out royale --seed welcome --no-sandbox', course);

console.log('\n== Your turn');
console.log(`Watch the Battle Royale:  npm start -- view ${course}/royale`);
console.log('Write a player:           npm start -- new my-player -g quoridor --lang ts');
