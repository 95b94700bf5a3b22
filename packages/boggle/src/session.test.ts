import { loadResources, playBack, seatPlayer, textsOf, type Session, type SessionSeat } from '@ludus/core';
import { afterEach, expect, test, vi } from 'vitest';
import { game } from './game.js';
import { DONE } from './notation.js';
import { openSession } from './session.js';

const resources = await loadResources(game);
const person: SessionSeat = { kind: 'person', name: 'human' };
const bot = (): SessionSeat => ({
  kind: 'player',
  name: 'basic',
  seat: seatPlayer(game.bots.basic(textsOf(resources)), game.schemas, true),
});

function open(seats: SessionSeat[], options = {}): Promise<Session> {
  const listen = { host: '127.0.0.1', port: 0 };
  return openSession({ seats, seed: '1', options: { board: 'cat/ser', ...options }, resources, listen, onChange() {} });
}

afterEach(() => void vi.useRealTimers());

test('people search at once and in secret, until three minutes are up', async () => {
  vi.useFakeTimers();
  const session = await open([person, person]);
  expect(session.observe(0)).toMatchObject({ board: [[...'???'], [...'???']] });
  const playing = session.play();
  expect(session.input(1, 'CAT')).toBeUndefined();
  expect(session.input(1, 'cat')?.code).toBe('repeated');
  expect(session.input(0, 'tsc')?.code).toBe('not-on-board');
  for (const word of ['cat', 'care', DONE]) expect(session.input(0, word)).toBeUndefined();
  expect(session.input(0, 'rat')?.code).toBe('handed-in');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(session.observe(1)).toMatchObject({ live: { msLeft: 120_000, words: [{ word: 'cat' }] } });
  expect(JSON.stringify([session.observe(1), session.observe('spectator')])).not.toContain('care');
  await vi.advanceTimersByTimeAsync(120_000);
  const replay = await playing;
  expect(replay.moves.map(({ text }) => text)).toEqual(['cat,care', 'cat']);
  expect(replay.seats.map(({ score }) => score)).toEqual([1, 0]);
  expect(playBack(game, replay).ok).toBe(true);
});

test('in the Stanford round people go in turn, and the computer takes the rest', async () => {
  vi.useFakeTimers();
  const session = await open([person, person, bot()], { round: 'stanford', seconds: '10' });
  const playing = session.play();
  await vi.advanceTimersByTimeAsync(1);
  expect(session.input(1, 'care')?.code).toBe('not-yet');
  session.input(0, 'care');
  await vi.advanceTimersByTimeAsync(10_000);
  expect(session.input(1, 'care')?.code).toBe('taken');
  expect(JSON.stringify(session.observe(1))).not.toContain('care');
  session.input(1, DONE);
  await playing;
  expect(session.observe(0)).toMatchObject({ turn: null, missed: [] });
  expect(vi.getTimerCount()).toBe(0);
});

test('closing forfeits every seat, in a replay that can be opened', async () => {
  const session = await open([person, person, bot()]);
  const playing = session.play();
  session.close();
  const replay = await playing;
  expect(replay.seats.map(({ fault }) => fault?.forfeit)).toEqual([true, true, true]);
  expect(playBack(game, replay).ok).toBe(true);
});

test('refuses a client, and a person who would follow a program in the Stanford round', async () => {
  await expect(open([person, { kind: 'client' }])).rejects.toThrow('no server for clients');
  await expect(open([bot(), person], { round: 'stanford' })).rejects.toThrow('people go first');
});
