// The fields of `--json`, with their types, and the exit statuses, from small runs of every command.
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, type Run, type RunSettings } from '../../test/ludus.js';
import { needs } from '../../test/needs.js';
import { example, within } from '../../test/players.js';
import { startRedis } from '../../test/redis.js';
import { serveArena, signUp } from './arena.js';
import { run, serve, servedJson } from './commands.js';
import { courseFolder, CRASHING, GRADE, SETTINGS, TOURNAMENT } from './course.js';
import { expectKept } from './promises.js';

function fieldsOf(value: unknown, place: string): string[] {
  if (Array.isArray(value)) return [`${place} array`, ...value.flatMap((item) => fieldsOf(item, `${place}[]`))];
  if (value === null) return [`${place} null`];
  if (typeof value !== 'object') return [`${place} ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, `${place}.${key}`));
}

function offersOf(label: string, { status, stderr, json }: Run): string[] {
  // Otherwise a mistake in a run below could be stored as the promise.
  if (!label.startsWith('bad ')) expect(status, `${label}: ${stderr}`).toBeLessThan(2);
  return [`${label}: exit status ${status}`, ...fieldsOf(json, `${label}: `)];
}

/** Runs commands in order. They are given by the labels under which their fields are stored. */
async function offersOfAll(lines: Record<string, string>, settings: RunSettings): Promise<string[]> {
  const offers: string[] = [];
  for (const [label, line] of Object.entries(lines))
    offers.push(...offersOf(label, await run(line.replace('ludus', 'ludus --json'), settings)));
  return offers;
}

test("a student's commands keep their fields", async () => {
  const cwd = courseFolder();
  const lines = {
    games: 'ludus games',
    'games -g': 'ludus games -g boggle',
    doctor: 'ludus doctor',
    new: 'ludus new fresh --lang js',
    play: 'ludus play class/good random --seed 1 --replay game.json',
    'play, with faults': 'ludus play class/crashing class/wrong class/broken random --seed 1',
    show: 'ludus show --moves e2',
    'show a replay': 'ludus show game.json',
    'show an illegal move': 'ludus show --moves e5',
    'view --export': 'ludus view game.json --export game.html',
    check: 'ludus check class/good',
    'check, with crashes': 'ludus check class/crashing',
    'check, with wrong answers': 'ludus check class/wrong',
    zip: 'ludus zip class/good --stage 1',
    compare: 'ludus compare basic random --seed 1 --max-pairs 2',
    'bad input': 'ludus show nothing.json',
    'bad usage': 'ludus play',
  };
  expectKept('json-student', [
    ...(await offersOfAll(lines, { cwd })),
    ...fieldsOf(await servedJson('ludus view game.json --port 0 --no-open', { cwd }), 'view: '),
  ]);
});

test("an instructor's commands keep their fields", async () => {
  const cwd = courseFolder();
  const lines = {
    'course init': 'ludus course init fresh -g quoridor',
    'course split': 'ludus course split roster.csv --seed 1',
    'course pack': 'ludus course pack --lang js',
    'course gradescope': 'ludus course gradescope --stage 1 --lang js',
    'new-game': 'ludus new-game drop-four',
    grade: GRADE,
    'tournament --dry-run': `${TOURNAMENT} --dry-run`,
    tournament: TOURNAMENT,
    'view a tournament --export': 'ludus view cup --export site',
  };
  expectKept('json-instructor', [
    ...(await offersOfAll(lines, { cwd })),
    ...fieldsOf(await servedJson('ludus view cup --port 0 --no-open', { cwd }), 'view a tournament: '),
  ]);
});

test("tune and the games' tools keep their fields", async () => {
  const cwd = folder({
    ...within('tuned', example('tetris', 'four-features')),
    'tuned/weights.json': '{ "height": -1, "holes": -1, "bumpiness": -1, "rowsCleared": 1 }',
    'crashing/player.js': CRASHING,
    'client.js': '',
  });
  const server = serve('ludus tetris serve --port 0 --games 1 --json', { cwd });
  const address = await server.printed(/127\.0\.0\.1:\d+(?=\.)/, 'stderr');
  const lines = {
    tune: 'ludus tune tuned -g tetris --seed 1 --generations 1 --population 4 --deals 1 --test-deals 2 --set maxRows=5',
    'boggle solve': 'ludus boggle solve pers/latg/sine/ters',
    'boggle compare': 'ludus boggle compare per/lat/sin',
    'tetris pieces': 'ludus tetris pieces',
    'tetris pieces FILE': 'ludus tetris pieces pieces.txt',
    'tetris new-client': 'ludus tetris new-client client',
    'tetris check-client': 'ludus tetris check-client --only pacing -- node client.js',
    'tetris connect': `ludus tetris connect ${address} crashing --solo`,
  };
  expectKept('json-tools', [...(await offersOfAll(lines, { cwd })), ...offersOf('tetris serve', await server.ended)]);
});

test('worker keeps its fields', async (context) => {
  const { url } = await startRedis(context);
  const json = await servedJson(`ludus worker --redis ${url} --jobs 1 --no-sandbox`, { cwd: folder() });
  expectKept('json-worker', fieldsOf(json, 'worker: '));
});

test('submit keeps its fields', async (context) => {
  needs(context, 'bwrap');
  const admin = await signUp(await serveArena(), 'admin');
  const institution = (await admin('/admin/institutions', { name: 'Example North' })).id;
  const course = `/courses/${(await admin('/courses', { name: 'Birds', institution, teach: 'on' })).id}`;
  const { url } = await admin(`${course}/competitions`, { title: 'Cup', game: 'quoridor', settings: SETTINGS });
  const student = await signUp(new URL((await admin(`${course}/invitations`, { role: 'student' })).link!), 'wren');
  const cwd = courseFolder();
  const env = { LUDUS_TOKEN: (await student('/account/token')).token, XDG_CONFIG_HOME: path.join(cwd, 'settings') };
  expectKept('json-submit', await offersOfAll({ submit: `ludus submit class/wrong --to ${url}` }, { cwd, env }));
});
