import { createRandom, rankScores } from '@ludus/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FORMATS, type Bracket, type Fixture, type Format, type Plan } from '../src/tournament.js';
import { countMatches, runBracket } from '../src/formats/index.js';

function planOf(format: Format, count: number, more: Partial<Plan> = {}): Plan {
  return {
    format,
    seed: 's',
    entrants: Array.from({ length: count }, (_, n) => String(n)),
    playerCounts: [2, 4],
    deals: 1,
    ...more,
  };
}

const WORLDS = {
  'the higher number wins': () => (entrant: string) => Number(entrant),
  'everything is drawn': () => () => 0,
  'anything can happen': () => {
    const random = createRandom('world');
    return () => random.int(3);
  },
};

function run(plan: Plan, world: keyof typeof WORLDS = 'the higher number wins'): Promise<Bracket> {
  const score = WORLDS[world]();
  return runBracket(plan, async (fixtures: readonly Fixture[]) =>
    fixtures.map(({ seats }) => {
      const scores = seats.map(score);
      return { id: '', scores, ranks: rankScores(scores).map(({ rank }) => rank) };
    }),
  );
}

/** Everything that is wrong with a finished bracket. */
function faultsOf(plan: Plan, { rounds, placings = [] }: Bracket): string[] {
  const faults: string[] = [];
  const demand = (holds: boolean, what: string) => holds || faults.push(what);
  demand(
    placings
      .map(({ entrant }) => entrant)
      .sort()
      .join() === plan.entrants.toSorted().join(),
    'someone is lost',
  );
  demand(
    placings.every(({ rank }, index) => rank === index + 1 || rank === placings[index - 1]?.rank),
    'ranks are out of order',
  );
  const byes = new Map(plan.entrants.map((entrant) => [entrant, 0]));
  for (const [index, round] of rounds.entries()) {
    const there = [...round.byes, ...round.tables.flatMap(({ entrants }) => entrants)];
    demand(round.kind === 'tie-break' || new Set(there).size === there.length, 'someone is in two places');
    demand(
      !plan.withdrawals?.some(({ entrant, fromRound }) => fromRound <= index && there.includes(entrant)),
      'a withdrawn entrant plays',
    );
    const before = rounds[index - 1];
    if (before?.kind === 'elimination' && !plan.withdrawals) {
      const through = [...before.byes, ...before.tables.flatMap(({ advancing }) => advancing!)];
      demand(through.sort().join() === there.toSorted().join(), 'the wrong entrants go on');
    }
    for (const entrant of round.byes) byes.set(entrant, byes.get(entrant)! + 1);
    for (const { entrants, matches } of round.tables) {
      if (entrants.length === 1) continue;
      demand(plan.playerCounts.includes(entrants.length), 'a table has a size that the game lacks');
      const sittings = new Set(
        matches.flatMap(({ seed, seats }) => seats.map((entrant, seat) => `${seed} ${seat} ${entrant}`)),
      );
      const deals = new Set(matches.map(({ seed }) => seed)).size;
      demand(deals >= plan.deals && sittings.size === deals * entrants.length ** 2, 'seats are not balanced');
    }
  }
  demand(plan.withdrawals !== undefined || Math.max(...byes.values()) <= 1, 'byes are not balanced');
  return faults;
}

describe.each(FORMATS)('%s', (format) => {
  const isLeague = format === 'round-robin' || format === 'groups';
  const sizes = Array.from({ length: 199 }, (_, n) => n + 2).filter(
    (n) => !isLeague || n <= 34 || n % 33 === 2 || n === 199,
  );

  test('for 2 to 200 entrants nobody is lost, seats and byes are balanced, and the best wins', async () => {
    for (const count of sizes) {
      const plan = planOf(format, count);
      const bracket = await run(plan);
      expect([count, faultsOf(plan, bracket), bracket.placings![0]!.entrant]).toEqual([count, [], String(count - 1)]);
    }
  });

  test('it ends whatever the results, the game and the withdrawals', async () => {
    const cases = fc.record({
      count: fc.integer({ min: 2, max: isLeague ? 40 : 200 }),
      world: fc.constantFrom(...(Object.keys(WORLDS) as (keyof typeof WORLDS)[])),
      playerCounts: fc.constantFrom([2], [2, 4], [1, 2, 3, 4]),
      deals: fc.integer({ min: 1, max: 2 }),
      withdrawals: fc.option(fc.array(fc.record({ entrant: fc.nat(7).map(String), fromRound: fc.nat(4) })), {
        nil: undefined,
        freq: 2,
      }),
    });
    await fc.assert(
      fc.asyncProperty(cases, async ({ count, world, ...more }) => {
        const plan = planOf(format, count, more);
        expect(faultsOf(plan, await run(plan, world))).toEqual([]);
      }),
      { seed: 9, numRuns: 120 },
    );
  });

  test('a withdrawal leaves earlier rounds as they were, and the order of entry does not matter', async () => {
    const plan = planOf(format, 16);
    const whole = await run(plan);
    const without = await run({ ...plan, withdrawals: [{ entrant: '15', fromRound: 1 }] });
    expect(without.rounds[0]).toEqual(whole.rounds[0]);
    expect(without.placings![0]!.entrant).not.toBe('15');
    expect(await run({ ...plan, entrants: plan.entrants.toReversed() })).toEqual(whole);
  });
});

test('in a round robin every pair meets once, and in a Swiss event none twice', async () => {
  for (const [format, count, meetings] of [
    ['round-robin', 9, 36],
    ['swiss', 50, 200],
  ] as const) {
    const { rounds } = await run(planOf(format, count), 'anything can happen');
    const pairs = rounds
      .filter(({ kind }) => kind === 'league')
      .flatMap(({ tables }) => tables.map(({ entrants }) => entrants.toSorted().join()));
    expect([pairs.length, new Set(pairs).size]).toEqual([meetings, meetings]);
  }
});

test('a tie goes to further deals on new seeds, and then to the stated rule', async () => {
  const [final] = (await run(planOf('knockout', 2), 'everything is drawn')).rounds[0]!.tables;
  expect(new Set(final!.matches.map(({ seed }) => seed)).size).toBe(4);
  expect(final!.tieBreak).toBe('Still level after 3 further deals: settled by lot.');
});

test('a royale of 16 has four tables, then two, then the final', async () => {
  const { rounds } = await run(planOf('royale', 16));
  expect(rounds.map(({ title, tables }) => `${title} ${tables.length}`)).toEqual([
    'Quarterfinals 4',
    'Semifinals 2',
    'Final 1',
  ]);
  expect(await countMatches(planOf('royale', 16, { deals: 2 }))).toBe(7 * 4 * 2);
  expect(await countMatches(planOf('round-robin', 200))).toBe(39_800);
});
