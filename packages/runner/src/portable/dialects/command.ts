import type { Dialect } from './dialect.js';

export const commandDialect: Dialect = {
  spell: (name) => name,
  hint(problem, detail) {
    if (problem === 'missing-function') return `List "${detail}" under "functions" in your reply to "load".`;
    return problem === 'asleep'
      ? 'Reply to every request with one line that has its "id", and flush the output after it.'
      : undefined;
  },
};
