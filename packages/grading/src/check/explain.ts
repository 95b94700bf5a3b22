import type { Failure } from './results.js';

/** How parts of a message are set off. The default leaves them plain. */
export type Emphasis = Readonly<Record<'bold' | 'dim' | 'red', (text: string) => string>>;

export type Explainable = Omit<Failure, 'case' | 'seed' | 'title' | 'code' | 'isFault'>;

const PLAIN: Emphasis = { bold: (text) => text, dim: (text) => text, red: (text) => text };
const OUTPUT_LINES = 12;
/** Two boards stand side by side if together they are no wider than this. */
const WIDEST = 96;

/** What happened, where, on which board, and what to try: as paragraphs of text. */
export function explain(failure: Explainable, { bold, dim, red }: Emphasis = PLAIN): string {
  const { message, rule, hint, clue, trace = [], output, picture, question } = failure;
  const { diagnosis, facts = [], boards, review, variables = [] } = failure;
  const labelled = (label: string, text: string | undefined): string[] =>
    text ? [`${bold(`${label}:`)} ${printable(text)}`] : [];
  const frames = trace.map((frame, depth) => {
    const place = `${depth === 0 ? 'at' : 'called from'} ${bold(printable(`${frame.file}:${frame.line}`))}`;
    const name = frame.function === undefined ? '' : `, in ${printable(frame.function)}`;
    const values = depth === 0 ? variables.map((one) => `      ${printable(`${one.name} = ${one.value}`)}`) : [];
    return [`  ${place}${name}`, ...(frame.source ? [`      ${dim(printable(frame.source))}`] : []), ...values].join(
      '\n',
    );
  });
  const line = diagnosis?.file === undefined ? [] : [`  at ${bold(printable(`${diagnosis.file}:${diagnosis.line}`))}`];
  const drawn = boards
    ? sideBySide(`Your position\n${printable(boards.yours)}`, `The referee's\n${boards.real}`)
    : picture;
  const paragraphs = [
    [red(printable(message)), ...frames],
    review?.turn ? [printable(review.turn.message)] : [],
    drawn ? [indent(drawn.trimEnd(), 2)] : [],
    [...labelled('You returned', question?.answerText), ...labelled('A right answer', question?.expectedText)],
    output?.trim() ? [bold('Your player printed:'), dim(indent(lastLines(printable(output), OUTPUT_LINES), 2))] : [],
    [...labelled('The rule', rule), ...labelled('A clue', clue)],
    facts.length > 0 ? [bold('What stands out:'), ...facts.map((fact) => `  - ${printable(fact)}`)] : [],
    [
      ...labelled('The cause', diagnosis?.message),
      ...line,
      ...(diagnosis?.source ? [`      ${dim(printable(diagnosis.source))}`] : []),
      ...(diagnosis?.evidence ? [dim(printable(diagnosis.evidence))] : []),
    ],
    labelled('What to try', hint),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function sideBySide(left: string, right: string): string {
  const [lefts, rights] = [left.split('\n'), right.split('\n')];
  const [width, rest] = [lefts, rights].map((lines) => Math.max(...lines.map(({ length }) => length)));
  if ((width ?? 0) + 4 + (rest ?? 0) > WIDEST) return `${left}\n\n${right}`;
  return Array.from({ length: Math.max(lefts.length, rights.length) }, (_, row) =>
    `${(lefts[row] ?? '').padEnd((width ?? 0) + 4)}${rights[row] ?? ''}`.trimEnd(),
  ).join('\n');
}

/** "Case 7: a path from a1 to c2". */
export function failureHeading({ case: number, title }: Pick<Failure, 'case' | 'title'>): string {
  return number === 0 ? title : `Case ${number}: ${title}`;
}

/** "Your player crashed. (player.py, line 3)". */
export function messageWithLine({ message, trace: [frame] = [] }: Pick<Failure, 'message' | 'trace'>): string {
  return frame ? `${message} (${frame.file}, line ${frame.line})` : message;
}

/** Whether a student can run this one case again. */
export function isRepeatable({ case: number, isPrivate }: Pick<Failure, 'case' | 'isPrivate'>): boolean {
  return number > 0 && !isPrivate;
}

/** A student's text without the control characters that would let it command a terminal. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex
  return text.replace(/\x1b\[[\d;]*m|\r/g, '').replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f]/g, '�');
}

export function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

export function lastLines(text: string, count: number): string {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => (line.length > 300 ? `${line.slice(0, 300)}…` : line));
  return lines.length <= count
    ? lines.join('\n')
    : [`[${lines.length - count} earlier lines]`, ...lines.slice(-count)].join('\n');
}
