// What the games' libraries of mistakes have to agree on with the rest of Ludus.
import { expect, test } from 'vitest';
import { TITLES } from '../../packages/grading/src/traps/causes.js';
import { findGames, loadGame } from '../../packages/runner/dist/index.js';
import { REPOSITORY } from './ludus.js';

test.each(findGames(REPOSITORY))(
  'the mistakes of $name name real traps, and each cause has one title',
  async (found) => {
    const { solvers = [], trackers = [], plays = [], workProbe } = (await loadGame(found)).tutor!;
    const mistakes = [...solvers, ...trackers, ...plays, ...(workProbe ? [workProbe().mistake] : [])];
    const titles = new Map(mistakes.map(({ cause, title }) => [cause, title]));
    expect(mistakes.flatMap(({ traps = [] }) => traps).filter((trap) => !(trap in TITLES))).toEqual([]);
    expect(mistakes.filter(({ cause, title }) => titles.get(cause) !== title).map(({ cause }) => cause)).toEqual([]);
    expect([...titles.keys()].filter((cause) => !/^[a-z]+(-[a-z0-9]+)*$/.test(cause))).toEqual([]);
  },
);
