// A course with assignments, driven through its routes. Everyone here is made up.
import { expect } from 'vitest';
import { eventually } from '../../../tooling/test/ludus.js';
import { dateField } from '../src/times.js';
import { addCast, JSON_PLEASE, startArena, type Visitor } from './arena.js';

export const RIGHT = `const blocks = (w, a, b) => w.orientation === 'h'
  ? a.column === b.column && Math.min(a.row, b.row) === w.row && [0, 1].includes(a.column - w.column)
  : a.row === b.row && Math.min(a.column, b.column) === w.column && [0, 1].includes(a.row - w.row);
export function neighbors(walls, at) {
  return [[0, 1], [1, 0], [0, -1], [-1, 0]].map(([c, r]) => ({ column: at.column + c, row: at.row + r }))
    .filter((to) => [to.column, to.row].every((n) => n >= 0 && n < 9) && !walls.some((w) => blocks(w, at, to)));
}
export function shortestPath(walls, start, end) {
  const key = (s) => s.column * 9 + s.row, seen = new Set([key(start)]), paths = [[start]];
  for (const path of paths) {
    if (key(path.at(-1)) === key(end)) return path;
    for (const next of neighbors(walls, path.at(-1))) if (!seen.has(key(next))) seen.add(key(next)), paths.push([...path, next]);
  }
  return [];
}
export function init() {}
export function update() {}
export function move() {}
`;
/** Which cases it fails depends on their seeds. */
export const PARTLY_RIGHT = RIGHT.replace('[0, 1].includes(a.column - w.column)', 'a.column === w.column');
export const WRONG = 'export function init() {}\nexport function update() {}\nexport function move() {}\n';

/** On the clock of UTC. */
export const inDays = (days: number): string => dateField(Date.now() + days * 86_400_000, 'UTC');

/** Two short stages that both ask stage 1's questions. Only the second has teams. */
export function settingsWith(first = '', rest = '', second = ''): string {
  const stages = `  1: { cases: 4, points: 20, ${first} }\n  2: { use: get-started, cases: 2, points: 10, ${second} }\n  3: { skip: true }\n  4: { skip: true }`;
  return `version: 2\ngame: quoridor\ntimezone: UTC\nstages:\n${stages}\n${rest}\n`;
}

export function filesForm(files: Record<string, string | Uint8Array>, fields: Record<string, string> = {}): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  for (const [name, content] of Object.entries(files)) form.append('files', new Blob([content as string]), name);
  return form;
}

/** Its answers are JSON, with their status. */
export function client(url: string, cookie: string) {
  async function ask(path: string, body?: object) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(path.startsWith('/') ? url + path : path, {
      method: body ? 'POST' : 'GET',
      headers: { cookie, ...JSON_PLEASE, ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : (body as FormData),
    });
    // eslint-disable-next-line @typescript-eslint/no-explicit-any
    return { ...((await response.json()) as any), httpStatus: response.status };
  }
  /** It has to succeed. */
  async function ok(path: string, body?: object) {
    const answer = await ask(path, body);
    expect(answer.error, path).toBeUndefined();
    return answer;
  }
  return { ask, ok, cookie };
}
export type Client = ReturnType<typeof client>;

export const handIn = (student: Client, stage: number, code: string, course = 1) =>
  student.ask(`/courses/${course}/stages/${stage}/hand-ins`, filesForm({ 'player.js': code }));

/** Once nothing waits for a check: each student's row, by their name. */
export function gradebook(instructor: Client, course = 1) {
  return eventually(async () => {
    const { students } = await instructor.ok(`/courses/${course}/gradebook`);
    const isWaiting = students.some(({ stages }) => stages.some((stage) => stage.isWaiting));
    return isWaiting ? undefined : Object.fromEntries(students.map((row) => [row.name, row]));
  }, 'the grades');
}

/** Waits for the changes that have been proposed, applies them, and gives them. */
export async function applyChanges(instructor: Client, course = 1) {
  const { changes, seen } = await eventually(async () => {
    const shown = await instructor.ok(`/courses/${course}/changes`);
    return shown.left === 0 ? shown : undefined;
  }, 'the changes');
  await instructor.ok(`/courses/${course}/changes/apply`, { seen });
  return changes;
}

/** Gives every piece of the marker's these points. */
export async function markAll(marker: Client, stage: number, points: Record<string, number>) {
  const address = `/courses/1/stages/${stage}/mark`;
  const { pieces } = await marker.ok(address, { ask: 'list' });
  for (const { id } of pieces) {
    const { work } = await marker.ok(address, { ask: 'piece', id });
    const draft = { points, comment: '', lines: [], overrules: [] };
    await marker.ok(address, { ask: 'save', id, work, draft, revision: { window: 'w', count: 1 } });
  }
  return pieces.map(({ label }) => label);
}

/** Course 1 of the cast, in which the member is student 1, of section A, and the classmate student 2, of section B. */
export async function openCourse(settings = settingsWith(), arena: Parameters<typeof startArena>[0] = {}) {
  const site = await startArena(arena);
  const cast = addCast(site.arena);
  const visitors = Object.fromEntries(Object.entries(cast.users).map(([role, id]) => [role, site.as(id)]));
  const people = Object.fromEntries(
    Object.entries(visitors).map(([role, { cookie }]) => [role, client(site.url, cookie)]),
  );
  const { instructor } = people as Record<keyof typeof cast.users, Client>;
  await instructor.ok(`/courses/1/people/${cast.users.member}/sections`, { sections: 'A' });
  await instructor.ok(`/courses/1/people/${cast.users.classmate}/sections`, { sections: 'B' });
  await instructor.ok('/courses/1/assignments/start', { game: 'quoridor', languages: ['js'] });
  await instructor.ok('/courses/1/assignments/text', { settings });
  const pages = visitors as Record<keyof typeof cast.users, Visitor>;
  return { site, cast, pages, ...(people as Record<keyof typeof cast.users, Client>) };
}
