// What a student is told when their TypeScript or JavaScript cannot be made into a script, whatever compiles it.
import type { Fault, TraceFrame } from '@ludus/core';

type Refusal = Omit<Fault, 'kind'>;

/** Why checked code may not import a package, to follow "This import is not allowed:". */
export function refusedImport(name: string, gamePackage: string): string {
  if (name.startsWith(`${gamePackage}/`) || /^@ludus\/core(\/|$)/.test(name))
    return `"${name}" holds the rules and the reference bots, and writing those is the assignment.`;
  return name.startsWith('@ludus/')
    ? `"${name}" is not the game being checked, which is ${gamePackage}.`
    : `"${name}" is a package that this course does not allow.`;
}

export function forbiddenImport(why: string, trace: TraceFrame[]): Refusal {
  const rule =
    "Checked code may import its own files, the game's types and Node's built-in modules, and nothing else unless the course allows it.";
  return { code: 'forbidden-import', message: `This import is not allowed: ${why}`, rule, trace };
}

export function missingImport(name: string, trace: TraceFrame[]): Refusal {
  const hint = 'Check the spelling, capitals included. A file of your own is written with ./ in front: "./board.js".';
  return { code: 'missing-import', message: `Cannot find "${name}", which your code imports.`, hint, trace };
}

/** `words` are the compiler's. */
export function compileFailure(words: string, trace: TraceFrame[]): Refusal {
  const hint = 'The mistake is on that line or just before it. Look for a missing bracket, comma or quote.';
  const isSyntax = /^(Expected|Unexpected|Unterminated|Syntax)/.test(words);
  return {
    code: 'compile-error',
    message: `Your code cannot be compiled: ${words}.`,
    ...(isSyntax && { hint }),
    trace,
  };
}
