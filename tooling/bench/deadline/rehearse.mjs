// One rehearsal of a deadline, through the arena's routes. Everyone in it is made up.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { databaseFile, openDatabase } from '../../../apps/arena/dist/platform/database.js';
import { startLms } from '../../../apps/arena/test/lms/index.mjs';
import { median } from '../measure.mjs';
import { startServers } from './servers.mjs';
import { inRepository } from '../../checkout.mjs';

const STUDENTS = 400;
const RUSH_MS = 57_000;
const KILL_AT_MS = 25_000;
/** So many grades wait for the LMS before it is back. */
const HELD_UP = 100;
const PATIENCE_MS = 40 * 60_000;

const [setup, folder] = process.argv.slice(2);
const servers = await startServers(setup, folder);
const { origin, log } = servers;
const lms = await startLms({ kind: 'canvas', ...servers.lms });

function visitor(cookie = '') {
  return async (address, body) => {
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(new URL(address, origin), {
      method: body ? 'POST' : 'GET',
      headers: { cookie, accept: 'application/json', ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(`${address} gave ${response.status}: ${await response.text()}`);
    for (const set of response.headers.getSetCookie()) cookie = `${set.split(';')[0]}; ${cookie}`;
    return response.json();
  };
}

async function until(probe, ms = 1000) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(ms)) {
    const found = await Promise.resolve()
      .then(probe)
      .catch(() => undefined);
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${probe}`);
}

const admin = visitor();
await admin(await until(() => /\S+\/join\/\S+/.exec(servers.printed())?.[0], 50), {
  name: 'Admin',
  login: 'admin',
  password: 'three made-up words',
});
await admin('/admin/institutions', { name: 'Example' });
const { link: invitation } = await admin('/admin/institutions/1/lms/invitations', {});
await visitor()(invitation, Object.fromEntries(new URL(lms.registrationUrl(invitation)).searchParams));
await admin('/admin/lms/1/deployments', { deployment: lms.deploymentId, allowed: true });

const course = lms.addCourse({ title: 'Example' });
async function launch(person) {
  const { response, cookie } = await course.launch(person);
  const [ask, next] = [visitor(cookie), response.headers.get('location')];
  if ((await ask(next)).ask === 'course') await ask(`${next}/course`, { name: 'Example' });
  return ask;
}
const instructor = await launch(course.addPerson({ name: 'Instructor', role: 'instructor' }));
await instructor('/courses/1/assignments/start', { game: 'quoridor', languages: ['ts'] });
const people = Array.from({ length: STUDENTS }, (_, n) => course.addPerson({ name: `Student ${n}`, role: 'student' }));
await instructor('/courses/1/lms/roster', {});
const students = [];
for (const person of people) students.push(await launch(person));

const example = inRepository('examples/quoridor/typescript');
/** No two are the same, and one in four takes a wall for half as long as it is, or worse. */
function workOf(n) {
  const form = new FormData();
  for (const name of readdirSync(example).filter((one) => one.endsWith('.ts'))) {
    const code = readFileSync(path.join(example, name), 'utf8');
    form.append(
      'files',
      new Blob([n % 4 === 3 ? code.replace('wall.column + 1', 'wall.column') : code, `// ${n}\n`]),
      name,
    );
  }
  return form;
}
await instructor('/courses/1/competitions', {
  title: 'Ladder',
  game: 'quoridor',
  settings: 'stages:\n  4: { cases: 2 }',
});
for (let n = 0; n < 12; n++) await students[n]('/competitions/1/uploads', workOf(n * 4));
for (let n = 0; n < 12; n++) await students[n]('/competitions/1/enter', { appear: true });
await until(async () => (await instructor('/competitions/1')).matchCount > 0);

const minute = Math.ceil((Date.now() + 3000) / 60_000) * 60_000;
const settings = `version: 2\ngame: quoridor\ntimezone: UTC\nlate: { perDay: 10% }\nstages:\n  1: { due: ${new Date(minute).toISOString().slice(0, 16)} }\n`;
await instructor('/courses/1/assignments/text', { settings });
await instructor('/courses/1/stages/1/release', { released: true });
lms.down = true;
await sleep(minute - Date.now());

const killed = sleep(KILL_AT_MS).then(servers.killAndRestart);
const waits = [];
let sentAgain = 0;
// Whoever gets no receipt presses the button again.
const receipts = await Promise.all(
  students.map(async (student, n) => {
    await sleep((n * RUSH_MS) / STUDENTS);
    let tries = 0;
    return until(async () => {
      if (++tries === 2) sentAgain++;
      const began = performance.now();
      const receipt = await student('/courses/1/stages/1/hand-ins', workOf(n));
      waits.push(performance.now() - began);
      return receipt;
    });
  }),
);
await killed;
const graded = () => log.filter(({ msg }) => msg === 'work graded');
await until(() => log.some(({ msg }) => msg === 'hand-in checked') && graded().length >= HELD_UP / 2);
await servers.killAndRestart();
await until(async () => (await instructor('/courses/1/lms')).waiting >= HELD_UP, 5000);
lms.down = false;
const downSeconds = (Date.now() - minute) / 1000;
await until(async () => (await instructor('/courses/1/lms')).arrived === STUDENTS, 5000);
const minutes = (Date.now() - minute) / 60_000;
const book = new Map(
  (await instructor('/courses/1/gradebook')).students.map(({ name, stages: [stage] }) => [name, stage]),
);
const { matchCount } = await instructor('/competitions/1');
await until(async () => (await instructor('/competitions/1')).matchCount > matchCount);
await servers.stopArena('SIGTERM');

const db = openDatabase(databaseFile(path.join(folder, 'arena-data')));
const count = (sql, ...values) => db.get(`SELECT count(*) AS n FROM ${sql}`, ...values).n;
const kept = receipts.filter(({ handInId, arrivedAt }) =>
  count('hand_ins WHERE id = ? AND arrived_at = ?', handInId, Date.parse(arrivedAt)),
);
const [item] = course.lineItems;
const arrived = people.filter((person) => course.gradeOf(person, item)?.score === book.get(person.name).score);
const twice = graded().length - new Set(graded().map(({ key }) => key)).size + count('hand_ins') - STUDENTS;
// From when the queue had built up until its last few.
const busy = [minute + 10_000, graded().at(-5).time];
const all = { unit: `of ${STUDENTS}`, atLeast: STUDENTS, atMost: STUDENTS };
const errors = log.filter(({ level }) => level >= 50);
process.send(
  [
    { name: 'hand-ins kept', value: kept.length, ...all, detail: `two kills; ${sentAgain} were sent again` },
    { name: 'on time', value: [...book.values()].filter(({ daysLate }) => daysLate === 0).length, ...all },
    { name: 'checks stored', value: count(`record_entries WHERE key GLOB 'graded/*'`), ...all },
    { name: 'stored or graded twice', value: twice, atMost: 0 },
    {
      ...{ name: 'right grades in the LMS', value: arrived.length, ...all },
      detail: `it was down for ${downSeconds.toFixed(0)} s; ${new Set([...book.values()].map(({ score }) => score)).size} different scores`,
    },
    {
      name: "errors, and the LMS's complaints",
      value: errors.length + lms.complaints.length,
      atMost: 0,
      detail: errors[0]?.msg ?? lms.complaints[0],
    },
    {
      ...{
        name: 'ladder matches while hand-ins waited',
        value: count('matches WHERE played_at BETWEEN ? AND ?', ...busy),
        atMost: 0,
      },
      detail: `${count('matches WHERE played_at < ?', busy[0])} before, ${count('matches WHERE played_at > ?', busy[1])} after`,
    },
    {
      name: 'wait for a receipt',
      value: median(waits),
      unit: 'ms',
      detail: `median; at most ${Math.max(...waits).toFixed(0)} ms`,
    },
    { name: 'until the last grade arrived', value: minutes, unit: 'min' },
  ],
  () => process.exit(0),
);
