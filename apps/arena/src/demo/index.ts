// A made-up course in mid-term: its first stage is released, its second is being marked, and its third is open.
import { randomBytes } from 'node:crypto';
import { at, InputError } from '@ludus/core';
import type { Marking } from '@ludus/grading';
import { loadGame, sandboxProblem } from '@ludus/runner';
import { studioProblem } from '@ludus/studio';
import { pseudonyms } from '@ludus/tournament';
import type { Arena } from '../arena.js';
import { openAssignments, termOf, type Assignments } from '../assignments/course.js';
import { addHandIn } from '../assignments/hand-ins.js';
import { startAssignments } from '../assignments/set-up.js';
import { settle } from '../assignments/settle.js';
import { addCourse, enrol, found } from '../people/records.js';
import { studentsOf, type StudentRow } from '../people/students.js';
import { hashPassword } from '../secrets.js';
import { installedGames } from '../stored-course.js';
import { dateField, DAY_MS, isZone, MINUTE_MS } from '../times.js';
import { madeUpPlayer, QUALITIES } from './players.js';

const STUDENTS = 24;
/** When each stage is due, in days from now. */
const DUE_DAYS = [-16, -2, 12, 26];
const BY = 'Made-up Instructor (instructor)';

export async function startDemo(arena: Arena, name: string | undefined, say: (text: string) => void): Promise<void> {
  const problem = sandboxProblem();
  if (problem !== undefined)
    throw new InputError(`The demonstration grades work, and so needs the sandbox. ${problem}`);
  const { gamePackage, stages } = await chooseGame(name);
  const password = randomBytes(6).toString('hex');
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zone = isZone(own) ? own : 'UTC';
  const course = addPeople(arena, await hashPassword(password), zone);

  const dates = DUE_DAYS.slice(0, stages).map(
    (days, index) => `  ${index + 1}: { due: ${dateField(Date.now() + days * DAY_MS, zone).slice(0, 10)}, cases: 8 }`,
  );
  const settings = [
    ...['version: 2', `game: ${gamePackage.name}`, 'title: A made-up course', `timezone: ${zone}`],
    ...[`imports: ['${gamePackage.packageName}/game']`, 'late: { perDay: 10% }', 'attempts: { limit: 5 }'],
    ...['rubric: { Design: 5, Style: 5 }', 'stages:', ...dates, ''],
  ];
  const languages = [(await studioProblem('python')) === undefined ? 'python' : 'js'];
  await startAssignments(
    arena,
    course,
    { game: gamePackage.name, settings: settings.join('\n'), files: new Map(), languages },
    BY,
  );
  const assignments = found(await openAssignments(arena, course), 'course');
  arena.db.transaction(() => addTerm(assignments));

  say(
    `A made-up course is at ${arena.origin}\nEverybody and everything in it is made up, and it is gone when you press Ctrl-C.`,
  );
  say(`\nSign in as instructor, assistant, student or admin. The password of each is ${password}`);
  say('The work is being graded now, which takes a minute or so.');
}

/** The made-up players cannot load a resource such as a word list, so a game that needs none shows more. */
async function chooseGame(
  name: string | undefined,
): Promise<{ gamePackage: ReturnType<typeof installedGames>[number]; stages: number }> {
  const installed = installedGames().filter((one) => name === undefined || one.name === name);
  const games = await Promise.all(
    installed.map(async (gamePackage) => ({ gamePackage, game: await loadGame(gamePackage) })),
  );
  const chosen = games.find(({ game }) => !game.resources) ?? games[0];
  if (!chosen)
    throw new InputError(
      `${name === undefined ? 'No game is' : `The game ${name} is not`} installed. Add one: npm install @ludus/NAME`,
    );
  return { gamePackage: chosen.gamePackage, stages: chosen.game.stages.length };
}

function addPeople(arena: Arena, hash: string, zone: string): number {
  const { db } = arena;
  const add = (login: string, name: string): { id: number; name: string } => ({
    ...{
      name,
      id: db.run(
        'INSERT INTO users (login, name, password_hash, is_admin) VALUES (?, ?, ?, ?)',
        login,
        name,
        hash,
        Number(login === 'admin'),
      ).id,
    },
  });
  return db.transaction(() => {
    const course = addCourse(
      arena,
      db.run(`INSERT INTO institutions (name) VALUES ('A made-up university')`).id,
      'A made-up course',
      zone,
    );
    add('admin', 'Made-up Administrator');
    enrol(arena, course, add('instructor', 'Made-up Instructor'), 'instructor');
    enrol(arena, course, add('assistant', 'Made-up Assistant'), 'assistant');
    db.run(`UPDATE members SET sections = '["A"]' WHERE role = 'assistant'`);
    for (const [index, name] of pseudonyms(STUDENTS, 'demo').entries())
      enrol(arena, course, add(index === 0 ? 'student' : `student${index + 1}`, name), 'student', {
        section: index % 2 === 0 ? 'A' : 'B',
      });
    return course;
  });
}

function addTerm(assignments: Assignments): void {
  const { arena, course, syllabus, record } = assignments;
  const students = studentsOf(arena, course.id).sort((a, b) => a.id - b.id);
  const handIn = (student: StudentRow, index: number, stage: number): void => {
    const quality = at(QUALITIES, (index + stage * 3) % QUALITIES.length);
    const files = new Map([['player.js', Buffer.from(madeUpPlayer(syllabus, quality, student.name))]]);
    const daysEarly = index % 9 === 4 ? -1 : 1 + (index % 3);
    addHandIn(
      assignments,
      student,
      stage,
      { files, tidied: [] },
      Date.now() + (Math.min(at(DUE_DAYS, stage - 1), 0) - daysEarly) * DAY_MS - index * 7 * MINUTE_MS,
    );
  };
  for (const [stage, count] of [
    [1, STUDENTS - 1],
    [2, STUDENTS - 4],
    [3, 4],
  ] as const)
    for (const [index, student] of students.slice(0, stage <= syllabus.stages.length ? count : 0).entries())
      if (stage < 3 || index > 0) handIn(student, index, stage);

  mark(assignments, 1, STUDENTS);
  if (syllabus.stages.length > 1) mark(assignments, 2, 7);
  const [asker, excused] = [at(students, 4), at(students, STUDENTS - 1)];
  record.adjust(1, { id: excused.record_id, name: excused.name }, { isExcused: true }, BY);
  arena.db.run('INSERT INTO releases VALUES (?, 1, ?, ?)', course.id, Date.now() - 9 * DAY_MS, BY);
  arena.db.run(
    'INSERT INTO regrade_requests (student_id, stage, asked_at, question) VALUES (?, 1, ?, ?)',
    ...[asker.id, Date.now() - DAY_MS, 'I was ill on the day that this was due. Could it count as on time?'],
  );
  settle(assignments);
}

function mark(assignments: Assignments, stage: number, count: number): void {
  const term = termOf(assignments);
  const ask = (request: Marking.MarkingRequest): unknown => term.mark(stage, 'assistant', () => true, request);
  for (const [index, { id }] of (ask({ ask: 'list' }) as Marking.MarkingList).pieces.slice(0, count).entries()) {
    const { work } = ask({ ask: 'piece', id }) as Marking.Piece;
    const lines = [{ file: 'player.js', line: 4, text: 'A made-up comment: name this for what it does.' }];
    const draft = { points: { Design: 3 + (index % 3), Style: 4 + (index % 2) }, comment: '', lines, overrules: [] };
    ask({ ask: 'save', id, work, draft, revision: { window: 'demo', count: 1 } });
  }
}
