import type { Reply } from '@ludus/core';
import { typeModel } from '@ludus/core/codegen';
import { beforeEach, describe, expect, test } from 'vitest';
import { folder } from '../../../tooling/test/ludus.js';
import { needs } from '../../../tooling/test/needs.js';
import { buildProgram, DEFAULT_LIMITS, loadGame } from '../dist/index.js';
import { readRecording, readValues, RECORDING_CAPS, withLine } from '../dist/portable/index.js';
import type { HostedSeat, RecordedStep, Recording, Snapshot } from '../dist/portable/index.js';
import { host, quoridor } from './arena.js';
import { PLAYERS } from './recorded-players.js';

type Language = keyof typeof PLAYERS;
type Outcome = Reply & Recording;

const { params = [] } =
  typeModel((await loadGame(quoridor)).schemas).questions.find(({ name }) => name === 'neighbors') ?? {};
const [WALL, SQUARE] = [
  { column: 4, row: 2, orientation: 'h' },
  { column: 0, row: 7 },
];
const QUESTION = { name: 'neighbors', args: [[WALL], SQUARE] };
const UPDATES = ['e2', 'e8'].map((text, seat) => ({ seat, text, move: { kind: 'pawn', to: SQUARE } }));

/** Builds the line into the player, and gives what the last of the requests led to. */
async function record(
  language: Language,
  code: string,
  requests = (seat: HostedSeat): Promise<Reply> => seat.tryLine({ code, ...QUESTION }),
  moveMs = 20_000,
  leaveOut: string[] = [],
): Promise<Outcome> {
  const { file, text } = PLAYERS[language];
  const files = { [file]: withLine(language, text, code, params).text };
  const player = await buildProgram(folder(files), { game: quoridor, name: 'student' });
  const limits = { ...DEFAULT_LIMITS, moveMs, matchMs: 100_000 };
  const seat = host.seat(player, quoridor, { limits, sandbox: false, inspect: true });
  let recording: Recording = { steps: [], isCut: false };
  try {
    const loaded = await seat.load(1, []);
    seat.leaveOut = leaveOut;
    seat.onRecording = (stored) => (recording = readRecording(stored));
    return loaded.fault ? { ...loaded, ...recording } : { ...(await requests(seat)), ...recording };
  } finally {
    seat.onRecording = undefined;
    await seat.release();
  }
}

/** As JSON would have it. */
function plain(value: Snapshot | undefined): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('items' in value) return value.items.map(plain);
  if ('entries' in value) return value.entries.map((entry) => entry.map(plain));
  if (!('fields' in value)) return 'text' in value ? value.text : undefined;
  return Object.fromEntries(Object.entries(value.fields).map(([name, field]) => [name, plain(field)]));
}

const variable = (step: RecordedStep | undefined, name: string): Snapshot | undefined =>
  step?.variables.find((one) => one.name === name)?.value;
const resultOf = ({ value }: Reply): unknown => plain(readValues(JSON.parse(value as string)).at(-1));

function nameOf(language: Language, { line }: { line: number }): string | undefined {
  return /@(\w+)$/.exec(PLAYERS[language].text.split('\n')[line - 1] ?? '')?.[1];
}

/** The steps on lines that have names, with a > for each call that they are within. */
function story(language: Language, steps: readonly RecordedStep[]): string {
  const told = steps.map((step) => {
    const result = step.returned === undefined ? '' : `=${JSON.stringify(plain(step.returned))}`;
    return nameOf(language, step) && `${'>'.repeat(step.depth - 1)}${nameOf(language, step)}${result}`;
  });
  return told.filter(Boolean).join(' ');
}

describe.for([
  ['python', 'python3', 'x = 2'],
  ['javascript', 'node', 'const x = 2'],
  ['java', 'javac', 'int x = 2'],
] as const)('a recorded player in %s', { timeout: 60_000 }, ([language, program, declaration]) => {
  beforeEach((context) => needs(context, program));

  test('takes its lines in order, and a list is seen growing', async () => {
    const { steps, isCut } = await record(language, 'grow()');
    expect(story(language, steps)).toBe('empty loop add loop add loop add loop grown grown=[0,10,20]');
    expect([steps.length, isCut]).toEqual([10, false]);
    expect(steps[0]).toMatchObject({ file: PLAYERS[language].file, function: 'grow' });
    const adding = steps.filter((step) => nameOf(language, step) === 'add');
    expect(adding.map((step) => ['i', 'found', 'LIMIT'].map((name) => plain(variable(step, name))))).toEqual([
      [0, [], 3],
      [1, [0], 3],
      [2, [0, 10], 3],
    ]);
    expect(variable(steps[0], 'found')).toBeUndefined();
  });

  test('has the call stack of a recursion, and what each call returned', async () => {
    const { steps } = await record(language, 'factorial(3)');
    expect(story(language, steps)).toBe('test again >test >again >>test >>base >>base=1 >again=2 again=6');
    const deepest = steps[5];
    const stack = [deepest, deepest?.caller, deepest?.caller?.caller];
    expect(stack.map((step) => variable(step, 'n'))).toEqual([1, 2, 3]);
    expect(steps[0]?.call).toBe(steps.at(-1)?.call);
  });

  test('passes over the calls of a function that is left out', async () => {
    const { steps, fault } = await record(language, 'factorial(2); grow()', undefined, undefined, ['factorial']);
    expect(fault).toBeUndefined();
    expect(story(language, steps)).toBe('empty loop add loop add loop add loop grown grown=[0,10,20]');
  });

  test('ends where it crashed, with no return', async () => {
    const { steps, fault, isCut } = await record(language, 'fail("why")');
    expect([fault?.code, isCut, story(language, steps)]).toEqual(['exception', false, 'throw tidy']);
    expect(steps.filter(({ returned }) => returned !== undefined)).toEqual([]);
    expect(variable(steps.at(-1), 'reason')).toMatch(/^(why|tidied)$/);
  });

  test('goes on at the right depth after an exception is caught', async () => {
    const { steps } = await record(language, 'survive()');
    expect(story(language, steps)).toBe('risk >throw >tidy caught >test >base >base=1 caught=1');
  });

  test('is stopped at the cap on steps, whatever it catches', async () => {
    const { steps, fault, isCut } = await record(language, 'spin()');
    expect([fault?.code, isCut, steps.length]).toEqual(['move-time', true, RECORDING_CAPS.steps]);
    expect(variable(steps.at(-1), 'turns')).toEqual(expect.any(Number));
  });

  test('is stopped at the cap on characters, in a reply that is not too long', async () => {
    const { steps, fault, isCut } = await record(language, 'swell()');
    expect([fault?.code, isCut]).toEqual(['move-time', true]);
    expect(steps.length).toBeGreaterThan(10);
    expect(steps.length).toBeLessThan(1000);
  });

  test('shows so much of a value, and runs none of its own code for that', async () => {
    const { steps, output } = await record(language, 'shapes()');
    const last = steps.at(-1);
    expect(output).toBe('');
    expect(last?.returned).toMatchObject({ kind: 'object', class: 'Loud', fields: { size: 1 } });
    expect(variable(last, 'many')).toEqual({ kind: 'list', length: 1000, items: [...Array(400).keys()] });
    expect(plain(variable(last, 'deep'))).toEqual([[[[[[[]]]]]]]);
    expect(plain(variable(last, 'ages'))).toEqual([['ann', 19]]);
    expect(variable(last, language === 'python' ? 'is_so' : 'isSo')).toBe(true);
  });

  test("answers a question as usual, with the game's records in TypeScript's names", async () => {
    const { steps, value } = await record(language, '0', (seat) => seat.ask(QUESTION.name, QUESTION.args, []));
    expect([value, story(language, steps)]).toEqual([[SQUARE], `asked asked=${JSON.stringify([SQUARE])}`]);
    expect(steps).toHaveLength(2);
    expect(plain(variable(steps[0], 'walls'))).toEqual([WALL]);
    if (language !== 'javascript') expect(variable(steps[0], 'square')).toMatchObject({ ofGame: true });
  });

  test('hears updates, and replies with nothing', async () => {
    const heard = await record(language, 'heard', (seat) => seat.hear(UPDATES));
    expect([heard.fault, heard.value]).toEqual([undefined, undefined]);
    const hearing = heard.steps.filter((step) => nameOf(language, step) === 'heard' && step.returned === undefined);
    expect(hearing.map((step) => plain(variable(step, 'update')))).toMatchObject(UPDATES);
    const after = await record(language, 'heard', (seat) =>
      seat.hear(UPDATES).then(() => seat.tryLine({ code: 'heard', ...QUESTION })),
    );
    expect(resultOf(after)).toEqual(['e2', 'e8']);
  });

  test.for([
    ['neighbors(walls, square)', [SQUARE]],
    ['LIMIT + 1;', 4],
    ['"a; b"', 'a; b'],
    [`${declaration}; factorial(x + 1)`, 6],
  ] as const)('tries the line %s', async ([code, expected]) => {
    expect(resultOf(await record(language, code))).toEqual(expected);
  });

  test('tries a statement, which gives no value', async () => {
    const { fault, value } = await record(language, declaration);
    expect([fault, value]).toEqual([undefined, undefined]);
  });

  test('has a fault for a line that is wrong', async () => {
    expect((await record(language, 'unheardOf + 1')).fault?.message).toContain('unheardOf');
  });
});

test('in JavaScript, a function that is one expression and has no name is a part of its line', async () => {
  const { steps } = await record('javascript', 'mapped()');
  expect(story('javascript', steps)).toBe('map >test >base >base=1 >test >base >base=1 map=[1,1]');
});

describe('in Java', { timeout: 60_000 }, () => {
  beforeEach((context) => needs(context, 'javac'));

  test('what the compiler wrote takes no steps, and no class is set up early', async () => {
    const { steps } = await record('java', 'particular(0.5)');
    expect(story('java', steps)).toBe(
      'point side letter each >count >>later >>later=undefined particular particular="r6"',
    );
    expect(steps.filter((step) => step.returned === undefined && !nameOf('java', step))).toEqual([]);
    expect(Object.fromEntries(steps.at(-1)?.variables.map(({ name, value }) => [name, plain(value)]) ?? [])).toEqual({
      ...{ share: 0.5, point: { x: 1, name: "'p'" } },
      ...{ side: 'RIGHT', letter: "'r'", count: 6 },
    });
  });

  test('a method has `this`', async () => {
    const { steps } = await record('java', 'neighbors(walls, square)');
    expect(plain(variable(steps[0], 'this'))).toEqual({ heard: [] });
  });

  test.for([
    ['nothing()', undefined],
    ['for (int i = 0; i < 2; i++) { nothing(); } // twice', undefined],
    ['List<Wall> copy = new ArrayList<>(walls)', undefined],
    ['new TreeSet<>(Set.of(new PawnMove(square).to().row()))', [7]],
    ['square instanceof Square', true],
    ['LIMIT < 4 && 2 > LIMIT', false],
  ] as const)('the line %s', async ([code, expected]) => {
    const outcome = await record('java', code);
    expect([outcome.fault, outcome.value && resultOf(outcome)]).toEqual([undefined, expected]);
  });
});

test.for(['python', 'javascript', 'java'] as const)(
  'a %s player whose steps are slow is stopped ahead of its time limit, and keeps its recording',
  { timeout: 60_000 },
  async (language, context) => {
    needs(context, language === 'java' ? 'javac' : language === 'python' ? 'python3' : 'node');
    const code = {
      python: 'while True: sum(range(200_000)); factorial(1)',
      javascript: 'for (;;) { new Array(200_000).fill(0); factorial(1); }',
      java: 'while (true) { java.math.BigInteger.TEN.pow(20_000); factorial(1); }',
    }[language];
    const { steps, fault, isCut } = await record(language, code, undefined, 1500);
    expect([fault?.code, isCut, steps.length > 0]).toEqual(['move-time', true, true]);
  },
);
