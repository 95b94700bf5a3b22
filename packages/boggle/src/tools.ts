import { createRandom, plural, readOptions, textsOf, unwrap, type Tool, type ToolHost } from '@ludus/core';
import { parseBoard } from './board.js';
import { drawBoard, wrapWords } from './draw.js';
import { formatBoard } from './notation.js';
import { options } from './options.js';
import { totalPoints } from './scoring.js';
import { boardDriven, stringDriven, type Searched } from './searches.js';
import { start, type State } from './state.js';

export { openSession } from './session.js';

/** Node and browsers both have it, and this package has the types of neither. */
declare const performance: { now(): number };

/** One cube more, and the paths are several times as many. */
const MOST_CUBES_UNPRUNED = 16;
const BOARD = 'Rows joined by /, with q for the Qu cube: pers/latg/sine/ters.';
const LISTS = [
  { usage: '--words <file>', description: 'Your own word list, in place of the classroom list.' },
  { usage: '--deny <file>', description: 'Words to leave out.' },
];

function stateOf(host: ToolHost): State {
  const given = unwrap(readOptions(options, host.options));
  const board = host.args.length > 0 ? unwrap(parseBoard(host.args.join('/'))) : given.board;
  const random = createRandom(String(host.flags.seed ?? ''), 'deal');
  return unwrap(start({ players: 1, options: { ...given, board }, random, resources: textsOf(host.resources) }));
}

const solve: Tool = {
  name: 'solve',
  summary: 'List every word of a board, and their total score.',
  arguments: [{ usage: '<board...>', description: BOARD }],
  flags: LISTS,
  examples: [
    ['pers/latg/sine/ters', 'the best 4x4 board there is'],
    ['keuh/iecc/usxs/grtj --set scoring=stanford', 'with Stanford’s points'],
  ],
  async run(host) {
    const { table, solution } = stateOf(host);
    const words = [...solution];
    const score = totalPoints(words, table.scoring);
    const total = `${plural(words.length, 'word')}, ${plural(score, 'point')}`;
    host.conclude({ words, score }, [drawBoard(table.board), '', ...wrapWords(words), total].join('\n'));
    return 0;
  },
};

const compare: Tool = {
  name: 'compare',
  summary: 'Run the classic searches on one board, and show the paths and time that each takes.',
  arguments: [{ usage: '[board...]', description: `${BOARD} Without it, a board is dealt.` }],
  flags: [...LISTS, { usage: '--seed <text>', description: 'Which board to deal.', default: '1' }],
  examples: [['pers/latg/sine/ters', 'on a board that is full of words']],
  async run(host) {
    const { table, solution, dictionary } = stateOf(host);
    const { board, minLength } = table;
    const candidates = dictionary.words.filter((word) => word.length >= minLength);
    const known = new Set(candidates);
    const contains = (word: string): boolean => known.has(word);
    const isPrefix = (letters: string): boolean => dictionary.isPrefix(letters);
    const timed = (
      name: string,
      search: () => Searched,
    ): { name: string; words: number; paths: number; ms: number } => {
      const started = performance.now();
      const { words, paths } = search();
      return { name, words: words.length, paths, ms: Math.round((performance.now() - started) * 10) / 10 };
    };
    const isSmall = board.flat().length <= MOST_CUBES_UNPRUNED;
    host.say(drawBoard(board), '');
    const searches = [
      timed('string-driven, given the words', () => stringDriven(board, [...solution])),
      ...(isSmall ? [timed('board-driven, no pruning', () => boardDriven(board, minLength, { contains }))] : []),
      timed('board-driven, pruned', () => boardDriven(board, minLength, { contains, isPrefix })),
      timed('dictionary-driven', () => stringDriven(board, candidates)),
      timed('dictionary-driven, letter map', () => stringDriven(board, candidates, true)),
    ];
    const rows = searches.map(({ name, words, paths, ms }) => [
      name,
      words,
      paths.toLocaleString('en-US').padStart(14),
      ms.toFixed(1),
    ]);
    const notes = [
      'The string-driven search only traces words that it is given. The others have to find them.',
      ...(isSmall
        ? []
        : [`The search without pruning is left out: it takes too long past ${MOST_CUBES_UNPRUNED} cubes.`]),
    ];
    const text = [host.table(['Search', 'Words', 'Paths examined', 'Time (ms)'], rows), '', ...notes].join('\n');
    host.conclude({ board: formatBoard(board), searches }, text);
    return 0;
  },
};

export const tools: readonly Tool[] = [solve, compare];
