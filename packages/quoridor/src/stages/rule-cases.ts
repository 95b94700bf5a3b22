// Positions that need a rule which random games seldom call for. The student has seat 0, and is first to move.
import { readOptions, unwrap, type OptionText, type RuleCase } from '@ludus/core';
import { options } from '../options.js';

/** `ownWalls` is how many the student may place. Nobody else has any, so that the games are short. */
function position(title: string, rule: string, pawns: string, walls: string, ownWalls = 0): RuleCase {
  const seats = pawns.split('/');
  const wallsLeft = seats.map((_, seat) => (seat === 0 ? ownWalls : 0)).join('/');
  return { title, rule, players: seats.length, seat: 0, options: { pawns, walls, wallsLeft } };
}

const ROUND =
  'If a wall or the edge is behind a pawn that is next to yours, you may step to a side of it that no wall closes.';
const CORRIDOR = 'e1h/d2v/e2v/d4v/e4v';

export function ruleCases(text: OptionText): RuleCase[] {
  const { sideStepPastTwoPawns } = unwrap(readOptions(options, text));
  return [
    position('jumping a pawn', 'You may jump straight over a pawn that is next to yours.', 'e2/e3', 'e1h/d2v/e2v'),
    position('a wall between the pawns', 'You may not jump a pawn that is behind a wall.', 'e3/e4', 'e3h'),
    position('stepping round a pawn, to the right', ROUND, 'e3/e4', 'd2h/d3v/e2v/e4h'),
    position('stepping round a pawn, to the left', ROUND, 'e3/e4', 'e2h/e3v/d2v/d4h'),
    position('stepping round a pawn at the edge', ROUND, 'e8/e9', 'd7h/d8v/e7v'),
    position(
      'a pawn that can be jumped',
      'You may step round a pawn only when you cannot jump straight over it.',
      'e3/f3',
      'd3h',
    ),
    position(
      'two pawns in a row',
      `You may not jump two pawns. ${sideStepPastTwoPawns ? 'You may step round the first, as if a wall were behind it.' : 'In this course you may not step round the first either.'}`,
      'e3/e4/e5/h5',
      'd2h/d3v/e2v',
    ),
    position(
      'a rival with one way out',
      'A wall may never leave a pawn with no path to its goal.',
      'e2/a5',
      'a5v/a6h',
      1,
    ),
    position(
      'no move at all',
      'If your pawn cannot move and you can place no wall, you must pass.',
      'e2/e3/e4/h5',
      CORRIDOR,
    ),
    position(
      'a stuck pawn, and one wall left',
      'If your pawn cannot move, you must place a wall if you can.',
      'e2/e3/e4/h5',
      CORRIDOR,
      1,
    ),
  ];
}
