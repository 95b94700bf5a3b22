import type { Dialect } from './dialect.js';

export const javascriptDialect: Dialect = {
  spell: (name) => name,
  hint(problem, detail) {
    if (problem === 'missing-function')
      return `Ludus sees only what your file exports. Write: export function ${detail}(...) { ... }`;
    if (problem === 'asleep') return 'Look for a promise that is never resolved, or a long timer.';
    if (/Cannot (read|set) properties of undefined/.test(detail)) {
      return 'Something on that line is undefined. Look for an index outside its array, or a variable that init() never set.';
    }
    return undefined;
  },
};
