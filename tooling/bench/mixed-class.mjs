// A made-up course, with each kind of work that a grader meets. The flawed players are the examples with a line added.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

const LANGUAGES = {
  typescript: {
    wrong: 'return [] as never;',
    crashing: 'throw new Error("Oops");',
    unreliable: 'if (Math.random() < 0.4) throw new Error("Oops");',
  },
  python: {
    wrong: 'return []',
    crashing: 'raise ValueError("Oops")',
    unreliable: 'assert __import__("random").random() >= 0.4',
  },
  java: {
    wrong: 'if (true) return null;',
    crashing: 'if (true) throw new IllegalStateException("Oops");',
    unreliable: 'if (Math.random() < 0.4) throw new IllegalStateException("Oops");',
  },
};
/** The unreliable player's score is partial, and depends on the graded seeds. */
const FLAWED_FUNCTION = { wrong: 'move', crashing: 'move', unreliable: 'init' };

export function withLine(code, name, line) {
  const header = new RegExp(`^( *)(export function|def|public \\w+) ${name}\\(.*[{:]$`, 'm');
  return code.replace(header, (whole, indent) => `${whole}\n${indent}    ${line}`);
}

export function example(checkout, game, language, flaw) {
  const folder = path.join(checkout, 'examples', game, language);
  const names = readdirSync(folder).filter((name) => /\.(ts|py|java)$/.test(name));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]));
  if (flaw === undefined) return files;
  const player = names.find((name) => /^player\./i.test(name));
  const flawed = withLine(files[player], FLAWED_FUNCTION[flaw], LANGUAGES[language][flaw]);
  if (flawed === files[player]) throw new Error(`${folder} has no ${FLAWED_FUNCTION[flaw]}() to put a flaw in.`);
  return { ...files, [player]: flawed };
}

/** The course's files, made from a checkout's examples, and the arguments with which `ludus grade` reads them. */
export function mixedClass(checkout, game, cases) {
  const good = example(checkout, game, 'typescript');
  const work = {
    late: good,
    'very-late': good,
    extended: good,
    'with-a-team': good,
    'weak-partner': example(checkout, game, 'typescript', 'crashing'),
    'does-not-build': { 'player.ts': 'export function (' },
    'no-code': { 'notes.txt': 'I ran out of time.' },
  };
  for (const language of Object.keys(LANGUAGES)) {
    for (const flaw of [undefined, ...Object.keys(FLAWED_FUNCTION)])
      work[`${flaw ?? 'good'}-${language}`] = example(checkout, game, language, flaw);
  }
  const students = [...Object.keys(work), 'absent-partner', 'missing'];
  const stages = [1, 2, 3, 4].map((stage) => `  ${stage}: { cases: ${cases}, due: 2030-03-0${stage} }`);
  const lines = (...rows) => `${rows.join('\n')}\n`;
  const files = {
    'ludus.secret': 'a made-up secret',
    'ludus.yaml': lines(
      `game: ${game}`,
      'timezone: America/New_York',
      'late: { perDay: 10%, maxDays: 5 }',
      'extensions: { extended: 2 days }',
      'stages:',
      ...stages,
    ),
    'roster.csv': lines('id,name', ...students.map((id) => `${id},Student ${id}`)),
    'teams.csv': lines('id,team', 'with-a-team,red', 'weak-partner,red', 'absent-partner,red'),
    'times.csv': lines(
      'id,submitted',
      'late,2030-03-04 10:00',
      'very-late,2030-03-08 10:00',
      'extended,2030-03-04 10:00',
    ),
  };
  for (const [id, own] of Object.entries(work))
    for (const [name, text] of Object.entries(own)) files[`class/${id}/${name}`] = text;
  return { files, args: ['class', '--roster', 'roster.csv', '--teams', 'teams.csv', '--times', 'times.csv'] };
}
