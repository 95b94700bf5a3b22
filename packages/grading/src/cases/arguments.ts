// The arguments of a question, as people write them in YAML: as the schemas give them, or in the game's notation.
import { InputError, listOf, plural, quote, readAnswer, unwrap } from '@ludus/core';
import type { Game, QuestionMaker, Signature } from '@ludus/core';
import { typeModel, type Field, type TypeModel, type TypeRef } from '@ludus/core/codegen';
import { parseYaml, type Setting } from '../course/yaml-settings.js';

/** Aliases can make a small file stand for a huge value. */
const MOST_VALUES = 100_000;

export interface Question {
  readonly name: string;
  readonly signature: Signature;
  readonly notation: QuestionMaker['notation'];
}

/** `given` is a list in the order of the parameters, or has their names. */
export function readArguments(
  given: Setting,
  { name, signature, notation = {} }: Question,
  model: TypeModel,
): unknown[] {
  const params = model.questions.find((question) => question.name === name)?.params ?? [];
  const names = params.map((param) => param.name);
  const named = given.isMap ? given.entries().map(([key, value]) => [plainName(key), value] as const) : undefined;
  const values = named ? names.map((one) => new Map(named).get(plainName(one))) : given.items();
  if ((named ?? values).length !== params.length || values.includes(undefined))
    given.fail(
      `${name} takes ${plural(params.length, 'argument')}, ${listOf(names)}` +
        (named ? '.' : `, and here it has ${values.length}. Text with a comma in it needs quotes.`),
    );
  const reader = new ValueReader(model);
  return params.map(({ name: param, type }, index) => {
    const setting = values[index] as Setting;
    const [parse, text] = [Object.hasOwn(notation, param) ? notation[param] : undefined, notationIn(setting, type)];
    const value = parse && text !== undefined ? unwrap(parse(text), setting.place) : reader.read(setting, type, param);
    const schema = signature.params[param];
    const fitted = schema && readAnswer(param, schema, value);
    return fitted?.ok
      ? fitted.value
      : setting.fail(`${param} does not fit: ${fitted?.message.replace(/^.*, but /, '')}`);
  });
}

/** The same for `shortestPath` and `shortest_path`. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** Undefined if this is written as its type has it. */
function notationIn(setting: Setting, type: TypeRef): string | undefined {
  const parts = setting.items();
  if (parts.length === 0 || parts.some((part) => part.isMap || part.isList)) return undefined;
  const isListOfValues = type.kind === 'list' && !['list', 'named'].includes(type.of.kind);
  return setting.isList && isListOfValues ? undefined : parts.map((part) => part.exactText().trim()).join(' ');
}

class ValueReader {
  private count = 0;

  constructor(private readonly model: TypeModel) {}

  read(setting: Setting, type: TypeRef, what: string): unknown {
    if (++this.count > MOST_VALUES) setting.fail(`these arguments have more than ${MOST_VALUES} values.`);
    if (type.kind === 'nullable') return setting.isEmpty ? null : this.read(setting, type.of, what);
    if (type.kind === 'named') return this.readNamed(setting, type.name, what);
    if (type.kind === 'list') {
      if (!setting.isList) setting.fail(`${what} should be a list, in square brackets.`);
      return setting.items().map((item) => this.read(item, type.of, `each item of ${what}`));
    }
    if (setting.isMap || setting.isList) setting.fail(`${what} should be a single value.`);
    const text = setting.exactText();
    if (type.kind === 'boolean') return setting.flag();
    if (type.kind !== 'int' && type.kind !== 'number') return text;
    return text.trim() !== '' && Number.isFinite(Number(text))
      ? Number(text)
      : setting.fail(`${what} should be a number, not ${quote(text)}.`);
  }

  private readNamed(setting: Setting, name: string, what: string): unknown {
    const type = this.model.types.find((one) => one.name === name);
    if (!setting.isMap || !type) return setting.fail(`${what} should be a ${name}, with its fields in braces.`);
    const given = new Map(setting.entries().map(([key, value]) => [plainName(key), value]));
    if (type.kind === 'union') {
      const tagged = type.variants.filter((one) => this.fieldsOf(one).every((field) => hasTag(field, given)));
      const hasAll = (one: string): boolean =>
        [...given.keys()].every((key) => this.fieldsOf(one).some((field) => plainName(field.name) === key));
      const variant = tagged.find(hasAll) ?? tagged[0];
      return variant === undefined
        ? setting.fail(`${what} should be a ${listOf(type.variants, 'or')}.`)
        : this.readNamed(setting, variant, what);
    }
    const names = type.fields.map((field) => field.name);
    const stray = setting.entries().find(([key]) => !names.map(plainName).includes(plainName(key)));
    stray?.[1].fail(`a ${name} has ${listOf(names)}, and no ${quote(stray[0])}.`);
    return Object.fromEntries(
      type.fields.map((field) => {
        const value = given.get(plainName(field.name));
        if (!value && field.type.kind !== 'nullable') setting.fail(`this ${name} lacks its ${field.name}.`);
        return [field.name, value ? this.read(value, field.type, field.name) : null];
      }),
    );
  }

  private fieldsOf(name: string): readonly Field[] {
    const type = this.model.types.find((one) => one.name === name);
    return type?.kind === 'record' ? type.fields : [];
  }
}

/** True too for a field that is no tag. */
function hasTag({ name, type }: Field, given: ReadonlyMap<string, Setting>): boolean {
  return type.kind !== 'choice' || type.choices.length > 1 || given.get(plainName(name))?.text() === type.choices[0];
}

/** One text for each parameter, as it would stand in a file of cases. */
export function readTypedArguments(game: Game, name: string, texts: readonly string[]): unknown[] {
  const [signature, model] = [game.schemas.questions[name], typeModel(game.schemas)];
  if (!signature) throw new InputError(`${game.title} has no question ${quote(name)}.`);
  const lines = Object.keys(signature.params).map((param, index) => `${param}: ${texts[index]?.trim() || '[]'}`);
  const notation = game.questionMakers?.[name]?.notation;
  return lines.length === 0
    ? []
    : readArguments(parseYaml(lines.join('\n'), name), { name, signature, notation }, model);
}
