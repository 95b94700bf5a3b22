// A game writes its names as its schemas have them. Each student reads them as their language has them.
import type { TypeModel } from '@ludus/core/codegen';
import { memberName } from './dialects/java.js';
import { snakeCase } from './dialects/python.js';

/** The one method of a referee that is in no schema, and has two words. */
const REFEREE_METHOD = 'isLegal';
const FIELDS = /(?<![\w.])(?:setup|update|start|move)(?:\.\w+(?:\(\))?|\[[^[\]]*\])+\(?/g;

/** `findWord` becomes `find_word` in Python, and `setup.seat` becomes `setup.seat()` in Java. */
export function speller(language: string | undefined, model: TypeModel): (text: string) => string {
  const fields = [...model.types.flatMap((type) => (type.kind === 'record' ? type.fields : [])), ...model.services].map(
    ({ name }) => name,
  );
  if (language === 'java')
    return (text) =>
      text.replace(FIELDS, (chain) =>
        chain
          .replace(/\.(\w+)(?![\w(])/g, (whole, name: string) =>
            fields.includes(name) ? `.${memberName(name)}()` : whole,
          )
          .replace(/\[([^\]]*)\]/g, '.get($1)'),
      );
  if (language !== 'python') return (text) => text;
  const functions = [...model.questions, ...model.services.flatMap((service) => service.functions)];
  const others = functions.flatMap((one) => [one, ...one.params]).map(({ name }) => name);
  const names = new Set([...fields, ...others, REFEREE_METHOD].filter((name) => /[A-Z]/.test(name)));
  return (text) => text.replace(/\w+/g, (word) => (names.has(word) ? snakeCase(word) : word));
}
