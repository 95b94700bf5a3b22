import type { Game } from '@ludus/core';
import { describe, expect, it } from 'vitest';
import { ticTacToe } from '../../../core/test/tic-tac-toe.js';
import { ScriptedTransport, type Script } from '../../test/scripted-transport.js';
import { DEFAULT_LIMITS, Referee, type PlayerCode, type Transport } from './index.js';

const player = { name: 'ada', hash: 'code', bytes: 1 };
const job = { game: { name: 'tictactoe' }, conditions: { limits: DEFAULT_LIMITS, sandbox: false }, seed: 'seed' };
const question = { name: 'countFree', args: ['...'] };

/** A kit whose player takes the first free cell. `changes` replace its replies, by the type of the request. */
function kit(changes: Record<string, Script> = {}): Script {
  let taken: string[] = [];
  return (request, transport) => {
    if (changes[request.type]) return changes[request.type]!(request, transport);
    taken.push(...(request.updates ?? []).map(({ text }: { text: string }) => text));
    if (request.type === 'load') return ((taken = []), { functions: ['init', 'move', 'update', 'count_free'] });
    if (request.type === 'move') return { value: [...'012345678'].find((cell) => !taken.includes(cell)) };
    return { value: request.args?.[0].length, reusable: true };
  };
}

function refereeOf(script: () => Script = kit) {
  const started: ScriptedTransport[] = [];
  const idle: Transport[] = [];
  const referee = new Referee<PlayerCode, { name: string }>({
    loadGame: async () => ticTacToe as unknown as Game,
    cpuMs: () => 0,
    transports: {
      start: () => started[started.push(new ScriptedTransport(script())) - 1]!,
      reuse: () => idle.pop(),
      giveBack: (transport) => void idle.push(transport),
    },
  });
  return { referee, started, ask: () => referee.ask({ ...job, player, question }) };
}

it('a host that has no processes or folders can referee a match and a question', async () => {
  const { referee, ask } = refereeOf();
  const { replay } = await referee.play({ ...job, players: [player, 'random'] });
  expect(replay.seats[0]).toMatchObject({ player: 'ada', fault: null });
  expect(replay.moves[0]?.text).toBe('0');
  expect(await ask()).toMatchObject({ value: 3, fault: undefined });
});

it('code that cannot start forfeits, and nothing is started', async () => {
  const { referee, started } = refereeOf();
  const fault = { kind: 'no-start', code: 'compile-error', message: 'No.' } as const;
  const { replay } = await referee.play({ ...job, players: [{ ...player, fault }, 'random'] });
  expect([replay.seats[0], started]).toMatchObject([{ rank: 2, fault }, []]);
});

it('a question that the player has no function for is not asked', async () => {
  const { ask, started } = refereeOf(() => kit({ load: () => ({ functions: ['init', 'move', 'update'] }) }));
  expect((await ask()).fault?.code).toBe('missing-function');
  expect(started[0]?.sent.map(({ type }) => type)).not.toContain('ask');
});

describe('a running player serves the next job', () => {
  it.each<[string, Record<string, Script>, number]>([
    ['if its kit says that it can', {}, 1],
    ['after an exception', { ask: () => ({ error: { kind: 'exception' } }) }, 1],
    ['not if its kit says that it cannot', { end: () => ({ reusable: false }) }, 2],
    ['not after running out of stack', { ask: () => ({ error: { kind: 'recursion' } }) }, 2],
  ])('%s', async (_when, changes, count) => {
    const { ask, started } = refereeOf(() => kit(changes));
    await ask();
    await ask();
    expect(started).toHaveLength(count);
  });

  it('not if the job asks for a fresh one', async () => {
    const { referee, ask, started } = refereeOf();
    await ask();
    await referee.ask({ ...job, conditions: { ...job.conditions, fresh: true }, player, question });
    expect(started).toHaveLength(2);
  });

  it('and is replaced, at no cost to the player, if it has died meanwhile', async () => {
    const { ask, started } = refereeOf();
    await ask();
    started[0]?.end({ how: 'exited', code: null, signal: 'SIGKILL' });
    expect(await ask()).toMatchObject({ value: 3, fault: undefined });
  });
});
