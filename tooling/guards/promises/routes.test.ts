import { readdirSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { expect, test } from 'vitest';
import { serveArena } from './arena.js';
import { run, serve, servedJson } from './commands.js';
import { courseFolder, GRADE, TOURNAMENT } from './course.js';
import { expectKept } from './promises.js';

interface Operation {
  readonly parameters: readonly { name: string; in: string }[];
  readonly requestBody?: { content: Record<string, { schema: { properties?: object } }> };
}

test("the arena's routes are still there, and take the same fields", async () => {
  const response = await fetch(new URL('/openapi.json', await serveArena()));
  const { paths } = (await response.json()) as { paths: Record<string, Record<string, Operation>> };
  const offers = Object.entries(paths).flatMap(([address, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters, requestBody }]) => {
      const route = `${address.replace(/{\w+}/g, '*')} ${method.toUpperCase()}`;
      const fields = [
        ...parameters.filter((parameter) => parameter.in === 'query').map(({ name }) => name),
        ...Object.values(requestBody?.content ?? {}).flatMap(({ schema }) => Object.keys(schema.properties ?? {})),
      ];
      return [route, ...fields.map((field) => `${route} takes ${field}`)];
    }),
  );
  expectKept('routes-arena', offers);
});

function takesWebSocket(url: string): Promise<boolean> {
  const headers = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  };
  return new Promise((resolve, reject) =>
    get(url, { headers }, (response) => (response.destroy(), resolve(false)))
      .on('upgrade', (_response, socket) => (socket.destroy(), resolve(true)))
      .on('error', reject),
  );
}

test("the viewer's links still answer, and an exported site has the same pages", async () => {
  const settings = { cwd: courseFolder() };
  for (const line of ['ludus play random random --seed 1 --replay game.json', `${GRADE} --stage 1`, TOURNAMENT])
    expect(await run(line, settings), line).toMatchObject({ status: 0 });
  const view = (name: string) => servedJson<Record<string, string>>(`ludus view ${name} --port 0 --no-open`, settings);
  const live = serve('ludus play human random --port 0 --no-open', settings);
  const report = (await view('grades')).url;
  const { game, bracket, presenter } = await view('cup');
  const links = {
    'a replay': (await view('game.json')).url,
    'a class report': report,
    'a class report, then feedback/ID.html': `${report}feedback/good.html`,
    "a tournament's game screen": game,
    "a tournament's bracket screen": bracket,
    "a tournament's presenter": presenter,
    'a seat in a live game': await live.printed(/(?<=Seat 0: .*)http:\S+\//),
    "a live game's spectators": await live.printed(/(?<=To watch: .*)http:\S+\//),
  };

  // The first page of each kind stands for the rest, whose number depends on how the games went.
  const offers = readdirSync(path.join(settings.cwd, 'cup/site'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /^\D*(1\D*)*\.html$/.test(file))
    .map((file) => `a tournament's site has ${file.replaceAll(path.sep, '/')}`);
  for (const [name, url = ''] of Object.entries(links)) {
    for (const method of ['GET', 'HEAD']) if ((await fetch(url, { method })).ok) offers.push(`${name}: ${method}`);
    if (await takesWebSocket(url)) offers.push(`${name}: WebSocket`);
  }
  expectKept('routes-viewer', offers);
});
