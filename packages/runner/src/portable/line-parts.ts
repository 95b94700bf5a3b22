// What the languages share in building in a line of code.

/** What the kits look for. */
export const LINE_FUNCTION = '__ludusLine';

export interface WithLine {
  readonly text: string;
  /** Where the function that runs the line is. */
  readonly line?: number;
}

/** With spaces in the place of all that the pattern finds, so that each offset stays. */
export function blanked(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) => ' '.repeat(found.length));
}

/** `notCode` finds comments and literals, and `statement` tells that the last part of the line has no value. */
export function splitLine(
  code: string,
  notCode: RegExp,
  statement: RegExp,
): { statements: string; expression?: string } {
  const plain = code.replace(notCode, (found) => (found.startsWith('/') ? ' ' : '0').repeat(found.length));
  const end = plain.replace(/[\s;]+$/, '').length;
  let [depth, start] = [0, 0];
  for (const { 0: sign, index } of plain.slice(0, end).matchAll(/[;(){}[\]]/g)) {
    if (sign !== ';') depth += '({['.includes(sign) ? 1 : -1;
    const endsBlock = sign === '}' && /^\s*(?!(else|catch|finally|while)\b)\w/.test(plain.slice(index + 1, end));
    if (depth === 0 && (sign === ';' || endsBlock)) start = index + 1;
  }
  const last = plain.slice(start, end).trim();
  if (last === '' || /^else\b/.test(last) || statement.test(last)) return { statements: code.slice(0, end) };
  return { statements: code.slice(0, start), expression: code.slice(start, end).trim() };
}
