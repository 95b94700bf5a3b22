import type { TypeRef } from '@ludus/core/codegen';
import { memberName } from './java.js';

/** Names that `import ludus.game.*` would make ambiguous, or that the student's own class has. */
const TAKEN_TYPES = new Set(
  (
    'Boolean Character Class Collection Double Error Integer List Map Math Module Number Object Optional Override ' +
    'Package Player Process Queue Random Record Set Stack String System Thread'
  ).split(' '),
);

const PRIMITIVES = {
  int: ['int', 'Integer'],
  number: ['double', 'Double'],
  boolean: ['boolean', 'Boolean'],
} as const;

export function className(name: string): string {
  return TAKEN_TYPES.has(name) ? `Game${name}` : memberName(name);
}

export function packageOf(game: string): string {
  return `ludus.${memberName(game.toLowerCase().replace(/[^a-z0-9]/g, ''))}`;
}

export function typeText(type: TypeRef, boxed = false): string {
  switch (type.kind) {
    case 'string':
    case 'choice':
      return 'String';
    case 'list':
      return `List<${typeText(type.of, true)}>`;
    case 'nullable':
      return typeText(type.of, true);
    case 'named':
      return className(type.name);
    default:
      return PRIMITIVES[type.kind][boxed ? 1 : 0];
  }
}
