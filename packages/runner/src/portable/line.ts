// A line of code that a student tries among their own. Python's kit compiles it. For the others it is built in.
import type { Field } from '@ludus/core/codegen';
import { withJavaLine } from './java-line.js';
import { LINE_FUNCTION, splitLine, type WithLine } from './line-parts.js';

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|(?!\1)[^\\])*\1/g;
const STATEMENT = /^(const|let|var|for|while|do|if|switch|try|function|class|throw|return)\b/;

/**
 * The text of a player's main file, with a function that runs the line. `params` are the names that the line may use.
 * No line of the file moves. The function lies on `line`: below all of the student's code, or in Java at the end of the
 * player's class.
 */
export function withLine(language: string, text: string, code: string, params: readonly Field[]): WithLine {
  if (language === 'java') return withJavaLine(text, code, params);
  if (language !== 'javascript') return { text };
  const { statements, expression } = splitLine(code, NOT_CODE, STATEMENT);
  const names = params.map(({ name }) => name).join(', ');
  // To say that it has no value, the function returns itself.
  const own = `globalThis.${LINE_FUNCTION}`;
  const added = `;${own} = function (${names}) { { ${statements}\n;return (${expression ?? own}\n) } };`;
  return { text: `${text}\n${added}`, line: text.split('\n').length + 1 };
}
