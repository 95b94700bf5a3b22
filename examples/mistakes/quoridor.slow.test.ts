import { describe } from 'vitest';
import { testPlanted, type Edit } from '../../tooling/test/planted.js';

const SIDE_STEP = '} else if (!isOpenBehind || this.setup.sideStepPastTwoPawns) {';
const JUMP = '} else if (isOpenBehind && this.isFree(beyond)) {';
const SIDES = 'this.board.neighbors(next).filter((side) => this.isFree(side))';
const NO_POSITION: Edit = ['player.ts', 'export function position', 'function position'];
const table = (right: string, wrong: string): Edit[] => [['table.ts', right, wrong]];
const player = (right: string, wrong: string): Edit[] => [['player.ts', right, wrong]];

describe('each rule, left out, fails a stage', () => {
  testPlanted('quoridor', [
    {
      name: 'a pawn may not cross a wall',
      stage: 2,
      edits: table(
        'if (!this.board.canStep(from, direction)) continue;',
        'if (!new Board([]).canStep(from, direction)) continue;',
      ),
    },
    {
      name: 'two pawns may not share a square',
      stage: 3,
      edits: table('if (this.isFree(next)) {', 'if (true) {'),
      cause: 'pawns-ignored',
    },
    { name: 'a pawn may jump another', stage: 3, edits: table('squares.push(beyond);', ''), cause: 'no-straight-jump' },
    { name: 'a jump may not cross a wall', stage: 3, edits: table(JUMP, '} else if (this.isFree(beyond)) {') },
    { name: 'a jump may not land on a pawn', stage: 3, edits: table(JUMP, '} else if (isOpenBehind) {') },
    {
      name: 'a pawn may step round another',
      stage: 3,
      edits: table(SIDE_STEP, '} else if (false) {'),
      cause: 'no-diagonal-jump',
    },
    {
      name: 'the edge counts as a wall behind a pawn',
      stage: 3,
      edits: table(SIDE_STEP, '} else if (new Board([]).canStep(next, direction)) {'),
    },
    { name: 'so does a second pawn', stage: 3, edits: table(SIDE_STEP, '} else if (!isOpenBehind) {') },
    {
      name: 'a pawn that can be jumped may not be stepped round',
      stage: 3,
      edits: table('squares.push(beyond);', `squares.push(...${SIDES});`),
      cause: 'side-step-any-time',
    },
    {
      name: 'a side-step may not cross a wall',
      stage: 3,
      edits: table(
        SIDES,
        'new Board([]).neighbors(next).filter((side) => this.isFree(side) && !sameSquare(side, beyond))',
      ),
      cause: 'side-step-through-wall',
    },
    {
      name: 'a player with no move passes',
      stage: 3,
      edits: player("step ? { kind: 'pawn', to: step } : { kind: 'pass' }", "{ kind: 'pawn', to: step! }"),
    },
    {
      name: 'a stuck pawn has to place a wall',
      stage: 3,
      edits: player('step === undefined || ', ''),
      cause: 'pass-with-walls',
    },
    {
      name: 'walls run out',
      stage: 3,
      edits: table('if (this.wallsLeft[seat] === 0) return [];', ''),
      cause: 'walls-run-out',
    },
    {
      name: 'walls may not cross or overlap',
      stage: 3,
      edits: table('.filter((wall) => this.board.hasRoomFor(wall))', ''),
    },
    {
      name: 'every pawn keeps a path',
      stage: 3,
      edits: table('!distances.includes(Infinity)', 'true'),
      cause: 'paths-not-kept',
    },
    {
      name: 'each seat has its own goal',
      stage: 4,
      edits: player('table.setup.goals[me]', 'table.setup.goals[0]'),
      cause: 'goal-assumed',
    },
  ]);
});

describe('the tutor names', () => {
  testPlanted('quoridor', [
    {
      name: 'walls that are not counted',
      stage: 2,
      edits: table('this.wallsLeft[seat] -= 1;', ''),
      cause: 'walls-not-counted',
    },
    {
      name: "others' moves that are ignored",
      stage: 3,
      edits: player('table.apply(update);', 'if (update.seat === me) table.apply(update);'),
      cause: 'others-moves-ignored',
    },
    {
      name: 'a wrong position in a stage that does not ask for it',
      stage: 4,
      edits: table('new Board(setup.walls)', 'new Board([])'),
      cause: 'preset-walls-ignored',
    },
    {
      name: 'forgotten walls, from the moves alone',
      stage: 2,
      edits: [NO_POSITION, ...table('new Board(setup.walls)', 'new Board([])')],
      cause: 'preset-walls-ignored',
    },
    {
      name: 'a move that is made twice',
      stage: 2,
      edits: player(
        "return { kind: 'wall', wall: best.wall };",
        "table.apply({ seat: me, move: { kind: 'wall', wall: best.wall }, text: '' });\nreturn { kind: 'wall', wall: best.wall };",
      ),
      cause: 'own-move-made-twice',
    },
    {
      name: 'moves that are tried on the real board',
      stage: 3,
      edits: table(
        'this.distances(this.board.withWall(wall))',
        'this.distances((this.board = this.board.withWall(wall)))',
      ),
      cause: 'changed-while-choosing',
    },
    {
      name: 'no cause for a player that only passes',
      stage: 2,
      edits: player("step ? { kind: 'pawn', to: step } : ", ''),
      cause: null,
    },
    {
      name: 'the worst step',
      stage: 2,
      edits: player('-table.board.distance', 'table.board.distance'),
      cause: 'worst-move-chosen',
    },
  ]);
});
