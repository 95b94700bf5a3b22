import { describe, expect, test } from 'vitest';
import { crash, hosted, scripted } from '../../test/players.js';
import { sealedBids, type SealedBids, type Told } from '../../test/sealed-bids.js';
import { ticTacToe } from '../../test/tic-tac-toe.js';
import {
  InputError,
  playBack,
  playMatch,
  readResource,
  unwrap,
  type MatchPlayer,
  type MatchSettings,
  type Replay,
} from '../index.js';

const bids = (players: MatchPlayer<SealedBids>[], more: Partial<MatchSettings<SealedBids>> = {}): Promise<Replay> =>
  playMatch(sealedBids, { players, seed: 's', ...more });
const ranks = (replay: Replay): number[] => replay.seats.map((seat) => seat.rank);
const texts = (replay: Replay): string => replay.moves.map((move) => move.text).join(' ');

describe('a match', () => {
  test('takes moves as values, as text and as promises, until the game is over', async () => {
    const players = [scripted({ cell: 0 }, ' 1\n', Promise.resolve('2')), scripted('3', '4')];
    const replay = await playMatch(ticTacToe, { players, seed: 's' });
    expect(texts(replay)).toBe('0 3 1 4 2');
    expect(replay.seats).toMatchObject([
      { rank: 1, score: 1, fault: null },
      { rank: 2, score: 0, fault: null },
    ]);
  });

  test('gives equals the same rank', async () => {
    expect(ranks(await bids(['5', '9', '5', '1'].map((bid) => scripted(bid))))).toEqual([2, 1, 2, 4]);
  });

  test('stops at the move cap, though the rules would go on', async () => {
    const capped = { ...sealedBids, maxMoves: () => 3 };
    const replay = await playMatch(capped, { players: [scripted('1'), scripted('5')], seed: 's' });
    expect([texts(replay), ranks(replay)]).toEqual(['1 5 1', [2, 1]]);
    expect(playBack(capped, replay).ok).toBe(true);
  });

  test('tells a player of its own moves, holds back what the rules do, and delivers the last updates', async () => {
    const log: string[] = [];
    const listener = {
      init() {},
      move: () => (log.push('asked'), '7'),
      update: ({ seat, text }: Told) => void log.push(`${seat}:${text}`),
    };
    await bids([scripted('1', '2'), listener], { options: { rounds: '2' } });
    expect(log).toEqual(['asked', '0:1', '1:7', 'asked', '0:2', '1:7']);
  });

  test('gives each player its own copy of an update', async () => {
    const heard: number[] = [];
    await bids([
      { ...scripted('1'), update: ({ move }: Told) => void (move.amount = -1) },
      { ...scripted('1'), update: ({ move }: Told) => void heard.push(move.amount) },
    ]);
    expect(heard).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test('shows the host every state, and times players by its clock', async () => {
    const seen: unknown[] = [];
    let clock = 0;
    const replay = await bids([scripted('4')], {
      now: () => (clock += 2),
      onState: (state, move) => void seen.push([state.bids.length, move?.text]),
    });
    expect(seen).toEqual([
      [0, undefined],
      [1, '4'],
      [2, '4'],
      [3, '4'],
    ]);
    expect(replay.moves.map((move) => move.ms)).toEqual([2, 2, 2]);
    expect(replay.seats[0]).toMatchObject({ startMs: 2, ms: 8 });
  });

  test('refuses bad settings', async () => {
    await expect(playMatch(ticTacToe, { players: ['random'], seed: 's' })).rejects.toThrow(
      new InputError('Tic-tac-toe is for 2 players, not 1.'),
    );
    await expect(bids(['random'], { options: { round: '2' } })).rejects.toThrow('Did you mean rounds?');
  });
});

describe('chance', () => {
  test('comes from the seed alone', async () => {
    const play = (seed: string): Promise<Replay> => bids(['random', 'random', 'random'], { seed });
    expect(await play('a')).toEqual(await play('a'));
    expect(texts(await play('a'))).not.toBe(texts(await play('b')));
  });

  test('one more draw by a bot changes neither the deal nor another bot', async () => {
    const play = async (extraDraw: boolean): Promise<{ deal: unknown; bySeat: string[][] }> => {
      const bot = sealedBids.bots.random({});
      let deal: unknown;
      const first = { ...bot, move: () => (extraDraw && bot.move(), bot.move()) };
      const { moves } = await bids([first, 'random'], { onState: (state) => void (deal = state.prizes) });
      return {
        deal,
        bySeat: [0, 1].map((seat) => moves.filter((move) => move.seat === seat).map((move) => move.text)),
      };
    };
    const [plain, extra] = [await play(false), await play(true)];
    expect(extra.bySeat[0]).not.toEqual(plain.bySeat[0]);
    expect([extra.deal, extra.bySeat[1]]).toEqual([plain.deal, plain.bySeat[1]]);
  });

  test('differs from seat to seat', async () => {
    const seeds = new Set<number>();
    await bids(
      [0, 1, 2, 3].map(() => ({ ...scripted('1'), init: ({ seed }: SealedBids['setup']) => void seeds.add(seed) })),
    );
    expect(seeds.size).toBe(4);
  });
});

describe('a forfeit', () => {
  test('for an illegal move names the move and the rule, and ends a game of two', async () => {
    const replay = await playMatch(ticTacToe, { players: [scripted('4'), scripted({ cell: 4 })], seed: 's' });
    expect([texts(replay), ranks(replay)]).toEqual(['4', [1, 2]]);
    expect(replay.seats[1]?.fault).toEqual({
      kind: 'illegal-move',
      code: 'taken',
      message: 'Cell 4 is taken.',
      rule: 'A cell holds one mark.',
      attempted: '4',
      afterMoves: 1,
      forfeit: true,
    });
  });

  test.each<[string, object, string, string]>([
    ['no answer', scripted(undefined), 'illegal-move', 'move() returned nothing: is a return missing?'],
    ['bad notation', scripted('ten'), 'illegal-move', '"ten" is not a bid.'],
    ['rubbish', scripted(7), 'illegal-move', 'move() returned 7, but it should be an object with named fields.'],
    ['an exception', { move: crash }, 'crash', 'move() crashed: Error: oops'],
    ['a rejection', { move: async () => crash() }, 'crash', 'move() crashed: Error: oops'],
    ['an exception with no text', { move: () => Promise.reject(Object.create(null)) }, 'crash', 'move() crashed: {}'],
    ['an exception in init', { init: crash }, 'crash', 'init() crashed: Error: oops'],
  ])('follows %s', async (_, flaw, kind, message) => {
    const replay = await bids([{ ...scripted('9'), ...flaw }, 'random']);
    expect(replay.seats[0]).toMatchObject({ rank: 2, fault: { kind, message, forfeit: true } });
  });

  test('follows a missing init, as plain JavaScript allows', async () => {
    const replay = await bids([{ move: () => '1' } as never, 'random']);
    expect(replay.seats[0]?.fault).toMatchObject({ kind: 'crash', afterMoves: 0 });
  });

  test('hands the seat to a stand-in, and ranks it last whatever it scores', async () => {
    const replay = await bids([scripted('9', 'x'), scripted('0'), scripted('1')]);
    expect(replay.moves.flatMap((move, i) => (move.standIn ? [i] : []))).toEqual([3, 6]);
    expect(replay.seats[0]?.score).toBeGreaterThanOrEqual(9);
    expect(ranks(replay)).toEqual([3, 2, 1]);
    expect(playBack(sealedBids, replay).ok).toBe(true);
  });

  test('has the stand-in hear the game from its start', async () => {
    const heard: string[] = [];
    const random = (): ReturnType<typeof sealedBids.bots.random> => ({
      ...scripted('0'),
      update: ({ text }: Told) => void heard.push(text),
    });
    const game = { ...sealedBids, bots: { ...sealedBids.bots, random } };
    await playMatch(game, { players: [scripted('9', 'x'), scripted('1'), scripted('2')], seed: 's' });
    expect(heard.join('')).toBe('912012');
  });

  test('that comes later ranks higher, and the last but one ends the match', async () => {
    const replay = await bids([scripted('1', '1', 'x'), scripted('x'), scripted('0'), scripted('1', 'x')]);
    expect([ranks(replay), replay.moves.length]).toEqual([[2, 4, 1, 3], 8]);
  });

  test('by both players at the start is a tie', async () => {
    expect(ranks(await bids([0, 1].map(() => ({ ...scripted('1'), init: crash }))))).toEqual([1, 1]);
  });

  test('for a crash in an update names that update, and waits for the turn of the seat', async () => {
    const deaf = { ...scripted('9'), update: ({ text }: Told) => (text === '4' ? crash() : undefined) };
    const replay = await playMatch(ticTacToe, { players: [scripted('4'), deaf as never], seed: 's' });
    expect(replay.seats[1]?.fault).toMatchObject({
      message: 'On hearing of move 1 (4, by seat 0), update() crashed: Error: oops',
      afterMoves: 1,
      forfeit: true,
    });
  });

  test('does not follow a crash in the last updates', async () => {
    const replay = await bids([{ ...scripted('9'), update: crash }, scripted('1')], { options: { rounds: '1' } });
    expect(replay.seats[0]).toMatchObject({ rank: 1, fault: { kind: 'crash', afterMoves: 2, forfeit: false } });
  });

  test.each<[object, string]>([
    [scripted('x'), 'A reference bot of bids failed, with seed s'],
    [{ ...scripted('1'), move: crash }, 'oops'],
  ])('is never charged for a failure of our own bots (%#)', async (bot, message) => {
    const game = { ...sealedBids, bots: { ...sealedBids.bots, random: () => bot as never } };
    for (const first of ['random', scripted('x')] as const) {
      await expect(playMatch(game, { players: [first, scripted('1'), scripted('1')], seed: 's' })).rejects.toThrow(
        message,
      );
    }
  });
});

describe('asking for the position', () => {
  const probed = (position: ((told: number) => unknown) | undefined, required = false): Promise<Replay> => {
    let told = 0;
    const player = { ...scripted('9'), update: () => void told++, ...(position && { position: () => position(told) }) };
    return bids([player, scripted('1')], { probe: { seat: 0, required } });
  };

  test('finds nothing wrong with a right one, or with an optional one that is missing', async () => {
    for (const replay of [
      await probed((told) => ({ told }), true),
      await probed(undefined),
      await probed(() => null),
    ]) {
      expect(replay.seats[0]).not.toHaveProperty('drift');
    }
  });

  test.each<[string, ((told: number) => unknown) | undefined, number, string]>([
    [
      'wrong-position',
      (told) => ({ told: Math.min(told, 2) }),
      4,
      'After move 4 (1, by seat 1) your position has 2 bids, not 4.',
    ],
    ['wrong-position', () => ({ told: 1 }), 0, 'Right after init() your position has 1 bids, not 0.'],
    ['bad-position', () => ({ Told: 0 }), 0, 'position() returned {"Told":0}, but told is missing (you have Told).'],
    ['position-crashed', crash, 0, 'position() crashed: Error: oops'],
    ['no-position', undefined, 0, 'This stage needs position(), and yours is missing or returns nothing.'],
  ])('records the first %s, which is no forfeit', async (code, position, afterMoves, message) => {
    const replay = await probed(position, true);
    expect(replay.seats[0]).toMatchObject({ rank: 1, fault: null, drift: { code, afterMoves, message } });
  });

  test('does not change when a crash in an update takes effect', async () => {
    const play = (probe?: { seat: number; required: boolean }): Promise<Replay> => {
      const player = { ...scripted('9'), update: crash, position: () => ({ told: 0 }) };
      return bids([scripted('1'), player], { probe });
    };
    const asked = await play({ seat: 1, required: true });
    expect(asked.seats[1]?.fault?.afterMoves).toBe(3);
    expect(asked).toEqual(await play());
  });
});

describe('output', () => {
  test('is kept beside what produced it', async () => {
    const player = hosted(
      { value: '1', output: 'thinking' },
      { init: async () => ({ output: 'hello' }), end: async () => ({ output: 'bye' }) },
    );
    const replay = await bids([player]);
    expect(replay.seats[0]).toMatchObject({ player: 'hosted', startOutput: 'hello', endOutput: 'bye' });
    expect(replay.moves.map((move) => move.output)).toEqual(['thinking', 'thinking', 'thinking']);
  });

  test('is capped, but for what leads up to a fault', async () => {
    let asked = 0;
    const move = async (): Promise<object> =>
      ++asked < 20 ? { value: '1', output: 'x'.repeat(1e6) } : { value: 'x', output: 'last words' };
    const replay = await bids([hosted({}, { move })], { options: { rounds: '20' } });
    const kept = replay.moves.map((record) => record.output ?? '').join('');
    expect(kept.length).toBeLessThan(64_100);
    expect(kept.match(/Nothing more/g)).toHaveLength(1);
    expect(replay.seats[0]?.fault?.output).toBe('last words');
  });
});

describe('a service', () => {
  const caller = (use: (prize: (...args: unknown[]) => string) => void): MatchPlayer<SealedBids> => ({
    ...scripted('1'),
    init: (setup: SealedBids['setup']) => use(Reflect.get(setup, 'catalog').prize),
  });

  test('answers from the resource that the host gives, and counts calls by seat', async () => {
    const prizes = unwrap(readResource(sealedBids.resources!.prizes!, 'KITE\n'));
    const answers: string[] = [];
    const replay = await bids([caller((prize) => answers.push(prize(0), prize(0))), 'random'], {
      resources: { prizes },
    });
    expect(answers).toEqual(['kite', 'kite']);
    expect(replay.seats.map((seat) => seat.calls)).toEqual([{ 'catalog.prize': 2 }, {}]);
    expect(replay.resources).toEqual({ prizes: { sha256: prizes.sha256, excerpt: 'kite' } });
  });

  test.each([
    [[], 'catalog.prize() takes 1 argument, not 0.'],
    [['one'], 'catalog.prize() cannot take "one" as its round.'],
    [[99], 'Round 99 has no prize.'],
  ])('throws in the player when given %j', async (args, message) => {
    const replay = await bids([caller((prize) => prize(...args))]);
    expect(replay.seats[0]?.fault?.message).toContain(message);
  });

  test('has no functions but its own', async () => {
    let answer: unknown;
    await bids([
      hosted({ value: '1' }, { init: async (_, call) => ((answer = call('catalog', 'constructor', [])), {}) }),
    ]);
    expect(answer).toMatchObject({ ok: false, code: 'no-service' });
  });
});

test('a seat forfeits once its moves are too long to keep in a replay', async () => {
  const asText = await playMatch(ticTacToe, { players: [scripted('1'.repeat(2e6)), 'random'], seed: 's' });
  expect(asText.seats[0]?.fault).toMatchObject({ code: 'too-long', afterMoves: 0 });
  const wordy = { ...ticTacToe, formatMove: () => 'x'.repeat(1e6) };
  const inAll = await playMatch(wordy, { players: [scripted('0', '1'), scripted('3', '4')], seed: 's' });
  expect(inAll.seats[0]?.fault).toMatchObject({ code: 'too-long', afterMoves: 2 });
});
