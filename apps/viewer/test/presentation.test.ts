import { readdirSync } from 'node:fs';
import { FORMATS, type Table, type TournamentSource } from '@ludus/tournament';
import { afterEach, expect, test, vi } from 'vitest';
import { eventually, folder } from '../../../tooling/test/ludus.js';
import { featuredMatch } from '../src/auditorium/featured-match.js';
import { followPresentation } from '../src/auditorium/publish.js';
import { Presentation, type Bookmark } from '../src/auditorium/presentation.js';
import { writeTournamentSite } from '../src/auditorium/static-site.js';
import type { Role, ToScreen } from '../src/auditorium/wire.js';
import { install, madeUpTournament, teams } from './tournaments.js';

const loaded = await install('cablecars');
const NEXT = { type: 'next' };
afterEach(() => void vi.useRealTimers());

async function over(...plan: [Parameters<typeof madeUpTournament>[1], number]) {
  const source = madeUpTournament(loaded, plan[0], teams(plan[1]));
  await source.run();
  return source;
}

function watch(presentation: Presentation, role: Role) {
  const window = { heard: [] as ToScreen[], say: (message: unknown): unknown => message };
  followPresentation(presentation, role, {
    send: (message) => window.heard.push(message as ToScreen),
    onMessage: (listener) => (window.say = listener),
    onClose: () => undefined,
  });
  return window;
}

test.for(FORMATS)(
  '%s is shown table by table, and no scene depends on a result that is still to come',
  async (format) => {
    const source = await over(format, 7);
    let bookmark: Bookmark | undefined;
    const presentation = new Presentation(loaded, source, { save: (saved) => (bookmark = saved) });
    const screen = watch(presentation, 'game');
    let results = 0;
    while (presentation.scene().phase !== 'podium') {
      expect(presentation.presenterState().next).toBeDefined();
      const { round = 0, shown = 0, phase } = bookmark ?? {};
      const whole = source.current();
      const rounds = whole.rounds.slice(0, round + 1).map((one, index) => ({
        ...one,
        tables: one.tables.map((table, number) =>
          index < round || number < shown ? table : { entrants: table.entrants, matches: [] },
        ),
      }));
      const past: TournamentSource = { ...source, current: () => ({ ...whole, rounds, placings: undefined }) };
      const ignorant = new Presentation(loaded, past, { bookmark });
      expect({ ...presentation.scene(), seats: [], paused: false }).toEqual({
        ...ignorant.scene(),
        seats: [],
        paused: false,
      });
      ignorant.close();
      if (phase === 'result') results++;
      await presentation.obey(NEXT);
    }
    expect(results).toBe(source.current().rounds.flatMap(({ tables }) => tables).length);
    expect(presentation.scene().standings?.[0]?.[0]).toMatchObject({ name: 'Team 1', rank: 1 });
    expect(JSON.stringify(screen.heard)).not.toContain('secret');
  },
);

test('a game travels move by move, can be paused, and brings its result only at its end', async () => {
  const presentation = new Presentation(loaded, await over('knockout', 2));
  const screen = watch(presentation, 'game');
  screen.say(NEXT);
  expect(presentation.scene().phase).toBe('round');
  vi.useFakeTimers();
  watch(presentation, 'presenter').say(NEXT);
  await vi.advanceTimersByTimeAsync(5000);
  await presentation.obey({ type: 'pause' });
  const { move } = presentation.picture();
  await vi.advanceTimersByTimeAsync(100_000);
  expect(move).toBeGreaterThan(1);
  expect(screen.heard.filter(({ type }) => type === 'frame')).toHaveLength(move + 1);
  expect(JSON.stringify(screen.heard)).not.toMatch(/"name":"[^"]*","points"|"fate"/);
  for (const bad of [null, 'next', { type: 'speed', speed: 0 }, { type: 'withdraw', entrant: 'nobody' }])
    await presentation.obey(bad);
  expect(presentation.presenterState()).toMatchObject({ speed: 1, notice: undefined });
  await presentation.obey({ type: 'pause' });
  await vi.advanceTimersByTimeAsync(100_000);
  expect(presentation.scene().rounds[0]?.tables[0]?.rows[0]).toMatchObject({ name: 'Team 1', fate: 'through' });
  await presentation.obey({ type: 'again' });
  expect([presentation.scene().phase, presentation.scene().shown, presentation.picture().move]).toEqual(['game', 1, 0]);
});

test('the show waits for matches that are still being played', async () => {
  const gates: (() => void)[] = [];
  const source = madeUpTournament(loaded, 'knockout', teams(4), () => new Promise((open) => gates.push(open)));
  const presentation = new Presentation(loaded, source);
  void source.run();
  await presentation.obey(NEXT);
  await presentation.obey({ type: 'reveal-round' });
  expect([presentation.scene().phase, presentation.scene().shown, presentation.presenterState().next]).toEqual([
    'round',
    0,
    undefined,
  ]);
  await eventually(() => (gates.shift()?.(), presentation.presenterState().next));
  expect(presentation.presenterState().next).toBe('Show table 1');
});

test('a withdrawal leaves what has been shown as it was', async () => {
  const source = await over('round-robin', 6);
  const presentation = new Presentation(loaded, source);
  await presentation.obey({ type: 'reveal-round' });
  const before = presentation.scene();
  await presentation.obey({ type: 'withdraw', entrant: 'secret-000' });
  expect(presentation.scene()).toEqual(before);
  await presentation.obey(NEXT);
  expect(presentation.scene().standings?.[0]?.at(-1)).toMatchObject({ name: 'Team 1', fate: 'withdrawn' });
  await presentation.obey({ type: 'withdraw', entrant: 'secret-001' });
  expect(source.current().withdrawals.map(({ fromRound }) => fromRound)).toEqual([1, 1]);
  await presentation.obey({ type: 'reveal-league' });
  await presentation.obey(NEXT);
  expect(presentation.scene().standings?.[0]?.[0]?.name).toBe('Team 3');
});

test.for(FORMATS)('%s can be stepped back through, from the podium to the start', async (format) => {
  const source = await over(format, 5);
  const presentation = new Presentation(loaded, source);
  const [start, results] = [presentation.scene(), [] as unknown[]];
  while (presentation.presenterState().next) {
    await presentation.obey(NEXT);
    if (presentation.scene().phase === 'result') results.push(presentation.scene().rounds);
  }
  while (presentation.presenterState().canGoBack) {
    await presentation.obey({ type: 'back' });
    if (presentation.scene().phase === 'result') expect(presentation.scene().rounds).toEqual(results.pop());
  }
  expect([results, presentation.scene()]).toEqual([[], start]);
  // The audience has seen it all, so none of it changes.
  const { rounds } = source.current();
  await presentation.obey({ type: 'withdraw', entrant: 'secret-004' });
  expect(source.current().rounds).toEqual(rounds);
  presentation.close();
});

test.for(['knockout', 'royale', 'groups'] as const)(
  '%s: a finalist who withdraws is shown so, and not crowned',
  async (format) => {
    const presentation = new Presentation(loaded, await over(format, 6));
    while (presentation.presenterState().next !== 'Show the podium') await presentation.obey(NEXT);
    await presentation.obey({ type: 'withdraw', entrant: 'secret-000' });
    const { rounds, footnote } = presentation.scene();
    expect([rounds.at(-1)?.tables[0]?.rows[0], footnote]).toMatchObject([
      { name: 'Team 1', fate: 'withdrawn' },
      'Withdrawn: Team 1',
    ]);
    await presentation.obey(NEXT);
    const placings = presentation.scene().standings![0]!;
    expect(placings[0]).toEqual({ name: rounds.at(-1)?.tables[0]?.rows[1]?.name, rank: 1 });
    expect(placings.filter(({ fate }) => fate).map(({ name }) => name)).toEqual(['Team 1']);
  },
);

test("a Swiss podium gives the rivals' points that order equals, and says so", async () => {
  const source = await over('swiss', 12);
  const presentation = new Presentation(loaded, source);
  while (presentation.presenterState().next) await presentation.obey(NEXT);
  const { standings, footnote } = presentation.scene();
  const merits = standings![0]!.map(({ points, rivalPoints }) => 1000 * points! + rivalPoints!);
  expect(merits).toEqual(merits.toSorted((a, b) => b - a));
  expect(new Set(standings![0]!.map(({ points }) => points)).size).toBeLessThan(new Set(merits).size);
  expect(footnote).toContain("rivals' points");
});

test('a round of Boggle stays long enough to be followed', async () => {
  const boggle = await install('boggle');
  const source = madeUpTournament(boggle, 'knockout', teams(2));
  await source.run();
  const presentation = new Presentation(boggle, source);
  vi.useFakeTimers();
  await presentation.obey(NEXT);
  await vi.advanceTimersByTimeAsync(19_000);
  expect([presentation.scene().phase, presentation.picture().move]).toEqual(['game', 2]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(presentation.scene().phase).toBe('result');
});

test('a site stays whole if writing it again is cut short', async () => {
  const [site, source] = [folder(), await over('knockout', 4)];
  await writeTournamentSite(site, loaded, source);
  const pages = () => readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((name) => !name.startsWith('.'));
  const before = pages();
  const stopped = { ...source, replay: () => Promise.reject(new Error('Stopped.')) };
  await expect(writeTournamentSite(site, loaded, stopped)).rejects.toThrow('Stopped.');
  expect(pages()).toEqual(before);
});

test('the featured game is the one that agrees with the table', () => {
  const seats = ['a', 'b', 'c', 'd'];
  const table = (...games: number[][]): Table => ({
    entrants: seats,
    matches: games.map((ranks) => ({ id: ranks.join(''), seed: '', seats, ranks, scores: [] })),
    order: seats.map((entrant, place) => ({ entrant, points: 9 - place })),
    advancing: ['a', 'b'],
  });
  expect(featuredMatch(table([1, 3, 2, 4], [2, 1, 4, 3]))?.id).toBe('2143');
  expect(featuredMatch(table([2, 1, 3, 4], [1, 2, 4, 3], [4, 3, 2, 1]))?.id).toBe('1243');
});
