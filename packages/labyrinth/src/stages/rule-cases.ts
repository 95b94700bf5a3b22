// Positions that need a rule which generated cases seldom call for. In a match, the student has seat 0.
import { readOptions, unwrap, type OptionText, type QuestionCase, type RuleCase } from '@ludus/core';
import { placeOf } from '../maze.js';
import { parseCell } from '../notation.js';
import { options } from '../options.js';
import { pieceOfGlyph } from '../tiles.js';
import { pathQuestion } from './find-path.js';

/** The board is written as for the option `board`. */
export function drawnQuestion(board: string, start: string, end: string): QuestionCase {
  const maze = Uint16Array.from(`${board.replaceAll('/', '')}─`, (glyph) => pieceOfGlyph(glyph) ?? 0);
  const place = (text: string): number => placeOf(parseCell(text) ?? { row: 0, column: 0 });
  return pathQuestion(maze, place(start), place(end));
}

const RIM = 'An opening on the rim leads nowhere.';

export function pathPositions(): RuleCase[] {
  return [
    {
      title: 'a way round outside the top',
      rule: RIM,
      made: drawnQuestion('┌│┬│┬─┐/───────/├─├─┬─┤/───────/├─┴─┤─┤/───────/└┌┴┐┴─┘', '0,1', '0,3'),
    },
    {
      title: 'a way round outside the left',
      rule: RIM,
      made: drawnQuestion('┌│┬│┬│┐/─│││││┌/├│├│┬│┤/─│││││└/├│┴│┤│┤/│││││││/└│┴│┴│┘', '1,0', '3,0'),
    },
    {
      title: 'the end of one row and the start of the next',
      rule: RIM,
      made: drawnQuestion('┌│┬│┬│┐/││││││─/├│├│┬│┤/─│││││─/─│┴│┤│┤/│││││││/└│┴│┴│┘', '3,6', '4,0'),
    },
    {
      title: 'a path of no steps',
      rule: 'When start and end are the same cell, the path is a list with just that cell.',
      made: drawnQuestion(SHUT_IN, '2,2', '2,2'),
    },
  ];
}

/** No shift opens a way out of 2,2. */
const SHUT_IN = '┌┬┬┐┬┌┐/├──└┤│┘/├┘├│┬└┤/┐──┌┬│└/├┌┴┐┤─┤/│┘┴│┌┐│/└─┴└┴┘┘';
/** From 2,2, only top3 leads to the keys on 2,4. */
const ONE_WAY = '┌┬┬┐┬┌┐/├──┴─│┘/├┘├│┬└┤/┐──┌─│└/├┌┴┐┤─┤/│┘┴│┌┐│/└─┴└┴┘┘';
/** Its only loose T is the spare, which therefore has the first of their treasures, the bat. */
const NO_T = '┌─┬┐┬┌┐/│┌─└┐│┘/├┘├│┬└┤/┐─┘┌─│└/├┌┴┐┤─┤/│┘─│┌┐│/└─┴└┴┘┘';

const FIRST_BAN = 'You may not undo the last shift. Before the first move, that is setup.lastShift.';
const BANNED = { board: ONE_WAY, spare: '─', lastShift: 'bottom3', cards: 'keys' };

/** A course without treasures has not asked its students to look for any. */
function read(text: OptionText): { hasTreasures: boolean; rounds: number } {
  const { treasures, maxRounds = 0 } = unwrap(readOptions(options, text));
  return { hasTreasures: treasures !== 0, rounds: maxRounds };
}

/** These have to be finished, so each has one treasure, and at least the usual number of turns. */
export function alonePositions(text: OptionText): RuleCase[] {
  const { hasTreasures, rounds } = read(text);
  const position = (title: string, rule: string, own: OptionText): RuleCase => ({
    title,
    rule,
    players: 1,
    seat: 0,
    options: { treasures: '1', maxRounds: String(Math.max(200, rounds)), homes: '0,0', ...own },
  });
  if (!hasTreasures) return [];
  return [
    position('a shift that is forbidden from the start', FIRST_BAN, { ...BANNED, pawns: '2,2' }),
    position('a pawn that is shut in', 'You have to shift, but you need not walk. To stay put, give your own cell.', {
      board: SHUT_IN,
      spare: '─',
      pawns: '2,2',
      cards: 'crown',
    }),
    position('a home in another corner', 'Your home is setup.homes[setup.seat], wherever your pawn starts.', {
      pawns: '2,4',
      homes: '6,0',
      cards: 'ring',
    }),
  ];
}

/** These have only to be legal, so two rounds will do. */
export function tablePositions(text: OptionText): RuleCase[] {
  const position = (title: string, rule: string, own: OptionText): RuleCase => ({
    title,
    rule,
    players: 2,
    seat: 0,
    options: { treasures: '3', maxRounds: '2', homes: '0,0/6,6', ...own },
  });
  if (!read(text).hasTreasures) return [];
  return [
    position('a shift that is forbidden from the start', FIRST_BAN, { ...BANNED, pawns: '2,2/6,6' }),
    position('two pawns shut in on one cell', 'Pawns never block each other, and may share a cell.', {
      board: SHUT_IN,
      spare: '─',
      pawns: '2,2/2,2',
    }),
    position('a target on the spare', 'A target on the spare can be reached once that tile has gone back in.', {
      board: NO_T,
      spare: '┬',
      pawns: '0,0/6,6',
      cards: 'bat',
    }),
  ];
}
