import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readOptions, TRACKS } from '@ludus/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { REPOSITORY } from '../../../../../tooling/test/ludus.js';
import { findGames, gameEntry } from '../../games.js';
import { usualCourse, type ProjectCourse } from '../project-course.js';
import { typicalCases } from '../sample-cases.js';
import { STARTER_LANGUAGES, type StarterLanguage } from '../starter-language.js';
import { makeHandouts } from './handouts.js';
import { gameHandoutFiles } from './sources.js';

const JAVA = /\bnew [A-Z]\w*\(|\.get\(|\binstanceof\b|\bList[<.]|\bHashSet\b|\b(setup|update)\.\w+\(\)/;
const PYTHON = /\bdef |`[A-Z]\w+\(|`(True|False)`/;
const SCRIPT = /`\{ \w+|===|\bexport function\b/;
const FOREIGN_SYNTAX = { python: [JAVA, SCRIPT], java: [PYTHON, SCRIPT], ts: [JAVA, PYTHON], js: [JAVA, PYTHON] };

const games = findGames(REPOSITORY);
const quoridor = await usualCourse(games.find(({ name }) => name === 'quoridor')!);

async function textsOf(course: ProjectCourse, language: StarterLanguage = 'ts'): Promise<Record<string, string>> {
  return Object.fromEntries((await makeHandouts(course, language)).map(({ name, markdown }) => [name, markdown]));
}

async function fill(text: string, language?: StarterLanguage): Promise<string> {
  const handouts = new Map([['stage-1.md', { text, place: 'mine.md' }]]);
  return (await textsOf({ ...quoridor, handouts }, language))['stage-1.md']!.trimEnd();
}

describe.each(games.flatMap((game) => TRACKS.map((track) => ({ ...game, track }))))('$name, $track track', (game) => {
  test.each(STARTER_LANGUAGES)('speaks only of %s', async (language) => {
    const texts = await textsOf(await usualCourse(game), language);
    const text = Object.entries(texts)
      .flatMap(([name, markdown]) => (/^(rules|stage|lab)/.test(name) ? markdown : []))
      .join('\n')
      .replace(/--set \S+/g, '');
    expect(text).not.toMatch(/\{\{|\p{Co}|undefined|Python|Java|TypeScript/u);
    expect(text).not.toMatch(language === 'python' ? /\b[a-z]+[A-Z][a-z]|\bnull\b/ : /[a-z]_[a-z]|`None`/);
    if (game.track === 'player') for (const syntax of FOREIGN_SYNTAX[language]) expect(text).not.toMatch(syntax);
  });

  test("takes its numbers from the course's stages", async () => {
    const usual = await usualCourse(game);
    const stages = usual.stages.map((one) => ({
      ...one,
      number: one.number + 4,
      setPositions: 2,
      settings: { ...one.settings, cases: 13, opponent: 'strong' as const },
      limits: { ...one.limits, moveMs: 700 },
    }));
    const texts = await textsOf({ ...usual, stages });
    expect(Object.values(texts).join('\n')).not.toMatch(/stage.[1-4]|against `random`|Win 90/i);
    for (const { number } of stages)
      expect(texts[`stage-${number}.md`]).toMatch(new RegExp(`700 milliseconds[^]*--stage ${number}[^]* of 15 `));
  });
});

describe.each(games)('$name', (gamePackage) => {
  test('names only options and pictures that there are', async () => {
    const course = await usualCourse(gamePackage);
    const text = Object.values(await textsOf(course)).join('\n');
    for (const [, key, value] of text.matchAll(/--set (\w+)=([^\s`]+)/g))
      expect(readOptions(course.game.options, { [key!]: value! })).toMatchObject({ ok: true });
    for (const [, file] of text.matchAll(/!\[.*\]\((.*)\)/g))
      expect([...gameHandoutFiles(gamePackage).keys()]).toContain(file);
  });

  test('says in stages 2 and 3 not to assume the usual start', async () => {
    const texts = await textsOf(await usualCourse(gamePackage));
    for (const name of ['stage-2.md', 'stage-3.md']) expect(texts[name]).toContain('`setup`, and never assume');
  });

  test('says in stage 4 how to experiment, and gives no formula or weight', async () => {
    const course = await usualCourse(gamePackage);
    const text = (await textsOf(course))['stage-4.md'];
    for (const command of ['play', 'compare', 'view']) expect(text).toContain(`ludus ${command}`);
    expect(text).not.toMatch(/\w [=*+-] \w|\| -?\d+ +\||plus about/);
    // Every language gets the same advice, so it names no function.
    expect(course.game.stages[3]!.advice).not.toMatch(/\d|[a-z][A-Z_]/);
  });
});

test('a skipped stage that a later one builds on comes as background', async () => {
  const texts = await textsOf({ ...quoridor, stages: quoridor.stages.slice(2, 3) });
  expect(Object.keys(texts)).toEqual(['rules.md', 'stage-3.md', 'background-get-started.md', 'background-alone.md']);
  expect(texts['background-alone.md']).not.toMatch(/ludus check|\d+ points/);
});

test('a handout says that hidden cases can raise the number of wins that it names', async () => {
  const texts = await textsOf({
    ...quoridor,
    stages: quoridor.stages.map((one) => ({ ...one, hasHiddenCases: true })),
  });
  expect(texts['stage-4.md']).toContain('**90% of all the cases**, which can be more than the number on this page');
  expect(texts['stage-1.md']).not.toContain('of all the cases');
});

test('a handout says what strong:N is, as an opponent and as a stand-in', async () => {
  const words = '`strong:10`, the best of the three bots, with 10 times its usual search.';
  const scaled = quoridor.stages.map((one) => ({
    ...one,
    settings: { ...one.settings, opponent: 'strong', scaledOpponent: 'strong:10' } as const,
  }));
  expect((await textsOf({ ...quoridor, stages: scaled }))['stage-4.md']).toContain(`Your opponent is ${words}`);
  const hidden = quoridor.stages.map((one) => ({ ...one, opponent: { name: 'rival', standIn: 'strong:10' } }));
  expect((await textsOf({ ...quoridor, stages: hidden }))['stage-4.md']).toContain(`plays ${words}`);
});

test('half of a stage asks only for its own function', async () => {
  const [first] = quoridor.stages;
  const cases = typicalCases(quoridor, first!).filter((one) => 'question' in one && one.question === 'neighbors');
  const stages = [{ ...first!, cases }];
  const { 'stage-1.md': text } = await textsOf({ ...quoridor, stages });
  expect(text).toContain('function neighbors');
  expect(text).not.toContain('shortestPath');
});

test.each([
  ['{{cases}} for {{ points }}{{#python}}!{{/python}}', 'ts', '40 for 25'],
  [
    '```\nint[][] a = {{1, 2}, {x}}; f"{{name}}" {{stage}}\n```',
    'ts',
    '```\nint[][] a = {{1, 2}, {x}}; f"{{name}}" 1\n```',
  ],
  ['`{{x}}` and \\{{cases}} and {{1}}', 'ts', '`{{x}}` and {{cases}} and {{1}}'],
  ['shortestPath, `setup.wallsLeft`, `null`, myOwn', 'python', 'shortest_path, `setup.walls_left`, `None`, myOwn'],
  [
    '[a](wallsLeft.md) `ludus play --set wallsToPlace=1`',
    'python',
    '[a](wallsLeft.md) `ludus play --set wallsToPlace=1`',
  ],
  [
    '`setup.goals[setup.seat]` `setup.seat()` `a[0]`',
    'java',
    '`setup.goals().get(setup.seat())` `setup.seat()` `a[0]`',
  ],
  ['{{#ts}}\r\nYes\r\n{{/ts}}\r\n', 'ts', 'Yes'],
] as const)('%j is filled in for %s', async (text, language, expected) => {
  expect(await fill(text, language)).toBe(expected);
});

test.each([
  ['\n{{#java}}\n{{cses}}\n{{/java}}', 'line 3: this handout has no placeholder {{cses}}. Did you mean {{cases}}?'],
  ['```\ncheck --stage {{stgae}}\n```', 'line 2: this handout has no placeholder {{stgae}}'],
  ['{{constructor}}', 'line 1: this handout has no placeholder'],
  ['\n{{#python}}', 'line 2: this section never ends'],
  ['{{#python}}\n{{/java}}', 'line 2: {{/java}} comes where {{/python}} should'],
  ['\n\n```picture\nmoves: e2 e2\n```', 'line 3, e2: '],
  ['```picture neighbors\nsquare: e3\n```', 'line 1: neighbors needs its walls'],
  ['\n{{answer neighbors; walls: e3h; square: z}}', 'line 2: "z" is not a square'],
])('%j is refused, with its line', async (text, message) => {
  await expect(fill(text)).rejects.toThrow(`mine.md, ${message}`);
});

test("a game's plain handouts stay as they are, but for their numbers", async () => {
  const directory = mkdtempSync(path.join(tmpdir(), 'ludus-plain-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const plain = 'Write {{this}}: `shortestPath`, or `shortest_path`.';
  mkdirSync(path.join(directory, 'handouts'));
  writeFileSync(path.join(directory, 'handouts/stage-1.md'), `# Stage 1\n\n${plain} Run check --stage 1\n`);
  const entry = path.relative(directory, gameEntry(quoridor.gamePackage, './game')!);
  writeFileSync(path.join(directory, 'package.json'), JSON.stringify({ exports: { './game': entry } }));
  const stages = [{ ...quoridor.stages[0]!, number: 3 }];
  const texts = await textsOf({ ...quoridor, stages, gamePackage: { ...quoridor.gamePackage, directory } }, 'python');
  expect(texts).toEqual({ 'stage-3.md': `# Stage 3\n\n${plain} Run check --stage 3\n` });
});
