// Compiles the released declarations beside today's, to find what would stop a user's program from compiling.
import path from 'node:path';
import ts from 'typescript';
import { compile, sourceOf } from './compile.js';
import type { Declarations } from './declarations.js';
import { describeExport, type Export } from './exports.js';
import { lostMembers } from './lost-members.js';

const PROGRAM = 'uses-exports.mts';

/** Each of today's exports must do wherever the released one did, and keep even its optional members. */
export function brokenTypes(
  checkout: string,
  released: Declarations,
  today: Declarations,
  exports: readonly Export[],
): string[] {
  const releasedFiles = Object.entries(released.files).map(([file, text]) => [
    aside(file),
    withTodaysInstances(aside(text), file, today, exports),
  ]);
  const uses = exports.map(
    (one, index) =>
      `function use${index}(today: ${typeIn(today, one)}): ${aside(typeIn(released, one))} { return today; }`,
  );
  const program = compile(checkout, {
    ...today.files,
    ...Object.fromEntries(releasedFiles),
    [PROGRAM]: uses.join('\n'),
  });
  const checker = program.getTypeChecker();
  const source = sourceOf(program, PROGRAM);
  const errors = program.getSemanticDiagnostics(source);

  return exports.flatMap((one, index) => {
    const use = source.statements[index] as ts.FunctionDeclaration;
    const refusals = errors
      .filter(({ start = 0 }) => start >= use.pos && start < use.end)
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n').replace(/^[^]*\n */, ''));
    const lost = use.parameters.flatMap((given) =>
      lostMembers(checker, checker.getTypeFromTypeNode(use.type as ts.TypeNode), checker.getTypeAtLocation(given)),
    );
    return [...refusals, ...lost.map((way) => `lost ${way}`)].map((problem) => `${describeExport(one)}: ${problem}`);
  });
}

/** Gives the released files names of their own, in paths and in imports. */
function aside(text: string): string {
  return text.replace(/(?<=['"]\.\/[^'"]*)\.js(?=['"])|\.d\.ts$/g, '.released$&');
}

/** A user gets instances from today's classes, so those are what parameters are given, new methods and all. */
function withTodaysInstances(text: string, file: string, today: Declarations, exports: readonly Export[]): string {
  const folder = path.posix.dirname(file);
  return text.replace(/(?<=\w\??: )[A-Z]\w*(?=[,)])/g, (name) => {
    const own = exports.find(
      (one) =>
        one.isClass && one.name === name && file.startsWith(path.posix.dirname(today.entries[one.specifier] ?? '')),
    );
    return own ? typeIn(today, { ...own, kind: 'type' }, folder) : name;
  });
}

function typeIn({ entries }: Declarations, { specifier, name, kind, parameters }: Export, from = '.'): string {
  const file = path.posix.relative(from, entries[specifier] ?? '').replace(/\.d\.ts$/, '.js');
  const type = `import('./${file}').${name}`;
  if (kind === 'value') return `typeof ${type}`;
  return parameters === 0 ? type : `${type}<${Array(parameters).fill('any').join()}>`;
}
