import { legalGamesStage, strategyStage, type Game, type Player, type Stage, type Tutor } from '@ludus/core';
import { mistakenRule } from '@ludus/core/tutor';
import { describe, expect, it } from 'vitest';
import { withMark } from '../../../core/test/tic-tac-toe.js';
import { conditions, counting, game, lengthQuestion, poolOf, programOf, right } from '../../test/made-up.js';
import { stageOf, syllabusOf, type Answering } from '../../test/made-up.js';
import { applyCourse, checkStage, explain, parseCourse, type Course } from '../check/index.js';

const doubled = {
  cause: 'doubled',
  title: 'Counted twice',
  message: 'countFree counts twice. Count once.',
  question: 'countFree',
  solve: (text: string) => 2 * text.length,
};
const twice: Answering = (length) => ({ value: 2 * length! });

function check({
  answering = right,
  player,
  stage = {},
  written,
  tutor = { solvers: [doubled] },
  course = {},
  source,
  sandbox = true,
  ...run
} = {}) {
  const pool = poolOf(answering, player);
  const host = source && {
    sourceOf: () => ({ entry: 'player.py', texts: new Map([['player.py', source]]), provided: new Set() }),
  };
  const syllabus = syllabusOf(course as Partial<Course>, { game: { ...game, tutor: tutor as Tutor }, host });
  const courseStage = { ...stageOf({ ...stage.defaults }, stage), written };
  const context = { syllabus, player: programOf(), conditions: { ...conditions, sandbox }, pool };
  return checkStage(context, courseStage, { seedOf: (n) => `seed-${n}`, ...run }).then((result) => ({
    ...result,
    pool,
  }));
}

describe('wrong answers', () => {
  it("get one cause, in the student's spelling, in place of the hint", async () => {
    const { failures, causes } = await check({
      answering: (length) => ({ value: length - 1 }),
      tutor: { solvers: [{ ...doubled, solve: (text) => text.length - 1 }] },
    });
    expect(failures.map(({ diagnosis }) => diagnosis?.cause)).toEqual(Array(4).fill('doubled'));
    expect(failures[0].hint).toBeUndefined();
    expect(explain(failures[0])).toContain(
      'The cause: count_free counts twice. Count once.\nA player with just this mistake gives the same 4 answers to count_free as yours.',
    );
    expect(causes).toEqual([{ cause: 'doubled', title: 'Counted twice' }]);
  });

  it('keep their score when the tutor breaks', async () => {
    const broken = { solvers: [{ ...doubled, solve: () => JSON.parse('secret') }] };
    const answering: Answering = (length) => ({ value: length! > 2 ? 0 : length });
    const result = await check({ answering, tutor: broken });
    expect(result).toMatchObject({
      score: 10,
      failures: [{ code: 'wrong' }, { code: 'wrong' }],
      notes: [expect.stringContaining('could not finish')],
    });
    expect(JSON.stringify(result.notes)).not.toContain('secret');
  });

  it('are not explained by hidden cases, and no hidden case is asked again', async () => {
    const written = [20, 30].map((length) => ({ isHidden: true, place: '', made: lengthQuestion(length) }));
    const answering: Answering = (length) => ({ value: length! > 10 ? 2 * length! : length });
    const result = await check({ answering, written, hidden: 'concealed' });
    expect(result.failures.map(({ diagnosis, facts }) => diagnosis ?? facts)).toEqual([undefined, undefined]);
    expect(result.causes).toBeUndefined();
    expect(JSON.stringify(result.pool.asked.slice(6))).not.toContain('.'.repeat(20));
  });

  it('never have a player run again that could have saved a hidden case', async () => {
    const written = [{ isHidden: true, place: '', made: lengthQuestion(20) }];
    expect((await check({ written, hidden: 'concealed', sandbox: false })).pool.asked).toHaveLength(5);
  });
});

describe('a course', () => {
  it('that tells only the symptom keeps the cause for its staff', async () => {
    const settings = { answering: twice, course: { tutor: 'symptom' } };
    const [practice, graded] = [await check(settings), await check({ ...settings, hidden: 'concealed' })];
    expect(JSON.stringify([practice.failures, practice.causes, graded.failures])).not.toMatch(/doubled|twice/);
    expect(graded.causes).toEqual([{ cause: 'doubled', title: 'Counted twice' }]);
  });

  it('is refused a level that there is not', () => {
    expect(parseCourse('tutor: Cause', 'ludus.yaml', []).tutor).toBe('cause');
    expect(() => parseCourse('\ntutor: lines', 'ludus.yaml', [])).toThrow(
      'ludus.yaml, line 2: the tutor cannot tell "lines". Did you mean line?',
    );
  });

  it.each([
    ['version: 1', 4],
    ['title: No version', 4],
    ['version: 2', 5],
  ])('with "%s" has %d cases', async (text, total) => {
    const stage: Stage = {
      ...counting,
      ruleCases: () => [{ title: 'a long text', rule: 'All count.', made: lengthQuestion(50) }],
    };
    const syllabus = applyCourse(parseCourse(text, 'ludus.yaml', []), {
      ...syllabusOf(),
      game: { ...game, stages: [stage] } as Game,
    });
    const pool = poolOf((length) => ({ value: length! % 50 }));
    const result = await checkStage({ syllabus, player: programOf(), conditions, pool }, syllabus.stages[0], {
      seedOf: String,
    });
    expect(result.cases).toMatchObject({ total, passed: 4 });
    expect(result.failures.map(({ clue }) => clue)).toEqual(
      Array(total - 4).fill('This position is set up to need one rule. All count.'),
    );
  });
});

describe('state that leaks', () => {
  /** Right only for the first question that a loaded player is asked. */
  function leaking(): Answering {
    let last: unknown;
    return (length, { further }) => {
      const isLater = further !== undefined && further === last;
      last = further;
      return { value: isLater ? 0 : length };
    };
  }

  it('is noted, and costs nothing', async () => {
    expect(await check({ answering: leaking() })).toMatchObject({
      passed: true,
      score: 20,
      causes: [{ cause: 'state-leaks' }],
      notes: [
        expect.stringContaining(
          'count_free is right when it is first asked for a text of 3, but wrong when it is asked the same again',
        ),
      ],
    });
  });

  it('is not what a player has whose answer depends on its seed', async () => {
    const answering: Answering = (length, { seed }) => ({
      value: seed.startsWith('seed') || length === 3 ? length : 0,
    });
    expect((await check({ answering })).notes).toEqual([]);
  });
});

describe('a game', () => {
  const legal = legalGamesStage({ goal: '', playerCounts: [2], cases: 6, position: 'optional' });

  /** It takes the first cell that it believes free. */
  const following =
    ({
      hears = (_mover: number, _seat: number) => true,
      choosing = (cells: string, _cell: number, _seat: number) => cells,
      hasPosition = true,
      isToggle = false,
    }) =>
    (): Player => {
      let [cells, me] = ['.........', 0];
      return {
        init: ({ seat }) => void (me = seat),
        move() {
          const cell = cells.indexOf('.');
          cells = choosing(cells, cell, me);
          return String(cell);
        },
        update({ seat, text }) {
          if (isToggle && cells[Number(text)] !== '.') cells = cells.replace(/[XO]/, '.');
          else if (hears(seat, me)) cells = withMark(cells, Number(text), seat);
        },
        ...(hasPosition && { position: () => ({ cells }) }),
      };
    };
  const ownOnly = { hears: (mover, seat) => mover === seat };

  it('leads with the first wrong position, and shows both boards', async () => {
    const [failure] = (await check({ stage: legal, player: following(ownOnly), tutor: {} })).failures;
    expect(failure).toMatchObject({
      code: 'illegal-move/taken',
      message: expect.stringMatching(/^After move [12] .* your position is/),
      clue: expect.stringMatching(/why move \d was refused: Cell \d is taken/),
      diagnosis: { cause: 'others-moves-ignored' },
    });
    expect(failure.match!.afterMoves).toBeLessThanOrEqual(2);
    expect(explain(failure)).toMatch(/Your position +The referee's\n +cells: ".{9}" +cells: ".{9}"/);
  });

  it('in a stage that does not ask for the position is played again to ask', async () => {
    const stage = { ...legal, makeCase: (context) => ({ ...legal.makeCase(context), position: undefined }) };
    const { failures } = await check({ stage, player: following(ownOnly), tutor: {} });
    expect(failures[0].boards).toBeDefined();
  });

  it.each([
    ['changed-while-choosing', { choosing: (cells, _cell, seat) => withMark(cells, 8, seat) }],
    ['own-move-made-twice', { choosing: withMark, isToggle: true }],
    ['own-moves-ignored', { hears: (mover, seat) => mover !== seat }],
    ['updates-ignored', { hears: () => false }],
    [undefined, { choosing: withMark, hears: (mover, seat) => mover !== seat }],
    [
      undefined,
      {
        choosing: (cells, cell, seat) => withMark(withMark(cells, cell, seat), 8, seat),
        hears: (mover, seat) => mover !== seat,
      },
      'wrong',
    ],
    [undefined, {}],
  ])('with no tutor of its own shows %s', async (cause, how, isWrong = undefined) => {
    const { causes, notes } = await check({ stage: legal, player: following(how), tutor: {} });
    expect(causes?.[0].cause).toBe(cause);
    if (!cause && !isWrong) expect(notes).toEqual([]);
  });

  it('with an illegal move and no position suggests writing one, and names a rule that fits every move', async () => {
    const rule = (cause: string, allows) => mistakenRule({ cause, title: '', message: '', allows });
    const plays = [rule('anywhere', () => true), rule('first-cell', (_, { cell }) => cell === 0)];
    const [failure] = (
      await check({ stage: legal, player: following({ ...ownOnly, hasPosition: false }), tutor: { plays } })
    ).failures;
    expect(failure).toMatchObject({
      hint: expect.stringMatching(/^Write position\(\)/),
      diagnosis: { cause: 'anywhere' },
    });
  });

  it("that is lost is shown at the move that cost most, beside the bot's", async () => {
    const lead = ({ cells }, seat) => (cells[0] === 'XO'[seat] ? -5 : 0);
    const tutor = { coach: { scale: 'Worth', lead }, facts: (games) => [`${games.length} games.`] };
    const stage = {
      ...strategyStage({ advice: '' }),
      makeCase: () => ({
        kind: 'match',
        players: 2,
        seat: 0,
        judge: () => ({ passed: false, code: 'lost', message: 'Lost.' }),
      }),
    };
    const [failure] = (await check({ stage, player: following({}), tutor })).failures;
    expect(failure.review!.turn!.message).toMatch(
      /^The game turned at move 1, where you played 0\. The basic bot would have played [1-8]\. Worth: -5 after your move, and 0 after the bot's\.$/,
    );
    expect(failure.review!.curve).toEqual([0, ...failure.match!.replay.moves.map(() => -5)]);
    expect([failure.match!.afterMoves, failure.facts]).toEqual([0, ['8 games.']]);
  });
});
