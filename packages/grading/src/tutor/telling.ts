// How much a student is told, and in which spelling.
import type { Diagnosis, Failure } from '../check/results.js';
import type { Telling } from '../course/course.js';
import type { Remark } from './inquiry.js';

/** The messages of these quote the student's own code, whose spelling is theirs. */
const OWN_WORDS = /^(crash|timeout|memory|no-start|rule)\/|^position-crashed$/;

export function told(diagnosis: Diagnosis | undefined, telling: Telling): Diagnosis | undefined {
  if (!diagnosis || telling === 'symptom') return undefined;
  const { file, line, source, ...cause } = diagnosis;
  return telling === 'line' ? diagnosis : cause;
}

export function remarkNote({ symptom, diagnosis }: Remark, telling: Telling): string {
  const { message, file, line } = told(diagnosis, telling) ?? {};
  const cause =
    message === undefined ? '' : `\nThe cause: ${message}${file === undefined ? '' : ` See ${file}:${line}.`}`;
  return `This costs no points, but is worth a look. ${symptom}${cause}`;
}

export function spelled(failure: Failure, spell: (text: string) => string, isPython: boolean): Failure {
  const { message, rule, hint, clue, facts, question } = failure;
  const value = (text: string): string => (isPython && /^(true|false)$/.test(text) ? capitalized(text) : text);
  const own = OWN_WORDS.test(failure.code);
  return {
    ...failure,
    ...(!own && { message: spell(message), rule: rule && spell(rule), hint: hint && spell(hint) }),
    ...(clue && { clue: spell(clue) }),
    ...(facts && { facts: facts.map(spell) }),
    ...(question && {
      question: {
        ...question,
        expectedText: value(question.expectedText),
        answerText: question.answerText && value(question.answerText),
      },
    }),
  };
}

function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
