import type { Field, FunctionModel, TypeModel } from '@ludus/core/codegen';
import { className, snakeCase } from '../../portable/dialects/python.js';
import { tagOf } from '../tags.js';

/** What the kit's values.py needs to turn JSON into a game's dataclasses and back. */
export function kitModel(game: string, model: TypeModel): object {
  const field = (one: Field): object => ({
    name: one.name,
    python: snakeCase(one.name),
    type: one.type,
    tag: tagOf(one),
  });
  const signature = ({ name, params, returns }: FunctionModel): object => ({
    name,
    python: snakeCase(name),
    params: params.map(field),
    returns,
  });
  return {
    module: snakeCase(game),
    types: model.types.map((type) => ({
      name: type.name,
      python: className(type.name),
      ...(type.kind === 'record' ? { fields: type.fields.map(field) } : { variants: type.variants }),
    })),
    questions: model.questions.map(signature),
    services: model.services.map(({ name, functions }) => ({
      name,
      python: snakeCase(name),
      functions: functions.map(signature),
    })),
  };
}
