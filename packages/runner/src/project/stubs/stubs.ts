import { wrapText, type FunctionModel, type TypeRef } from '@ludus/core/codegen';

/** How one language writes a function that the student has yet to fill in. */
export interface Stubs {
  name(name: string): string;
  /** Its first line, with no brace or colon at the end. */
  signature(question: FunctionModel): string;
  stub(question: FunctionModel): string;
  /** The starter, with these groups of stubs at its end, and the imports that they need. */
  add(starter: string, groups: readonly StubGroup[], game: { name: string; packageName: string }): string;
}

export interface StubGroup {
  readonly heading: string;
  readonly questions: readonly FunctionModel[];
}

/** The names of the types that these functions take and return. */
export function typesOf(questions: readonly FunctionModel[]): string[] {
  const types = questions.flatMap(({ params, returns }) => [returns, ...params.map(({ type }) => type)]);
  return [...new Set(types.flatMap(namesIn))].sort();
}

export function namesIn(type: TypeRef): string[] {
  if (type.kind === 'named') return [type.name];
  return 'of' in type ? namesIn(type.of) : [];
}

/** `list` is what an import names now: "Move, Setup". */
export function withNames(list: string, names: readonly string[]): string {
  return [...new Set([...(list.match(/[^,\s][^,]*/g) ?? []).map((name) => name.trim()), ...names])].sort().join(', ');
}

/** A comment for Java, JavaScript or TypeScript, with no line break at its end. */
export function docComment(text: string, indent = '', tags: readonly string[] = []): string {
  const lines = [...wrapText(text.replaceAll('*/', '* /'), 108), ...tags];
  if (lines.length === 1) return `${indent}/** ${lines.join('')} */`;
  return `${indent}/**\n${lines.map((line) => `${indent} * ${line}\n`).join('')}${indent} */`;
}
