import { accept, refuse } from '@ludus/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ScriptedTransport } from '../../test/scripted-transport.js';
import { Exchange } from './exchange.js';
import { DEFAULT_LIMITS, type Limits } from './limits.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open(limits: Partial<Limits> = {}, debug = false, inspect = false) {
  const player = new ScriptedTransport();
  const conditions = { limits: { ...DEFAULT_LIMITS, ...limits }, sandbox: false, debug, inspect };
  const exchange = new Exchange(player, 'ada', conditions, false);
  const move = () => exchange.request({ type: 'move', updates: [] }, 'move', 'move');
  const load = () => exchange.request({ type: 'load', protocol: 1, game: 'any', seed: 1 }, 'start', undefined);
  /** Lets `wallMs` pass, in which the player uses `cpuMs`. */
  const work = async (cpuMs: number, wallMs = cpuMs) => {
    for (let passed = 0; passed < wallMs; passed += 25) {
      player.use({ cpuMs: player.used.cpuMs + (cpuMs * 25) / wallMs });
      await vi.advanceTimersByTimeAsync(25);
    }
  };
  const answered = async (request: typeof move, cpuMs: number, wallMs?: number) => {
    const reply = request();
    await work(cpuMs, wallMs);
    player.reply({ value: 'e2' });
    return reply;
  };
  return { player, exchange, move, load, work, answered };
}

describe('a request', () => {
  it('ends with the answer that has its id, the time used, and what was printed', async () => {
    const { player, move, work } = open();
    const reply = move();
    await work(100);
    player.tail = 'thinking';
    expect(player.reply({ id: -1, value: 'forged' })).toBe(false);
    expect(player.reply({ value: 'e2', error: null })).toBe(true);
    expect(await reply).toMatchObject({ value: 'e2', ms: 100, output: 'thinking' });
    expect(player.reply({ value: 'again' })).toBe(false);
  });

  it('blames the function that it calls for an error, or else the update that the kit names', async () => {
    const { player, move } = open();
    const first = move();
    player.reply({ error: { message: 'KeyError' } });
    expect((await first).fault).toMatchObject({ kind: 'crash', message: 'move() crashed: KeyError' });
    const second = move();
    player.reply({ error: { message: 'KeyError', update: 0 } });
    expect(await second).toMatchObject({ faultyUpdate: 0, fault: { message: 'update() crashed: KeyError' } });
  });

  it('does not wait for a player that has ended, then or later', async () => {
    const { player, move } = open();
    const reply = move();
    player.end({ how: 'exited', code: 1, signal: null });
    expect([(await reply).fault?.code, (await move()).fault?.code]).toEqual(['exit', 'exit']);
  });

  it("has its service calls answered, and a refusal is the player's to handle", async () => {
    const { player, exchange, move } = open();
    exchange.callService = (service, name, [word]) => (word ? accept(`${service} ${name}`) : refuse('no', 'No word.'));
    const reply = move();
    player.reply({ call: 'lexicon.contains', args: ['cat'] });
    player.reply({ call: 'lexicon.contains' });
    player.reply({ value: 'cat' });
    expect(player.sent.slice(1)).toEqual([{ value: 'lexicon contains' }, { error: 'No word.' }]);
    expect((await reply).fault).toBeUndefined();
  });
});

describe('a failure of ours is thrown, and is no fault', () => {
  it('when the process cannot be started', async () => {
    const { player, move } = open();
    const reply = move();
    player.end({ how: 'unspawned', error: new Error('ENOMEM') });
    await expect(reply).rejects.toThrow('Could not start ada: ENOMEM');
  });

  it('when a service fails', async () => {
    const { player, exchange, move } = open();
    exchange.callService = () => expect.fail('Our bug.');
    const reply = move();
    player.reply({ call: 'lexicon.contains' });
    await expect(reply).rejects.toThrow('Our bug.');
  });

  it('when the player cannot be measured', async () => {
    const { player, move } = open();
    const refused = expect(move()).rejects.toThrow('EMFILE');
    player.usage = () => expect.fail('EMFILE');
    await vi.advanceTimersByTimeAsync(25);
    await refused;
    await expect(move()).rejects.toThrow('EMFILE');
    expect(player.alive).toBe(false);
  });
});

describe('time', () => {
  it("is the processor's, so waiting for a core costs nothing", async () => {
    const { move, answered, exchange } = open({ moveMs: 1000 });
    expect(await answered(move, 1000, 20_000)).toMatchObject({ value: 'e2', ms: 1000 });
    expect(exchange.meter.strain).toBe(1);
  });

  it('over the limit stops the player, which gets a moment to say where it was', async () => {
    const { player, move, work } = open({ moveMs: 1000 });
    const reply = move();
    await work(1025);
    expect([player.interrupts, player.alive]).toEqual([1, true]);
    player.reply({ error: { kind: 'interrupted', trace: [{ file: 'player.py', line: 7 }] } });
    expect((await reply).fault).toMatchObject({ code: 'move-time', trace: [{ line: 7, source: 'line 7' }] });
    expect(player.alive).toBe(false);
  });

  it.each([true, false])('over the limit ends the request though the player is silent', async (canInterrupt) => {
    const { player, move, work } = open({ moveMs: 1000 });
    player.canInterrupt = canInterrupt;
    const reply = move();
    await work(canInterrupt ? 1425 : 1025);
    expect([(await reply).fault?.code, player.alive]).toEqual(['move-time', false]);
  });

  it('over the limit is not mended by a late answer', async () => {
    const { move, answered } = open({ moveMs: 1000 });
    const { fault, value } = await answered(move, 1025);
    expect([fault?.code, value]).toEqual(['move-time', undefined]);
  });

  it('adds up over a match, without the time to start', async () => {
    const { move, load, answered } = open({ moveMs: 1000, matchMs: 2000 });
    expect((await answered(load, 5000)).fault).toBeUndefined();
    for (const code of [undefined, undefined, 'match-time'])
      expect((await answered(move, 1000)).fault?.code).toBe(code);
  });

  it('adds up over loading and init', async () => {
    const { load, answered } = open({ startMs: 1000 });
    for (const code of [undefined, 'start-time']) expect((await answered(load, 600)).fault?.code).toBe(code);
  });

  it('asleep is allowed for a second more than the limit, and is then charged as the limit', async () => {
    const { player, move, answered } = open({ moveMs: 1000 });
    player.use({ active: false });
    expect((await answered(move, 0, 2000)).fault).toBeUndefined();
    expect(await answered(move, 0, 2025)).toMatchObject({ fault: { code: 'asleep' }, ms: 1000 });
  });

  it('has no limit under a debugger', async () => {
    const { move, answered } = open({ moveMs: 100 }, true);
    expect((await answered(move, 5000)).fault).toBeUndefined();
  });
});

describe("size is limited, on top of the runtime's own", () => {
  it.each([
    [{ memoryMb: 296 }, undefined],
    [{ memoryMb: 297 }, 'memory'],
    [{ pids: Array(9).fill(1) }, undefined],
    [{ pids: Array(10).fill(1) }, 'too-many-processes'],
    [{ threads: 128 }, undefined],
    [{ threads: 129 }, 'too-many-threads'],
  ])('%j gives %s', async (usage, code) => {
    const { player, move, answered } = open();
    player.use(usage);
    expect((await answered(move, 25)).fault?.code).toBe(code);
  });

  it('between requests too', async () => {
    const { player, move, work } = open();
    player.use({ memoryMb: 1000 });
    await work(25);
    expect([(await move()).fault?.kind, player.sent, player.alive]).toEqual(['memory', [], false]);
  });
});

it('ends a request that makes more calls than a player could wait for', async () => {
  const { player, exchange, move } = open({ moveMs: 2 });
  exchange.callService = () => accept(true);
  const reply = move();
  for (let call = 0; call < 1000; call++) exchange.onMessage({ call: 'lexicon.contains' });
  expect(player.alive).toBe(true);
  exchange.onMessage({ call: 'lexicon.contains' });
  expect([(await reply).fault?.code, player.alive]).toEqual(['too-many-calls', false]);
});

describe('a player that goes over its memory', () => {
  it('is asked where it is, and is at fault whatever it says', async () => {
    const { player, move, work } = open();
    const reply = move();
    player.use({ memoryMb: 300 });
    await work(25);
    expect([player.interrupts, player.alive]).toEqual([1, true]);
    player.reply({ error: { kind: 'interrupted', trace: [{ file: 'player.py', line: 7 }] } });
    expect((await reply).fault).toMatchObject({ kind: 'memory', trace: [{ line: 7 }] });
    expect(player.alive).toBe(false);
  });

  it('is ended at once if it takes much more instead', async () => {
    const { player, move, work } = open();
    const reply = move();
    for (const memoryMb of [300, 600]) {
      player.use({ memoryMb });
      await work(25);
    }
    expect([player.alive, (await reply).fault?.kind]).toEqual([false, 'memory']);
  });
});

describe('what a kit says of an inspection', () => {
  const locals = [{ name: 'row', value: 9 }];
  const said = {
    error: { kind: 'stopped', trace: [{ file: 'player.py', line: 7, locals }] },
    busiest: { file: 'player.py', line: 6, count: 500, source: 'forged' },
  };

  it('is read in an inspected run, in which stopping itself counts as being too slow', async () => {
    const { player, move } = open({}, false, true);
    const reply = move();
    player.reply(said);
    expect(await reply).toMatchObject({
      fault: { code: 'move-time', locals: [locals] },
      busiest: { line: 6, count: 500, source: 'line 6' },
    });
  });

  it('is dropped in any other', async () => {
    const { player, move } = open();
    const reply = move();
    player.reply(said);
    const { fault, busiest } = await reply;
    expect([fault?.code, busiest]).toEqual(['exception', undefined]);
    expect(JSON.stringify(fault)).not.toContain('locals');
  });
});
