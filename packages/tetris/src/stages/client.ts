// The checks of handouts/client.md as a stage. tools/client-checks.ts carries them out.
import { at, PASS, shorten, stageDefaults, type QuestionCase, type Stage, type TestReport } from '@ludus/core';
import type { Tetris } from '../game-types.js';
import { KNOWN_GOOD_CLIENTS } from './known-good-clients.js';

const SHOWN_LINES = 10;
/** Node's own part of a trace, which would push the student's out of sight. */
const RUNTIME_LINE = /^\s+at (.* \()?(async )?node:|^Node\.js v/;
/** The starter passes plays, split-lines and opponent-leaves as it is. */
const PASSED_BY_STARTER = 3;

const RULES = {
  plays: 'A client says hello, sends commands for each piece, and exits with status 0 after "end".',
  acknowledgements: 'A client sends nothing until its last command is answered, whatever comes first.',
  pacing: 'A client leaves 20 ms between commands. A quarter of them may be early.',
  'too-soon': 'A client sends a command again when the answer is "too-soon".',
  'split-lines': 'A client copes with lines that arrive in bits, and skips lines that it does not know.',
  'no-server':
    'A client says hello if there is a server. If there is none, it prints a line that starts with "error:" and exits with status 2.',
  disconnect:
    'If the connection ends before "end", a client prints a line that starts with "error:" and exits with status 2.',
  'opponent-leaves': 'A client exits with status 0 when "end" comes in place of an answer.',
  'opponent-name':
    'If the opponent\'s name breaks the rule for names, a client prints a line that starts with "warning:" and plays on.',
};

export type CheckName = keyof typeof RULES;
export const CHECK_NAMES = Object.keys(RULES) as CheckName[];
/** What every check begins with. It earns nothing by itself. */
export const HELLO = 'hello';

function lastOf(heading: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const skipped = lines.length > SHOWN_LINES ? ['…'] : [];
  return [[heading, ...[...skipped, ...lines.slice(-SHOWN_LINES)].map((line) => `  ${shorten(line, 200)}`)].join('\n')];
}

function drawReport({ transcript, output }: TestReport): string {
  const printed = output.split(/\r?\n/).filter((line) => line.trim() !== '' && !RUNTIME_LINE.test(line));
  return [...lastOf('The last lines that were sent:', transcript), ...lastOf('Your client printed:', printed)].join(
    '\n\n',
  );
}

function checkCase(name: CheckName): QuestionCase {
  return {
    kind: 'question',
    question: name,
    args: [],
    title: `the check "${name}"`,
    size: 0,
    expected: { transcript: [], output: '' } satisfies TestReport,
    draw: (report) => (report === undefined ? '' : drawReport(report as TestReport)),
    judge(report) {
      const { mistake } = report as TestReport;
      return mistake === undefined ? PASS : { passed: false, code: name, message: mistake, rule: RULES[name] };
    },
  };
}

export const clientStage: Stage<Tetris> = {
  id: 'client',
  contest: false,
  title: 'Client',
  goal: 'Write a whole program that plays on a game server, and survives whatever the network does.',
  unit: 'checks passed',
  defaults: stageDefaults({ cases: CHECK_NAMES.length, noCredit: PASSED_BY_STARTER / CHECK_NAMES.length }),
  whole: { name: 'client', firstTest: HELLO, knownGood: { test: 'pacing', files: KNOWN_GOOD_CLIENTS } },
  makeCase: ({ index }) => checkCase(at(CHECK_NAMES, index % CHECK_NAMES.length)),
};
