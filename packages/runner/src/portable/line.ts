// A line of code that a student tries among their own. Python's kit compiles it. For the others it is built in.
import type { Field } from '@ludus/core/codegen';

/** What the kits look for. */
export const LINE_FUNCTION = '__ludusLine';

/**
 * The text of a player's main file, with a function that runs the line. `params` are the names that the line may use.
 * No line of the file moves, and the function lies on `line`, below all of the student's own code.
 */
export function withLine(
  language: string,
  text: string,
  code: string,
  params: readonly Field[],
): { text: string; line?: number } {
  if (language !== 'javascript') return { text };
  const isStatement = /^\s*(const|let|var|for|while|if|function|class|throw)\b|;\s*\S/.test(code);
  const body = isStatement ? `{ ${code}\n}` : `(${code.replace(/;\s*$/, '')}\n)`;
  const names = params.map(({ name }) => name).join(', ');
  return { text: `${text}\n;globalThis.${LINE_FUNCTION} = (${names}) => ${body};`, line: text.split('\n').length + 1 };
}
