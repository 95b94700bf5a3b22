import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually, folder } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { buildProgram, DEFAULT_LIMITS, RefereeHost, type Program } from '../dist/index.js';
import { PlayerProcess } from '../dist/process/player-process.js';
import { entrant, quoridor } from './arena.js';

const CONDITIONS = { limits: DEFAULT_LIMITS, sandbox: false };
const python = (top: string, deed: string) =>
  `${top}\ndef init(setup): pass\ndef update(update): pass\ndef move():\n    ${deed}\n    return "done"\n`;

/** A player that prints something about the process that its matches are forked from. */
async function parentTeller(deed = 'print(os.getppid())') {
  const files = { 'player.py': python('import os', deed) };
  const program = (await buildProgram(folder(files), { game: quoridor })) as Program;
  const host = new RefereeHost();
  onTestFinished(() => host.close());
  const play = async (more = {}) => {
    const conditions = { ...CONDITIONS, ...more };
    const { replay } = await host.play({ game: quoridor, conditions, players: [program, 'random'], seed: 'a' });
    return Number(replay.seats[0]!.fault!.output);
  };
  return { host, program, play };
}

describe.runIf(process.platform === 'linux')('processes', () => {
  test('runs that are apart share a process of their own', async (context) => {
    needs(context, 'python3');
    const { play } = await parentTeller();
    const [usual, apart] = [await play(), await play({ apart: true })];
    expect(apart).not.toBe(usual);
    expect([await play(), await play({ apart: true })]).toEqual([usual, apart]);
  });

  test('a match takes the process that was started ahead', async (context) => {
    needs(context, 'python3');
    const { host, program, play } = await parentTeller();
    const before = children();
    host.startAhead(program, CONDITIONS, 1);
    host.startAhead(program, CONDITIONS, 1);
    const spares = children().filter((pid) => !before.includes(pid));
    expect(spares).toEqual([await play()]);
  });

  test('closing ends a process that was never used', async (context) => {
    needs(context, 'python3');
    const { host, program } = await parentTeller();
    const before = children();
    host.startAhead(program, CONDITIONS, 2);
    const spares = children().filter((pid) => !before.includes(pid));
    expect(spares).toHaveLength(2);
    host.close();
    await eventually(() => !children().some((pid) => spares.includes(pid)), 'the spares to end');
  });

  test('a sandbox that is still being set up is not asked where it is', async (context) => {
    needs(context, 'python3', 'bwrap');
    const { program } = await parentTeller();
    const player = new PlayerProcess(program, { ...CONDITIONS, sandbox: true });
    onTestFinished(() => player.kill());
    expect([player.interrupt(), player.alive]).toEqual([false, true]);
  });
});

describe("Python's modules that are loaded ahead", () => {
  const twice = async (files: Record<string, string>) => {
    const match = await entrant(files);
    return [await match('a'), await match('b')].map(({ seats }) => seats[0]!.fault!.output);
  };

  test('keep nothing from one match for the next', async (context) => {
    needs(context, 'python3');
    const deed = 'heapq.count = getattr(heapq, "count", 0) + 1; print(heapq.count)';
    expect(await twice({ 'player.py': python('import heapq', deed) })).toEqual(['1\n', '1\n']);
  });

  test("give way to a file of the player's own", async (context) => {
    needs(context, 'python3');
    const files = { 'player.py': python('import queue', 'print(queue.WHOSE)'), 'queue.py': 'WHOSE = "mine"\n' };
    expect(await twice(files)).toEqual(['mine\n', 'mine\n']);
  });
});

function children(): number[] {
  return readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);
}
