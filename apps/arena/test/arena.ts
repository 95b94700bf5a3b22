// An arena in a scratch folder, and people to visit it as. Everyone here is made up.
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';
import type { Arena } from '../src/arena.js';
import { openArena, type ArenaSettings, type OpenArena } from '../src/platform/open.js';
import { sessionCookie, startSession } from '../src/platform/sessions.js';

/** The built `ludus-arena`. It prints its address on standard output, and its log on standard error. */
export const ARENA = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/**
 * Seen from one team: `classmate` is on another team of its course, and `outsider` in another course.
 * `assistant` marks the member's section, and `otherAssistant` the classmate's.
 */
export const ROLES = [
  'stranger',
  'member',
  'classmate',
  'outsider',
  'assistant',
  'otherAssistant',
  'instructor',
  'otherInstructor',
  'admin',
] as const;
export type Role = (typeof ROLES)[number];

export interface Visitor {
  /** Redirects are not followed. */
  get(path: string, headers?: Record<string, string>): Promise<Response>;
  post(path: string, body?: Record<string, string> | FormData, headers?: Record<string, string>): Promise<Response>;
  readonly cookie: string;
}

export const JSON_PLEASE = { accept: 'application/json' };

export interface TestArena extends OpenArena {
  readonly folder: string;
  readonly logs: readonly string[];
  /** A browser that is signed in as this user, or as nobody. */
  as(userId?: number): Visitor;
}

const opened: OpenArena[] = [];
afterAll(() => Promise.all(opened.map((site) => site.close())));

/** It is closed after the test file. With `background: undefined`, it checks no uploads and plays no matches. */
export async function startArena(settings: Partial<ArenaSettings> = {}): Promise<TestArena> {
  const logs: string[] = [];
  const data = settings.folder ?? folder();
  const logTo = { write: (line: string) => logs.push(line) };
  const site = await openArena({
    host: '127.0.0.1',
    port: 0,
    jobs: 1,
    routes: settings.routes ?? (await import('../src/routes.js')).ROUTES,
    background: 'background' in settings ? undefined : (await import('../src/background.js')).startBackground,
    logTo,
    ...settings,
    folder: data,
  });
  opened.push(site);
  function as(userId?: number): Visitor {
    const cookie =
      userId === undefined ? '' : `${sessionCookie(site.arena)}=${startSession(site.arena, userId, 'browser')}`;
    const ask = (path: string, headers: object, init: RequestInit = {}): Promise<Response> =>
      fetch(site.url + path, { redirect: 'manual', headers: { cookie, ...headers }, ...init });
    return {
      cookie,
      get: (path, headers = {}) => ask(path, headers),
      post: (path, body = {}, headers = {}) =>
        ask(path, headers, { method: 'POST', body: body instanceof FormData ? body : new URLSearchParams(body) }),
    };
  }
  return { ...site, folder: data, logs, as };
}

export interface Cast {
  /** A stranger has no id. Each login is the role's name, and each name is "Name of ROLE". */
  readonly users: Record<Exclude<Role, 'stranger'>, number> & { readonly stranger?: undefined };
  readonly institution: number;
  readonly course: number;
  /** The member's. It is "Team of member", under the pseudonym "Pseudonym 1". */
  readonly team: number;
  readonly classmateTeam: number;
  readonly otherCourse: number;
  readonly outsiderTeam: number;
}

/** Two institutions with a course each, three teams, and one person in each role. */
export function addCast({ db }: Arena): Cast {
  const add = (sql: string, ...values: (string | number | null)[]): number =>
    db.run(`INSERT INTO ${sql}`, ...values).id;
  const addCourse = (institution: number, name: string): number =>
    add('courses (institution_id, name) VALUES (?, ?)', institution, name);
  const addTeam = (course: number, role: Role, number: number): number =>
    add('teams (course_id, name, pseudonym) VALUES (?, ?, ?)', course, `Team of ${role}`, `Pseudonym ${number}`);
  function addUser(role: Role, course?: number, team?: number): number {
    const id = add('users (login, name, is_admin) VALUES (?, ?, ?)', role, `Name of ${role}`, Number(role === 'admin'));
    if (course !== undefined)
      add(
        'members (course_id, user_id, role, team_id) VALUES (?, ?, ?, ?)',
        course,
        id,
        team ? 'student' : /assistant/i.test(role) ? 'assistant' : 'instructor',
        team ?? null,
      );
    return id;
  }
  return db.transaction(() => {
    const institution = add('institutions (name) VALUES (?)', 'Example North');
    const course = addCourse(institution, 'Course One');
    const otherCourse = addCourse(add('institutions (name) VALUES (?)', 'Example South'), 'Course Two');
    const team = addTeam(course, 'member', 1);
    const classmateTeam = addTeam(course, 'classmate', 2);
    const outsiderTeam = addTeam(otherCourse, 'outsider', 3);
    const users = {
      member: addUser('member', course, team),
      classmate: addUser('classmate', course, classmateTeam),
      outsider: addUser('outsider', otherCourse, outsiderTeam),
      instructor: addUser('instructor', course),
      otherInstructor: addUser('otherInstructor', otherCourse),
      admin: addUser('admin'),
      assistant: addUser('assistant', course),
      otherAssistant: addUser('otherAssistant', course),
    };
    db.run(
      `UPDATE members SET sections = iif(user_id = ?, '["A"]', '["B"]') WHERE role = 'assistant'`,
      users.assistant,
    );
    return { users, institution, course, team, classmateTeam, otherCourse, outsiderTeam };
  });
}
