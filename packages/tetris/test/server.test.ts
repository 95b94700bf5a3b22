import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { playBack, seatPlayer, unwrap, type Seat, type SessionSeat } from '@ludus/core';
import { afterEach, expect, test } from 'vitest';
import { eventually } from '../../../tooling/test/ludus.js';
import { game } from '../src/game.js';
import { playOnline } from '../src/tools/client.js';
import { listen } from '../src/tools/door.js';
import { LineSplitter } from '../src/tools/lines.js';
import { RemoteClient } from '../src/tools/remote-client.js';
import { startState, type Outcome } from '../src/tools/room.js';
import { startServer } from '../src/tools/server.js';
import { openSession } from '../src/tools/session.js';
import { step } from '../src/step.js';

const host = '127.0.0.1';
const cleanUp: (() => unknown)[] = [];
afterEach(async () => void (await Promise.all(cleanUp.splice(0).map((close) => close()))));

const bot = (name: 'random' | 'basic'): Seat => seatPlayer(game.bots[name]({}), game.schemas, true);
const online = (port: number, name: 'random' | 'basic', solo = false) =>
  playOnline({ host, port, name, solo, seat: bot(name), say: () => undefined });

async function serve(options = {}) {
  const games: Outcome[] = [];
  const server = await startServer({
    host,
    port: 0,
    seed: 's',
    options,
    say: () => undefined,
    onGame: (over) => games.push(over),
  });
  cleanUp.push(() => server.close());
  return { ...server, games };
}

function dial(port: number, text: string) {
  const socket = connect(port, host)
    .setNoDelay(true)
    .on('error', () => undefined);
  let heard = '';
  socket.on('data', (chunk) => (heard += chunk)).write(text);
  cleanUp.push(() => socket.destroy());
  return { socket, hears: (pattern: RegExp) => eventually(() => pattern.exec(heard), String(pattern)) };
}

test('two players finish a game whose replay loads', async () => {
  const { port, games } = await serve();
  const reports = await Promise.all([online(port, 'basic'), online(port, 'random')]);
  expect(reports.map(({ result }) => result)).toEqual(['win', 'loss']);
  const { end } = unwrap(playBack(game, (await eventually(() => games[0])).replay));
  expect(end.sides.map(({ rowsCleared }) => rowsCleared).sort()).toEqual(reports.map(({ rows }) => rows).sort());
});

test('a lone client qualifies', async () => {
  const { port } = await serve({ maxRows: '2' });
  expect(await online(port, 'basic', true)).toMatchObject({ result: 'qualified' });
});

test('a client that leaves forfeits, and other games go on', async () => {
  const { port, games } = await serve();
  const other = dial(port, 'hello 1 other solo\n');
  const [stays, leaves] = [dial(port, 'hello 1 stays\n'), dial(port, 'hello 1 leaves\n')];
  await leaves.hears(/^piece 1/m);
  leaves.socket.write('drop\n');
  await leaves.hears(/^piece 2/m);
  leaves.socket.destroy();
  await stays.hears(/^end win leaves forfeits. The client disconnected./m);
  const { replay } = await eventually(() => games[0]);
  expect(playBack(game, replay).ok).toBe(true);
  expect(replay.seats.find(({ fault }) => fault)?.fault?.tick).toBeGreaterThan(0);
  other.socket.write('left\n');
  await other.hears(/^ok$/m);
});

test.for([
  ['hello 1 two words\n', 'bad-name'],
  ['hello 1 \u001b[2J\n', 'bad-name'],
  [`hello 1 ${'x'.repeat(21)}\n`, 'bad-name'],
  ['hello 2 team\n', 'bad-version'],
  ['left\n', 'bad-hello'],
  [`hello 1 ${'x'.repeat(1e6)}`, 'line-too-long'],
  [`hello 1 a solo\n${'x'.repeat(201)}\n`, 'line-too-long'],
])('bad input %# is answered with an error', async ([text = '', code]) => {
  const { port } = await serve();
  expect((await dial(port, text).hears(/^error (\S+) \w*.+\n/m))[1]).toBe(code);
});

test('lines are the same wherever the bytes are split', async () => {
  const bytes = Buffer.from('hello 1 é\r\n\nleft 7\n');
  for (let cut = 0; cut <= bytes.length; cut++) {
    const splitter = new LineSplitter(9);
    const lines = [bytes.subarray(0, cut), bytes.subarray(cut)].flatMap((part) => splitter.push(part));
    expect(lines).toEqual(['hello 1 é', '', 'left 7']);
  }
  const client = dial((await serve()).port, '');
  for (const byte of 'hello 1 slow solo\r\n')
    await new Promise((resolve) => client.socket.write(byte, () => setTimeout(resolve, 2)));
  await client.hears(/^start 0 1/m);
});

test('a client that never reads is dropped', async () => {
  const { port, games } = await serve();
  const { socket } = dial(port, 'hello 1 deaf solo\n');
  socket.pause();
  const over = await eventually(() => {
    socket.write(`${'\u0001'.repeat(20)}\n`.repeat(5000));
    return games[0];
  });
  expect(over.endings[0]?.reason).toContain('does not read');
});

test('the 20 ms count from the last accepted command, and answers keep their order', () => {
  const sent: string[] = [];
  const line = {
    send: (...lines: string[]) => void sent.push(...lines),
    close() {},
    onLine(_: string) {},
    onLoss() {},
  };
  let now = 0;
  let state = startState(1, { seed: 's', options: {} });
  const client = new RemoteClient(line, { name: 'a', solo: true, json: false }, () => now);
  client.begin(state);
  for (const [time, ...texts] of [
    [0, 'left', 'left', 'lefty'],
    [19.9, 'cw'],
    [20, 'cw'],
    [40, 'drop 9'],
  ] as const) {
    now = time;
    for (const text of texts) line.onLine(text);
    const tick = step(state, [client.command(state)]);
    client.observe(state, tick, false);
    state = tick.state;
  }
  const words = sent.map((text) => text.split(' ')[0]).slice(4);
  expect(words).toEqual(['ok', 'too-soon', 'invalid', 'at', 'too-soon', 'ok', 'at', 'blocked']);
});

test.for([
  ['', /disconnected before the end/],
  ['well nonsense\n', /malformed line/],
  ['x'.repeat(200_000), /far too long/],
] as const)('connect explains broken server %#, and then a missing one', async ([text, message]) => {
  const server = createServer((socket) =>
    socket
      .on('error', () => undefined)
      .resume()
      .end(text),
  );
  const port = await listen(server, host, 0);
  await expect(online(port, 'random')).rejects.toThrow(message);
  await once(server.close(), 'close');
  await expect(online(port, 'random')).rejects.toThrow(/nothing is listening/);
});

async function session(seats: SessionSeat[], waitMs?: number) {
  const opened = await openSession({
    seats,
    seed: 's',
    options: {},
    resources: {},
    listen: { host, port: 0, waitMs },
    onChange() {},
  });
  cleanUp.push(() => opened.close());
  return opened;
}

test('a person pauses, resumes, and loses to a slowed bot', async () => {
  const live = await session([
    { kind: 'person', name: 'me' },
    { kind: 'player', name: 'basic', seat: bot('basic'), slowdown: 2 },
  ]);
  const played = live.play();
  live.input(0, 'pause');
  expect(live.observe(0)).toMatchObject({ live: { phase: 'paused', countdown: 3 } });
  expect([live.input(0, 'jump')?.code, live.input(1, 'drop')?.code]).toEqual(['bad-command', 'not-your-seat']);
  live.input(0, 'resume');
  const keys = setInterval(() => live.input(0, 'drop'), 30);
  const replay = await played.finally(() => clearInterval(keys));
  expect(unwrap(playBack(game, replay)).replay.seats.map(({ rank }) => rank)).toEqual([2, 1]);
});

test('a session lets in only the named clients, and one that stays away forfeits', async () => {
  const live = await session(
    [
      { kind: 'client', name: 'a' },
      { kind: 'client', name: 'b' },
    ],
    10,
  );
  const port = Number(live.address?.split(':')[1]);
  await dial(port, 'hello 1 c\n').hears(/^error not-expected/);
  await dial(port, 'hello 1 b\n').hears(/^welcome/);
  const replay = await live.play();
  expect(replay.seats).toMatchObject([{ rank: 2, fault: { code: 'no-client' } }, { rank: 1 }]);
  expect(playBack(game, replay).ok).toBe(true);
});
