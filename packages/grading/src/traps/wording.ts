import type { Node, Of } from './tree/node.js';
import { languageOf, textOf } from './tree/walk.js';

const MAX_QUOTE = 48;

/** The student's own code, cut short if it would swamp a sentence. */
export function excerpt(node: Node): string {
  const letters = [...textOf(node).replace(/\s+/g, ' ').replaceAll('`', "'")];
  return letters.length <= MAX_QUOTE ? letters.join('') : `${letters.slice(0, MAX_QUOTE - 1).join('')}…`;
}

export function quote(node: Node): string {
  return `\`${excerpt(node)}\``;
}

export function nameOf(fn: Of<'function'> | undefined): string {
  const name = fn?.name || (fn?.parent?.kind === 'assign' ? excerpt(fn.parent.target) : '');
  return name === '' ? 'this function' : `\`${name}\``;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The words that suit the node's language. */
export function inLanguage(node: Node, python: string, java: string, javascript: string): string {
  return { python, java, javascript }[languageOf(node)];
}

export function nothingIn(node: Node): string {
  return inLanguage(node, '`None`', '`null`', '`undefined`');
}
