import { describe } from 'vitest';
import { testPlanted, type Edit } from '../../tooling/test/planted.js';

const ROWS = 'Math.abs(a.row - b.row)';
const COLUMNS = 'Math.abs(a.column - b.column)';
const TOUCHES = `Math.max(${ROWS}, ${COLUMNS}) === 1`;
const UNUSED = '!path.includes(cube)';
const FITS = 'if (!rest.startsWith(this.faces[cube])) continue;';
const LONG_ENOUGH = 'longer.length >= setup.minLength && setup.lexicon.contains(longer)';
const GO_ON = 'searchBoard([...path, cube], longer, found);';
const LONGEST_FIRST = '.sort((a, b) => b.length - a.length)';
const MARKS: Edit = ['grid.ts', 'readonly faces: string[];', 'readonly faces: string[];\nused = new Set<number>();'];
const grid = (right: string, wrong: string): Edit[] => [['grid.ts', right, wrong]];
const player = (right: string, wrong: string): Edit[] => [['player.ts', right, wrong]];

/** The Qu cube may also stand for this one letter. */
const quAlsoAs = (letter: string): Edit[] => [
  ...grid(
    FITS,
    `const face = this.faces[cube] === 'qu' && !rest.startsWith('qu') ? '${letter}' : this.faces[cube];\nif (!rest.startsWith(face)) continue;`,
  ),
  ...grid('rest.slice(this.faces[cube].length)', 'rest.slice(face.length)'),
];

describe('each rule, left out, fails a stage', () => {
  testPlanted('boggle', [
    {
      name: 'cubes touch by a corner',
      stage: 1,
      edits: grid(TOUCHES, `${ROWS} + ${COLUMNS} === 1`),
      cause: 'no-diagonals',
    },
    { name: 'a step goes to a cube that touches', stage: 1, edits: grid(TOUCHES, 'true'), cause: 'cubes-do-not-touch' },
    {
      name: 'the sides do not wrap',
      stage: 1,
      edits: grid(COLUMNS, `Math.min(${COLUMNS}, board[0].length - ${COLUMNS})`),
      cause: 'edges-wrap',
    },
    { name: 'nor do the top and bottom', stage: 1, edits: grid(ROWS, `Math.min(${ROWS}, board.length - ${ROWS})`) },
    { name: 'a cube is used once', stage: 1, edits: grid(UNUSED, 'true'), cause: 'cubes-reused' },
    {
      name: 'so is the first cube',
      stage: 1,
      edits: grid(UNUSED, '!path.includes(cube, 1)'),
      cause: 'first-cube-not-marked',
    },
    {
      name: 'two cubes may show the same letter',
      stage: 1,
      edits: grid(UNUSED, 'path.every((used) => this.faces[used] !== this.faces[cube])'),
      cause: 'letters-marked',
    },
    {
      name: 'Qu spells two letters',
      stage: 1,
      edits: grid('rest.slice(this.faces[cube].length)', 'rest.slice(1)'),
      cause: 'qu-as-one-letter',
    },
    { name: 'Qu is never a Q alone', stage: 1, edits: quAlsoAs('q'), cause: 'qu-split' },
    { name: 'Qu is never a U alone', stage: 1, edits: quAlsoAs('u'), cause: 'qu-split' },
    { name: 'a board has any size', stage: 1, edits: grid(TOUCHES, `${TOUCHES} && b.row < 5 && b.column < 5`) },
    {
      name: 'a word is in the word list',
      stage: 2,
      edits: player(' && setup.lexicon.contains(longer)', ''),
      cause: 'prefixes-kept',
    },
    {
      name: 'a word of the minimum length counts',
      stage: 2,
      edits: player('longer.length >=', 'longer.length >'),
      cause: 'shortest-words-missed',
    },
    {
      name: 'a shorter one does not',
      stage: 2,
      edits: player('longer.length >= setup.minLength', 'longer.length >= 3'),
      cause: 'short-words-kept',
    },
    {
      name: 'Qu counts as two letters',
      stage: 2,
      edits: player('longer.length >=', 'path.length + 1 >='),
      cause: 'length-in-cubes',
    },
    { name: 'no word is too long', stage: 2, edits: player(GO_ON, `if (longer.length < 12) ${GO_ON}`) },
    {
      name: 'a word and a longer one both count',
      stage: 2,
      edits: player(GO_ON, `if (!found.has(longer)) ${GO_ON}`),
      cause: 'stops-at-a-word',
    },
    {
      name: 'every word of the list counts',
      stage: 3,
      edits: player('lexicon.words()', 'lexicon.words().slice(1)'),
      cause: 'end-of-word-file-lost',
    },
    { name: 'look-ups run out', stage: 4, edits: player('setup.lookups ?? Infinity', 'Infinity') },
    {
      name: 'longer words score more',
      stage: 4,
      edits: player('b.length - a.length', 'a.length - b.length'),
      cause: 'shortest-words-first',
    },
    {
      name: 'only the first words of a list count',
      stage: 4,
      edits: [...player(LONGEST_FIRST, '.sort()'), ...player('.slice(0, setup.maxWords ?? found.size)', '')],
      cause: 'chosen-by-alphabet',
    },
  ]);
});

describe('the tutor names', () => {
  testPlanted('boggle', [
    {
      name: 'the first words that a walk finds',
      stage: 4,
      edits: [
        ...player('setup.maxWords === null', 'true'),
        ...player('const longer =', 'if (found.size === 10 || ++paths > 370) return;\nconst longer ='),
        ...player('let grid: Grid;', 'let grid: Grid;\nlet paths = 0;'),
      ],
      cause: 'first-words-found',
    },
    {
      name: 'cubes that stay marked, in a search for one word',
      stage: 1,
      edits: [MARKS, ...grid(FITS, `${FITS}\nif (this.used.has(cube)) continue;\nthis.used.add(cube);`)],
      cause: 'cubes-stay-marked',
    },
    {
      name: 'cubes that stay marked, in a walk over the board',
      stage: 2,
      edits: [
        MARKS,
        ...player(
          `if (${LONG_ENOUGH})`,
          `if (grid.used.has(cube)) continue;\ngrid.used.add(cube);\nif (${LONG_ENOUGH})`,
        ),
      ],
      cause: 'cubes-stay-marked',
    },
    {
      name: 'one neighbor only',
      stage: 1,
      edits: grid('if (whole.length > 0)', 'if (whole.length > 0 || path.length > 0)'),
      cause: 'only-first-neighbor',
    },
    {
      name: 'a path without its first cube',
      stage: 1,
      edits: grid('return path.map(', 'return path.slice(1).map('),
      cause: 'first-cube-left-out',
    },
    {
      name: 'a direction that is missing, from the lists alone',
      stage: 3,
      edits: grid(TOUCHES, `${TOUCHES} && !(b.row > a.row && b.column < a.column)`),
      cause: 'direction-missing',
    },
    { name: 'cubes used twice, from the lists alone', stage: 3, edits: grid(UNUSED, 'true'), cause: 'cubes-reused' },
    {
      name: 'a limit on length',
      stage: 2,
      edits: player(GO_ON, `if (longer.length < 5) ${GO_ON}`),
      cause: 'long-words-missed',
    },
    {
      name: 'a word that ends the search, in Python',
      language: 'python',
      stage: 2,
      edits: [['player.py', 'found.add(longer)', 'found.add(longer)\n                continue']],
      cause: 'stops-at-a-word',
    },
  ]);
});

describe('the tutor names nothing for', () => {
  testPlanted('boggle', [
    { name: 'answers that are all empty', stage: 1, edits: grid("rest === ''", "rest === ' '"), cause: null },
    {
      name: 'lists that are all empty',
      stage: 2,
      edits: player('found.add(longer)', 'found.has(longer)'),
      cause: null,
    },
    {
      name: 'two mistakes at once',
      stage: 2,
      edits: [...grid(TOUCHES, `${ROWS} + ${COLUMNS} === 1`), ...player('longer.length >=', 'longer.length >')],
      cause: null,
    },
    {
      name: 'a mistake that it does not know',
      stage: 3,
      edits: player('onBoard.test(word)', "onBoard.test(word) && !word.endsWith('s')"),
      cause: null,
    },
  ]);
});
