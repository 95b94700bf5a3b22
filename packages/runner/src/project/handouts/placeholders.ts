// Fills in a handout's placeholders. Mustache is shown only those, so that any other braces stay as they are.
import { InputError, nearest } from '@ludus/core';
import Mustache from '#mustache';
import { FENCED, lineAt } from '../markdown-text.js';
import type { HandoutText } from '../project-course.js';

/** A function is called only if its text is used. */
export type Value = string | number | boolean | (() => string);
export interface Values {
  readonly [name: string]: Value | Values;
}

/** Characters that are set aside for private use. Two of each, so that every offset stays as it is in the source. */
const TAGS: [string, string] = ['\uE000\uE000', '\uE001\uE001'];
const PLACEHOLDER = /(\\?)\{\{( *[#^/]? *([A-Za-z][\w.-]*) *)\}\}/g;
const SHORT_CODE = /(`+)[^`\n].*?\1|^(?: {4}|\t).*/gm;

export function hasPlaceholders(text: string, values: Values): boolean {
  const names = namesOf(values);
  return [...text.matchAll(PLACEHOLDER)].some(([, , , name = '']) => names.includes(name));
}

/** Refuses an unknown placeholder, even in a section that this course or language leaves out. The lines do not move. */
export function markPlaceholders({ text, place }: HandoutText, values: Values): string {
  const names = namesOf(values);
  const code = [...text.matchAll(FENCED), ...text.matchAll(SHORT_CODE)];
  const open: { name: string; offset: number }[] = [];
  const fail = (offset: number, cause: string): never => {
    throw new InputError(`${place}, line ${lineAt(text, offset)}: ${cause}`);
  };

  const marked = text.replace(PLACEHOLDER, (whole, escape: string, tag: string, name: string, offset: number) => {
    if (escape) return whole.slice(1);
    const sign = tag.trim().charAt(0);
    if (!names.includes(name)) {
      const near = nearest(name, names);
      const isInCode = code.some(({ 0: block, index }) => index <= offset && offset < index + block.length);
      // Code may have such braces of its own, as in f"{{name}}". So there, only a sure slip is refused.
      const isSlip = lettersOf(name) === lettersOf(near ?? '') || Object.hasOwn(values, name.replace(/\..*/, ''));
      if (isInCode && !isSlip) return whole;
      const advice = near === undefined ? '' : ` Did you mean {{${near}}}?`;
      fail(offset, `this handout has no placeholder {{${name}}}.${advice} To show the braces, write \\${whole}`);
    }
    if (sign === '#' || sign === '^') open.push({ name, offset });
    if (sign === '/') {
      const last = open.pop();
      if (!last) fail(offset, `${whole} ends a section that has not begun.`);
      else if (last.name !== name) fail(offset, `${whole} comes where {{/${last.name}}} should.`);
    }
    return TAGS.join(tag);
  });
  for (const { name, offset } of open) fail(offset, `this section never ends. Add {{/${name}}}.`);
  return marked;
}

export function fillPlaceholders(marked: string, values: Values): string {
  return Mustache.render(marked, values, {}, { tags: TAGS, escape: String });
}

function lettersOf(name: string): string {
  return [...name.toLowerCase()].sort().join('');
}

function namesOf(values: Values): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    typeof value === 'object' ? namesOf(value).map((inner) => `${name}.${inner}`) : name,
  );
}
