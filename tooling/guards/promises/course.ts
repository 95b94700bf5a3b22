import { folder } from '../../test/ludus.js';
import { example, within } from '../../test/players.js';

export const SETTINGS =
  'timezone: UTC\nstages: { 1: { cases: 2, due: 2030-03-01 }, 2: { cases: 1 }, 3: { cases: 1 }, 4: { cases: 2, fullCredit: 50%, noCredit: 0% } }\n';

const player = (move: string, more = ''): string =>
  `export function init() {}\nexport function update() {}\nexport function move() { ${move} }\n${more}`;
export const CRASHING = player('console.log("Hello"); throw new Error("Oops");');
const WRONG = player('return "e5";', 'export const neighbors = () => [];\nexport const shortestPath = () => [];\n');

/** A made-up course of Quoridor, with something of everything that results can tell of. */
export function courseFolder(): string {
  return folder({
    'ludus.yaml': `game: quoridor\ntitle: Birds\nlate: { perDay: 10% }\n${SETTINGS}`,
    'ludus.secret': 'a made-up secret',
    ...within('class/good', example('quoridor', 'typescript')),
    'class/crashing/player.js': CRASHING,
    'class/wrong/player.js': WRONG,
    'class/broken/player.js': 'export function (',
    'class/stranger/player.js': WRONG,
    'roster.csv': `id,name,email,section\n${['good', 'crashing', 'wrong', 'broken', 'missing', 'partner'].map((id) => `${id},Student ${id},${id}@example.edu,A\n`).join('')}`,
    'teams.csv': 'id,team\ngood,red\npartner,red\n',
    'times.csv': 'id,submitted\ngood,2030-03-03 10:00\n',
    'marks.csv': 'id,stage,title,points,out of,comment\nwrong,1,Style,4,5,Tidy\n',
  });
}

export const GRADE =
  'ludus grade class --out grades --no-sandbox --roster roster.csv --teams teams.csv --times times.csv --marks marks.csv';
export const TOURNAMENT = 'ludus tournament class --out cup --no-sandbox --format knockout --seed 1';
