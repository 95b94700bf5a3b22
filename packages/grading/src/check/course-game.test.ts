import path from 'node:path';
import { accept, integerOption, stageDefaults, strategyStage, type Game } from '@ludus/core';
import { describe, expect, it, vi } from 'vitest';
import { folder } from '../../../../tooling/test/ludus.js';
import { counting, game as plain, gamePackage } from '../../test/made-up.js';
import { contestStage, openCourseGame, parseCourse } from '../index.js';

const option = integerOption('A number.', 1, 9, 1);
const game = {
  ...plain,
  options: { a: option, b: option, c: option },
  resources: {
    words: {
      description: '',
      builtIn: async () => 'own',
      clean: (text: string) => accept(text.trim()),
      excerpt: String,
    },
  },
  stages: [
    { ...counting, defaults: stageDefaults({ cases: 4, options: { b: '7', c: '7' } }) },
    strategyStage({ advice: '' }),
  ],
} as Game;

vi.mock('@ludus/runner', async (original) => ({ ...(await original<object>()), loadGame: async () => game }));

const open = (text: string, given = {}, file?: string) =>
  openCourseGame({ ...parseCourse(text, 'ludus.yaml', ['tictactoe']), file }, gamePackage, given);

describe("a course's settings", () => {
  it("replace a stage's defaults, in that stage alone", async () => {
    const { stages } = await open('stages:\n  2: { points: 40, cases: 10, opponent: basic }');
    expect(stages).toMatchObject([
      { number: 1, settings: { points: 25, cases: 4, opponent: 'random' } },
      { number: 2, settings: { points: 40, cases: 10, opponent: 'basic', fullCredit: 0.9, noCredit: 0.6 } },
    ]);
  });

  it("give options in layers: the course's, the command line's, the game's for the stage, the course's for it", async () => {
    const { options, stages } = await open('tictactoe: { a: 2, b: 2, c: 2 }\nstages:\n  1: { options: { c: 4 } }', {
      a: '3',
    });
    expect(options).toEqual({ a: '3', b: '2', c: '2' });
    expect(stages.map(({ settings }) => settings.options)).toEqual([{ a: '3', b: '7', c: '4' }, options]);
  });

  it('choose the track, unless the command line has', async () => {
    const course = parseCourse('track: engine', 'ludus.yaml', []);
    expect((await openCourseGame(course, gamePackage)).gamePackage.track).toBe('engine');
    expect((await openCourseGame(course, { ...gamePackage, track: 'player' })).gamePackage.track).toBe('player');
  });

  it("name a resource's file from the course file's folder", async () => {
    const file = path.join(folder({ 'list.txt': 'cat\n' }), 'ludus.yaml');
    const { resources, options } = await open('tictactoe: { words: list.txt }', {}, file);
    expect([resources.words?.text, options]).toEqual(['cat', {}]);
    await expect(open('tictactoe: { words: gone.txt }', {}, file)).rejects.toThrow(/line 1: there is no file .*gone/);
  });

  it.each([
    ['stages:\n  3: { cases: 1 }', 'line 2: Tic-tac-toe has 2 stages'],
    ['stages:\n  2: { noCredit: 90% }', 'line 2: noCredit (90%) has to be below fullCredit (90%)'],
    ['stages:\n  2: { options: { a: 10 } }', 'ludus.yaml, line 2'],
    ['\ntictactoe: { d: 1 }', 'ludus.yaml, line 2'],
  ])('are refused where they cannot hold: %j', async (text, message) => {
    await expect(open(text)).rejects.toThrow(message);
  });
});

it('the contest is the last stage, if that seats several players', async () => {
  const syllabus = await open('');
  expect((await contestStage(syllabus))?.number).toBe(2);
});

it('a course that moves or skips that stage has the same contest', async () => {
  const syllabus = await open('');
  for (const stages of [syllabus.stages.toReversed(), syllabus.stages.slice(0, 1)])
    expect((await contestStage({ ...syllabus, stages }))?.stage.title).toBe('Strategy');
});

it('a stage that says whether it is the contest is believed, wherever it stands', async () => {
  const syllabus = await open('');
  const contestOf = async (...flags: (boolean | undefined)[]) => {
    const stages = syllabus.stages.map((one, index) => ({ ...one, stage: { ...one.stage, contest: flags[index] } }));
    return (await contestStage({ ...syllabus, stages }))?.number;
  };
  expect([await contestOf(true, undefined), await contestOf(false, false), await contestOf()]).toEqual([
    1,
    undefined,
    2,
  ]);
});
