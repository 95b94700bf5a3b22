import { at, createRandom, listOf, plural, quote, readOptions, stageDefaults, unwrap } from '@ludus/core';
import type { CaseContext, OptionText, Playback, Stage, Verdict } from '@ludus/core';
import { findPath } from '../board.js';
import type { Boggle } from '../game-types.js';
import { formatBoard } from '../notation.js';
import { options } from '../options.js';
import { boardDriven } from '../searches.js';
import { start, type State, type WordProblem, type WordVerdict } from '../state.js';
import { boardCases } from './rule-cases.js';
import { FOLLOW_THE_PATH } from './word-question.js';

/** The first boards are small enough to check by hand. */
const OPENERS = ['2x2', '2x3', '3x3'];
const TABLES = [1, 1, 2, 2, 3, 4, 8];
/** A pruned search makes at most two look-ups for each path. The third is room to spare. */
const LOOKUPS_PER_PATH = 3;

/** A board with some words. Every fourth has a word with Qu, if the word list allows. */
function dealCase({ index, seed, settings, resources }: CaseContext): State {
  const size = OPENERS[index];
  const text: OptionText = { ...(size && { size }), ...settings.options };
  const deal = {
    players: 1,
    options: unwrap(readOptions(options, text)),
    random: createRandom(seed, 'board'),
    resources,
  };
  for (let tries = 0; ; tries++) {
    const state = unwrap(start(deal));
    const words = [...state.solution];
    if (tries === 300 || (words.length >= 3 && (index % 4 !== 3 || words.some((word) => word.includes('qu')))))
      return state;
  }
}

export const aloneStage: Stage<Boggle> = {
  id: 'alone',
  title: 'Alone',
  goal: 'Find every word by walking the board, asking about one word or prefix at a time, within a budget of look-ups.',
  unit: 'boards solved',
  defaults: stageDefaults({ cases: 10, options: { wordFile: 'withheld' } }),
  ruleCases: boardCases,
  makeCase(context) {
    const { table, dictionary } = dealCase(context);
    const { paths } = boardDriven(table.board, table.minLength, dictionary);
    const lookups = context.settings.options.lookups ?? String(Math.ceil((paths * LOOKUPS_PER_PATH) / 100) * 100);
    const overspent = ({ replay }: Playback<Boggle>): string | undefined => {
      const calls = at(replay.seats, 0).calls ?? {};
      const [words = 0, prefixes = 0] = [calls['lexicon.contains'], calls['lexicon.isPrefix']];
      if (words + prefixes <= Number(lookups)) return undefined;
      const spent =
        prefixes === 0
          ? 'Your search does not prune: it never calls isPrefix.'
          : `Your search called isPrefix ${plural(prefixes, 'time')} and contains ${plural(words, 'time')}.`;
      return `${spent} A search that follows the rules, and turns back as soon as no word starts with its letters, tries ${paths} paths on this board and needs at most two look-ups for each.`;
    };
    return {
      kind: 'match',
      players: 1,
      seat: 0,
      options: { board: formatBoard(table.board), lookups },
      explainFault: overspent,
      judge(playback) {
        const message = overspent(playback);
        return message ? { passed: false, code: 'no-pruning', message } : judgeEveryWord(playback.end, 0);
      },
    };
  },
};

export const withOthersStage: Stage<Boggle> = {
  id: 'with-others',
  title: 'With others',
  goal: 'Find every word by going through the word file, with no look-ups, alone and in rounds with others.',
  unit: 'boards solved',
  defaults: stageDefaults({ cases: 10, options: { lookups: '0', wordFile: 'given' } }),
  ruleCases: boardCases,
  makeCase(context) {
    const players = at(TABLES, context.index % TABLES.length);
    const seat = context.index % players;
    return {
      kind: 'match',
      players,
      seat,
      position: 'optional',
      options: { board: formatBoard(dealCase(context).table.board) },
      judge: ({ end }) => judgeEveryWord(end, seat),
    };
  },
};

function judgeEveryWord(state: State, seat: number): Verdict {
  const list = at(state.lists, seat);
  const bad = list
    .filter(({ problem }) => problem && problem.code !== 'taken' && problem.code !== 'surplus')
    .sort((a, b) => a.word.length - b.word.length);
  const [first] = bad;
  if (first?.problem) {
    const twice = needsCubeTwice(state, first) ? ' It would need the same cube twice.' : '';
    const message = `Your list has ${plural(bad.length, 'word')} against the rules: ${first.problem.message}${twice}`;
    return { passed: false, code: first.problem.code, message, rule: ruleBroken(first.problem.code) };
  }
  const listed = new Set(list.map(({ word }) => word));
  const claimed = state.table.round === 'stanford' ? state.lists.slice(0, seat).flat() : [];
  const missed = [...state.solution]
    .filter((word) => !listed.has(word) && !claimed.some((other) => other.word === word))
    .sort((a, b) => a.length - b.length);
  const [shortest] = missed;
  if (shortest === undefined) return { passed: true, note: plural(state.solution.size, 'word') };
  const path = findPath(state.table.board, shortest).map(({ row, column }) => `${row},${column}`);
  const examples = listOf(missed.slice(0, 5).map((word) => quote(word)));
  return {
    passed: false,
    code: 'missed-words',
    message: `You missed ${missed.length} of ${plural(state.solution.size, 'word')}${missed.length > 5 ? ', such as' : ':'} ${examples}. The path of ${quote(shortest)} is ${path.join(' ')} (row,column).`,
    hint:
      listed.size === 0
        ? 'Your list is empty. Print the words where your search finds them, and again just before move() returns.'
        : FOLLOW_THE_PATH,
  };
}

/** A long entry could make the search that reuses cubes very slow. */
function needsCubeTwice({ table }: State, { word, problem }: WordVerdict): boolean {
  return problem?.code === 'not-on-board' && word.length <= 12 && findPath(table.board, word, true).length > 0;
}

function ruleBroken(problem: WordProblem): string {
  if (problem === 'too-short') return 'A word needs at least setup.minLength letters.';
  if (problem === 'not-a-word') return 'Letters count only if they are a whole word of the word list.';
  if (problem === 'not-letters') return 'A word is its letters, with nothing between or around them.';
  return 'Each cube has to touch the one before and is used once, the edges do not wrap, and Qu always spells both its letters.';
}
