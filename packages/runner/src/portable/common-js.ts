// Turns a module into the body of a function, with no compiler to install: a page has none, nor may a student's computer.
import { transform } from '#sucrase';

/** The result uses `require`, `module` and `exports`, and has each line where it was. A SyntaxError has a `loc`. */
export function toCommonJs(source: string, { hasTypes = false } = {}): string {
  return transform(source, {
    transforms: hasTypes ? ['typescript', 'imports'] : ['imports'],
    disableESTransforms: true,
  }).code;
}
