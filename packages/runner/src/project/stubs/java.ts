import { typeText } from '../../portable/dialects/java-names.js';
import { memberName } from '../../portable/dialects/java.js';
import { docComment, type Stubs } from './stubs.js';

export const MEMBER = '    ';

export function javaStub(head: string, about: string, indent: string): string {
  // The compiler reads a backslash and a u as an escape, even in a comment.
  return `${docComment(about.replaceAll('\\u', '\\ u'), indent)}
${indent}${head} {
${indent}    throw new UnsupportedOperationException("Not written yet");
${indent}}`;
}

export const javaStubs: Stubs = {
  name: memberName,
  signature({ name, params, returns }) {
    const list = params.map((param) => `${typeText(param.type)} ${memberName(param.name)}`).join(', ');
    return `public ${typeText(returns)} ${memberName(name)}(${list})`;
  },
  stub: (question) => javaStub(javaStubs.signature(question), question.description, MEMBER),

  add(starter, groups) {
    const blocks = groups.flatMap(({ heading, questions }) => [
      `${MEMBER}// ---- ${heading} ----`,
      ...questions.map(javaStubs.stub),
    ]);
    const start = Math.max(0, starter.search(/\bclass Player\b/));
    const closing = starter.indexOf('\n}', start);
    const end = closing === -1 ? starter.lastIndexOf('}') : closing;
    return `${starter.slice(0, end).trimEnd()}\n\n${blocks.join('\n\n')}\n${starter.slice(end).trimStart()}`;
  },
};
