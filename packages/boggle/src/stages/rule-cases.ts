// Questions and boards that need a rule which the generated ones seldom call for.
import { readOptions, unwrap, type OptionText, type RuleCase } from '@ludus/core';
import { parseBoard } from '../board.js';
import { minLengthOf, options } from '../options.js';
import { wordQuestion } from './word-question.js';

function question(title: string, rule: string, board: string, word: string): RuleCase {
  return { title, rule, made: wordQuestion(unwrap(parseBoard(board)), word) };
}

const ONCE = 'A path uses each cube at most once.';
const FREE = 'A cube is used only while it is on the path. One that led to a dead end may still be needed.';
const EVERY_WAY = 'A word is on the board if any path spells it, though others may start well and lead nowhere.';
const QU = 'The Qu cube always spells both its letters, and is never a Q or a U alone.';
const ANY_SIZE = 'A board can have any number of rows and columns.';

export function questionCases(): RuleCase[] {
  return [
    question(
      'a step in every direction',
      'A path may step to any of the eight cubes that touch.',
      'xbcx/ajxd/hixe/xgfx',
      'abcdefghij',
    ),
    question('a path over every cube', 'A path may use every cube of the board.', 'st/ra', 'star'),
    question('a wide board', ANY_SIZE, 'stenalp/xxxxxxx', 'planets'),
    question('a tall board', ANY_SIZE, 'tx/ex/nx/ax/lx/px', 'planet'),
    question('the top and bottom edges', 'The edges do not wrap.', 'cxx/xxx/atx', 'cat'),
    question('coming back to the first cube', ONCE, 'tex/xsx', 'test'),
    question('coming back to a later cube', ONCE, 'sta/xxr', 'start'),
    question('a double letter, and one cube', ONCE, 'se/xx', 'see'),
    question('a Q with no U', QU, 'qat/xxx', 'qat'),
    question('a Q at the end', QU, 'ira/xxq', 'iraq'),
    question('Qu inside a word', QU, 'sqi/xxd', 'squid'),
    // Whichever neighbor a player tries first, it is the wrong one on one board of each pair.
    question('a cube that is needed after a dead end', FREE, 'mox/oxx/nxx', 'moon'),
    question('a cube that is needed after another dead end', FREE, 'mon/oxx/xxx', 'moon'),
    question('two ways to go on, of which the upper is right', EVERY_WAY, 'xatx/cxxx/xaxx', 'cat'),
    question('two ways to go on, of which the lower is right', EVERY_WAY, 'xaxx/cxxx/xatx', 'cat'),
  ];
}

/** Boards on which every word is wanted. With another word list they may need less, and are still fair. */
export function boardCases(text: OptionText): RuleCase[] {
  const chosen = unwrap(readOptions(options, text));
  const { board, size, lookups, minLength } = chosen;
  // A course that chooses the boards, or a budget that suits them, has promised its students those.
  if (board || size || lookups) return [];
  const shortest = minLengthOf(chosen);
  const alone = (title: string, rule: string, own: OptionText): RuleCase => ({
    title,
    rule,
    players: 1,
    seat: 0,
    options: own,
  });
  return [
    shortest <= 5 &&
      alone('a short word with Qu', 'The Qu cube counts as two letters of a word.', { board: 'cat/qis' }),
    shortest === 3 &&
      minLength === undefined &&
      alone('a round with longer words only', 'A word needs setup.minLength letters, which here is 4.', {
        board: 'cat/qis',
        minLength: '4',
      }),
    shortest <= 17 &&
      alone('a very long word', 'A word may be as long as the board allows.', { board: 'inco/qesn/enti/ylla' }),
    text.wordFile === 'given' &&
      shortest === 3 &&
      alone('both ends of the word file', 'Every word of the word list counts.', { board: 'zymu/hygr/aakw' }),
  ].filter((one) => one !== false);
}
