// A made-up course that changes all that a course can, for the tests of what its students are handed.
export const PICTURE = Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0xfe, 0x0d, 0x0a]);
/** Each is somewhere in the course, and must be nowhere in a project. */
export const PRIVATE = /made-up-(secret|hidden|winner|solution|wren|draft)/;

const OWN_STAGE = `import { PASS, type Stage } from '@ludus/core';
import { game } from '@ludus/quoridor/game';
import * as z from 'zod';

const { walls } = game.schemas.questions.neighbors.params;
const tally = z
  .object({ wallCount: z.int().describe('How many there are, or null if that is unknown.').nullable(), walls })
  .meta({ title: 'Tally', description: 'What a count has found.' });

export default {
  title: 'Count the walls',
  goal: 'Say how many walls lie one way.',
  unit: 'answers right',
  defaults: { cases: 2 },
  questions: {
    countWalls: { description: 'The walls that lie this way.', params: { walls, lying: z.enum(['h', 'v']) }, returns: tally },
  },
  makeCase: () => ({
    kind: 'question',
    question: 'countWalls',
    args: [[], 'h'],
    title: 'no walls',
    size: 0,
    expected: { wallCount: 0, walls: [] },
    draw: () => '',
    judge: () => PASS,
  }),
} satisfies Stage;
`;

export const OWN_COURSE: Record<string, string | Uint8Array> = {
  'ludus.secret': 'made-up-secret-5f1c9a',
  'ludus.yaml': `version: 2
game: quoridor
title: CS <b>101</b>
timezone: America/New_York
editable: [maze.py, sketch.png]
solution: ./solution
stages:
  1: { skip: true }
  2:
    use: get-started
    title: Paths
    cases: 6
    points: 12
    due: 2030-02-01 17:00
    teams: false
    limits: { moveMs: 1500 }
    forbid: [heapq]
    recursive: [shortestPath]
    breachCosts: 50%
    weights: { neighbors: 1, shortest_path: 2, hidden: 1 }
  3: { use: ./stages/count.ts, teams: true, due: 2030-03-01 }
  4: { opponent: ./old-winner, cases: 20, fullCredit: 75%, options: { maxTurns: 60 } }
extensions:
  made-up-wren: 2 days
`,
  'stages/count.ts': OWN_STAGE,
  'cases/stage-2.yaml': '- { title: In the corner, question: neighbors, args: [[], a1] }\n',
  'hidden/stage-2.yaml': '- { title: made-up-hidden, question: neighbors, args: [[], i9] }\n',
  'old-winner/player.js': '// made-up-winner\nexport const move = () => "e2";\n',
  'solution/player.py': '# made-up-solution\n',
  'handouts/stage-1.md': '# made-up-draft\n',
  'handouts/style.md': '# Style in {{language}}\n\nStage 2 has {{stages.2.cases}} cases.\n\n![A map](img/map.png)\n',
  'handouts/img/map.png': PICTURE,
  'starter/python/hedge.py': 'HEDGE = 1\n',
  'starter/python/maze.py': '# Your maze goes here.\n',
  'starter/python/sketch.png': PICTURE,
};
