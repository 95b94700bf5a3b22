// Every route against every role. The rows are in route-rows/, one file for each part of the site.
import { readdirSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { ROUTES } from '../src/routes.js';
import { addCast, JSON_PLEASE, ROLES, startArena, type Cast, type Role, type TestArena } from './arena.js';
import {
  HANDED_IN_TEXT,
  HIDDEN_TEXT,
  INSIDERS,
  PRIVATE_TEXT,
  UNRELEASED_TEXT,
  type Params,
  type Rows,
  type Seed,
} from './route-rows/row.js';

const parts = await Promise.all(
  readdirSync(new URL('route-rows', import.meta.url))
    .filter((file) => file !== 'row.ts')
    .map((file) => import(`./route-rows/${file.replace('.ts', '')}.ts`) as Promise<{ rows: Rows; seed?: Seed }>),
);
const rows = new Map(parts.flatMap((part) => Object.entries(part.rows)));
const named = ROUTES.map((route) => [`${route.method} ${route.path}`, route] as const);

const IN_COURSE: readonly Role[] = ['member', 'classmate', 'assistant', 'instructor', 'admin'];
const SECRETS: [string, readonly Role[]][] = [
  [PRIVATE_TEXT, INSIDERS],
  [HANDED_IN_TEXT, ['member', 'assistant', 'instructor']],
  [UNRELEASED_TEXT, ['assistant', 'instructor']],
  [HIDDEN_TEXT, ['instructor']],
  ['made-up-client-secret', []],
  ['PRIVATE KEY', []],
  ['Name of member', IN_COURSE],
  ['Team of member', IN_COURSE],
  ['Name of outsider', ['outsider', 'otherInstructor', 'admin']],
  ['Team of outsider', ['outsider', 'otherInstructor', 'admin']],
  ['scrypt$', []],
];

let site: TestArena;
let cast: Cast;
let params: Params;
beforeAll(async () => {
  site = await startArena({ background: undefined });
  cast = addCast(site.arena);
  site.arena.db.run("UPDATE users SET password_hash = 'scrypt$'");
  params = { institution: cast.institution, course: cast.course, team: cast.team, user: cast.users.member };
  for (const { seed } of parts) params = { ...params, ...(await seed?.(site.arena, cast)) };
});

/** Whatever the request changes is undone, so that no row depends on another. */
async function visit(method: string, path: string, role: Role, headers: Record<string, string>) {
  const url = path.replace(/:(\w+)/g, (_, name: string) => {
    if (params[name] === undefined) throw new Error(`No seed gives a value for :${name}.`);
    return String(params[name]);
  });
  site.arena.db.run('BEGIN');
  try {
    const visitor = site.as(cast.users[role]);
    const response = await (method === 'GET' ? visitor.get(url, headers) : visitor.post(url, {}, headers));
    return { status: response.status, text: await response.text() };
  } finally {
    site.arena.db.run('ROLLBACK');
  }
}

test('every route has a row, and every row a route', () => {
  expect([...rows.keys()].sort()).toEqual(named.map(([name]) => name).sort());
});

test.for(named)('%s admits the roles in its row and no others, and tells them no secret', async ([name, route]) => {
  const admitted: Role[] = [];
  for (const role of ROLES) {
    const answer = await visit(route.method, route.path, role, JSON_PLEASE);
    const page = route.method === 'GET' ? await visit('GET', route.path, role, {}) : answer;
    // A launch that is refused is refused for what it says, whoever sends it.
    if ((answer.status !== 401 && answer.status !== 403) || answer.text.includes('This launch was refused'))
      admitted.push(role);
    else expect(page.status, role).toBeGreaterThanOrEqual(300);
    expect([answer.status, page.status], `${role}: ${site.logs.slice(-3).join('')}`).not.toContain(500);
    for (const [secret, readers] of SECRETS)
      if (!readers.includes(role))
        expect((answer.text + page.text).includes(secret), `${role} reads ${secret}`).toBe(false);
  }
  expect(admitted.sort()).toEqual([...(rows.get(name) ?? [])].sort());
});

test('no route acts on a form from another site', async () => {
  expect(ROUTES.filter(({ method, crossSite }) => method === 'POST' && crossSite).map(({ path }) => path)).toEqual([
    '/lti/login',
    '/lti/launch',
  ]);
  for (const [name, { method, path }] of named.filter(([, route]) => route.method === 'POST' && !route.crossSite)) {
    const { status, text } = await visit(method, path, rows.get(name)?.[0] ?? 'admin', {
      origin: 'https://other.example',
    });
    expect([status, text.includes('another site')], name).toEqual([403, true]);
  }
});

test('the OpenAPI description has every route', async () => {
  const { paths } = (await (await site.as().get('/openapi.json')).json()) as { paths: Record<string, object> };
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`),
  );
  expect(described.sort()).toEqual([...rows.keys()].sort());
});

test('whatever people have named stays text, on every page and for every role', async () => {
  const hostile = '"></title></textarea></script><img src=x>';
  const columns = [
    'users.name',
    'users.login',
    'institutions.name',
    'courses.name',
    'teams.name',
    'teams.pseudonym',
    'competitions.title',
    'tournaments.title',
    'students.name',
    'students.login',
    'regrade_requests.question',
    'hand_ins.failure',
    'platforms.name',
    'deployments.deployment',
    'lms_courses.title',
    'campuses.client_id',
  ];
  for (const [table, column] of columns.map((name) => name.split('.')))
    site.arena.db.run(`UPDATE ${table} SET ${column} = ${column} || ?`, hostile);
  site.arena.db.run('UPDATE competitions SET settings = settings || ?', `# ${hostile}`);
  const showing = new Set<string>();
  for (const { path } of ROUTES.filter(({ method }) => method === 'GET')) {
    for (const role of ROLES) {
      const { status, text } = await visit('GET', path, role, {});
      if (!text.startsWith('<!doctype html>')) continue;
      expect(text.includes('<img src=x'), `${path} for ${role}`).toBe(false);
      if (status === 200 && /<main.*&lt;img src=x/s.test(text)) showing.add(path);
    }
  }
  expect([...showing]).toEqual(
    expect.arrayContaining([
      '/',
      '/admin',
      '/courses/:course',
      '/teams/:team',
      '/competitions/:competition/settings',
      '/matches/:match',
      '/courses/:course/gradebook',
      '/courses/:course/students/:student',
      '/courses/:course/stages/:stage/report',
      '/courses/:course/lms',
      '/hand-ins/:handIn',
      '/admin/institutions/:institution',
    ]),
  );
});

test('the texts that the table keeps from some are shown to those who may read them', async () => {
  const read = async (path: string, role: Role) => (await visit('GET', path, role, {})).text;
  expect(await read('/hand-ins/:handIn/code', 'assistant')).toContain(HANDED_IN_TEXT);
  expect(await read('/hand-ins/:handIn', 'member')).toContain(HANDED_IN_TEXT);
  expect(await read('/courses/:course/students/:student/feedback/:stage', 'assistant')).toContain(UNRELEASED_TEXT);
});
