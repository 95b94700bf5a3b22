// Cases as people write them, in each game.
import { describe, expect, test } from 'vitest';
import { parseCases } from '../../packages/grading/src/cases/case-file.js';
import { findGames, loadGame } from '../../packages/runner/dist/index.js';
import { REPOSITORY } from './ludus.js';

const games = findGames(REPOSITORY);
const read = async (game: string, text: string) =>
  parseCases(text, 'cases/stage-1.yaml', await loadGame(games.find(({ name }) => name === game)!));
const MAZE = '┌─┬─┬─┐/│││││││/├─├─┬─┤/│││││││/├─┴─┤─┤/│││││││/└─┴─┴─┘';

describe('the checker works out the answer', () => {
  test.each([
    ['quoridor', 'neighbors', '[[], { column: 0, row: 0 }]', 'a2 b1'],
    ['quoridor', 'neighbors', '[[a1h], A1]', 'b1'],
    ['quoridor', 'neighbors', '["", a1]', 'a2 b1'],
    ['quoridor', 'shortest_path', '{ end: e5, start: a1, walls: a2h b1v }', 'an empty list'],
    ['quoridor', 'shortestPath', '[[{ column: 4, row: 2, orientation: h }], e3, e4]', 'e3 d3 d4 e4'],
    ['labyrinth', 'findPath', `[${MAZE}, "0,0", "1,0"]`, '0,0 1,0'],
    ['labyrinth', 'findPath', `[[${MAZE.replaceAll('/', ', ')}], { row: 0, column: 0 }, "0,1"]`, '0,0 0,1'],
    ['cablecars', 'routeScore', '[["SWNE-0,0", "SWNE-1,0"], 1]', '2'],
    ['cablecars', 'routeComplete', '["", 32]', 'false'],
    ['tetris', 'pieces', '[1]', '#'],
    ['tetris', 'pieces', '1', '#'],
    ['boggle', 'findWord', '[ca/xt, cat]', '0,0 0,1 1,1'],
    ['boggle', 'findWord', '[[[qu, i], [x, t]], quit]', '0,0 0,1 1,1'],
    ['boggle', 'findWord', '[[nu, ll], "null"]', '0,0 0,1 1,0 1,1'],
  ])('%s: %s %s', async (game, question, args, answer) => {
    const [{ made }] = (await read(game, `- question: ${question}\n  args: ${args}`)) as never as [{ made }];
    expect(made.formatAnswer?.(made.expected) ?? String(made.expected)).toBe(answer);
  });
});

test.for(games)('every generated question of $name can be written down, and read back', async (gamePackage) => {
  const game = await loadGame(gamePackage);
  const { loadResources, textsOf } = await import('../../packages/core/dist/index.js');
  const [stage, resources] = [game.stages[0]!, textsOf(await loadResources(game))];
  const made = Array.from({ length: stage.defaults.cases }, (_, index) =>
    stage.makeCase({ index, seed: `s${index}`, settings: stage.defaults, resources }),
  );
  const partsOf = ({ question, args, title, expected }) => ({ question, args, title, expected });
  const text = JSON.stringify(made.map(partsOf).map(({ question, args }) => ({ question, args })));
  expect(parseCases(text, 'kept.yaml', game).map((one) => partsOf(one['made']))).toEqual(made.map(partsOf));
});

test('a match has its table, seat, options and seed, and a file of comments has no cases', async () => {
  expect(await read('quoridor', '# none yet\n')).toEqual([]);
  expect(
    await read('quoridor', '\r\n- { Title: Second, players: 4, seat: 1, seed: 007, options: { opening: varied } }\r\n'),
  ).toEqual([
    {
      title: 'Second',
      players: 4,
      seat: 1,
      seed: '007',
      options: { opening: 'varied' },
      isHidden: false,
      place: 'cases/stage-1.yaml, line 2',
    },
  ]);
});

test.each([
  ['quoridor', '{ question: neighbours, args: [[], a1] }', 'Did you mean neighbors?'],
  [
    'quoridor',
    '{ question: neighbors, args: [a1] }',
    'neighbors takes 2 arguments, walls and square, and here it has 1',
  ],
  ['quoridor', '{ question: neighbors, args: [[e3h, e3v], a1] }', 'e3v crosses or overlaps'],
  ['quoridor', '{ question: neighbors, args: [[i9h], a1] }', 'off the board'],
  ['quoridor', '{ question: neighbors, args: [[], j1] }', 'off the board'],
  ['quoridor', '{ question: neighbors, args: [[], { col: 1, row: 1 }] }', 'a Square has column and row, and no "col"'],
  ['quoridor', '{ question: neighbors, args: [[], { column: 1.5, row: 1 }] }', 'column should be a whole number'],
  ['quoridor', '{ question: neighbors, args: [[], { column: , row: 1 }] }', 'column should be a number'],
  ['quoridor', '{ question: neighbors, args: [[], a1], expected: [] }', "leave out expected: the game's checker"],
  ['quoridor', '{ question: neighbors, args: [[], a1], seat: 1 }', 'seat is for a match'],
  ['quoridor', '{ players: 5 }', 'players, not 5'],
  ['quoridor', '{ players: 2, seat: 2 }', 'seat should be a whole number from 0 to 1'],
  ['quoridor', '{ players: 2, options: { opnening: varied } }', 'Did you mean opening?'],
  ['labyrinth', `{ question: findPath, args: [${MAZE}, 0,0, 1,0] }`, 'Text with a comma in it needs quotes'],
  ['labyrinth', '{ question: findPath, args: [┌─┐, "0,0", "1,0"] }', 'seven rows of seven'],
  ['cablecars', '{ question: routeScore, args: ["SWNE-3,3", 1] }', 'power station'],
  ['cablecars', '{ question: routeScore, args: ["", 33] }', 'no station 33'],
  ['tetris', '{ question: pieces, args: [12] }', 'from 1 to 7 squares'],
  ['boggle', '{ question: findWord, args: [ca/t, cat] }', 'is not a board'],
  ['boggle', '{ question: findWord, args: [ca/xt, Cat] }', 'small letters'],
])('%s refuses %s, by its line', async (game, text, message) => {
  const reading = read(game, `# A comment.\n- ${text}`);
  await expect(reading).rejects.toThrow(message);
  await expect(reading).rejects.toThrow('cases/stage-1.yaml, line 2: ');
});
