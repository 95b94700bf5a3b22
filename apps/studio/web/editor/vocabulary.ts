// The game's types, as one language spells them.
import type { Field, FunctionModel, NamedType, TypeModel, TypeRef } from '@ludus/core/codegen';
import { pythonDialect, speller } from '@ludus/runner/portable';
import type { Language } from '../../src/project.js';

/** Something with a name: a type, a field or a function. */
export interface Term {
  readonly name: string;
  /** Its own, or that of what it returns. */
  readonly type?: TypeRef;
  /** Only what is called has these. */
  readonly params?: readonly string[];
  /** As it would be declared. */
  readonly signature: string;
  readonly description: string;
}

const SIMPLE = {
  python: { int: 'int', number: 'float', boolean: 'bool', string: 'str' },
  java: { int: 'int', number: 'double', boolean: 'boolean', string: 'String' },
  script: { int: 'number', number: 'number', boolean: 'boolean', string: 'string' },
} as const;
const BOXED: Readonly<Record<string, string>> = { int: 'Integer', double: 'Double', boolean: 'Boolean' };

export class Vocabulary {
  readonly types: readonly Term[];
  private readonly spellText: (text: string) => string;

  constructor(
    private readonly model: TypeModel,
    readonly language: Language,
  ) {
    this.spellText = speller(language, model);
    this.types = [
      ...model.types.map((type) => ({ ...type, signature: this.signatureOf(type) })),
      ...model.services.map(({ title, description }) => ({ name: title, description, signature: title })),
    ].map(({ name, description, signature }) => ({
      ...{ name, signature, description: this.spellText(description) },
      type: { kind: 'named', name },
    }));
  }

  /** The parameters of a function that Ludus calls, in order. */
  paramsOf(name: string): readonly TypeRef[] {
    if (name === 'init' || name === 'update') return [{ kind: 'named', name: name === 'init' ? 'Setup' : 'Update' }];
    return this.question(name)?.params.map(({ type }) => type) ?? [];
  }

  question(name: string): FunctionModel | undefined {
    return this.model.questions.find((question) => this.spell(question.name) === name);
  }

  /** What can follow a dot. */
  membersOf(type: TypeRef): Term[] {
    if (type.kind === 'nullable') return this.membersOf(type.of);
    if (type.kind !== 'named') return [];
    const service = this.model.services.find(({ title }) => title === type.name);
    if (service) return service.functions.map((one) => this.functionTerm(one));
    const named = this.model.types.find(({ name }) => name === type.name);
    return named ? this.fieldsOf(named).map((field) => this.fieldTerm(field)) : [];
  }

  write(type: TypeRef): string {
    const { language } = this;
    const simple = SIMPLE[language === 'python' || language === 'java' ? language : 'script'];
    switch (type.kind) {
      case 'named':
        return type.name;
      case 'choice':
        return language === 'java' ? 'String' : type.choices.map((choice) => JSON.stringify(choice)).join(' | ');
      case 'list':
      case 'nullable': {
        const inner = this.write(type.of);
        const boxed = BOXED[inner] ?? inner;
        if (type.kind === 'nullable')
          return language === 'java' ? boxed : `${inner} | ${language === 'python' ? 'None' : 'null'}`;
        if (language === 'java') return `List<${boxed}>`;
        return language === 'python' ? `list[${inner}]` : inner.includes('|') ? `(${inner})[]` : `${inner}[]`;
      }
      default:
        return simple[type.kind];
    }
  }

  declare(name: string, type: TypeRef): string {
    return this.language === 'java' ? `${this.write(type)} ${name}` : `${name}: ${this.write(type)}`;
  }

  functionTerm({ name, description, params, returns }: FunctionModel): Term {
    const declared = params.map((param) => this.declare(this.spell(param.name), param.type));
    const call = `${this.spell(name)}(${declared.join(', ')})`;
    return {
      ...{ name: this.spell(name), type: returns, params: declared, description: this.spellText(description) },
      signature: this.language === 'python' ? `${call} -> ${this.write(returns)}` : this.declare(call, returns),
    };
  }

  private fieldTerm({ name, description, type }: Field): Term {
    if (this.language === 'java') return this.functionTerm({ name, description, params: [], returns: type });
    const spelt = this.spell(name);
    return { name: spelt, type, signature: this.declare(spelt, type), description: this.spellText(description) };
  }

  private fieldsOf(type: NamedType): readonly Field[] {
    if (type.kind === 'record') {
      const services = type.name === 'Setup' ? this.model.services : [];
      return [
        ...type.fields,
        ...services.map(({ name, title, description }): Field => ({
          name,
          description,
          type: { kind: 'named', name: title },
        })),
      ];
    }
    const all = this.model.types
      .filter(({ name }) => type.variants.includes(name))
      .flatMap((variant) => this.fieldsOf(variant).map((field) => ({ ...field, owner: variant.name })));
    return [...new Set(all.map(({ name }) => name))].flatMap((name) => {
      const same = all.filter((field) => field.name === name);
      const [first] = same;
      const choices = [...new Set(same.flatMap((field) => (field.type.kind === 'choice' ? field.type.choices : [])))];
      const isShared = same.length === type.variants.length;
      // In Java, a variant's own fields are out of reach until instanceof has named it.
      if (!first || (this.language === 'java' && !(isShared && choices.length > 0))) return [];
      const only = isShared ? '' : ` Only in ${same.map(({ owner }) => owner).join(' and ')}.`;
      const merged: TypeRef = choices.length > 0 ? { kind: 'choice', choices } : first.type;
      return [{ name, type: merged, description: (first.description + only).trim() }];
    });
  }

  private signatureOf(type: NamedType): string {
    if (type.kind === 'union') return `${type.name} = ${type.variants.join(' | ')}`;
    const declare = (field: Field): string => this.declare(this.spell(field.name), field.type);
    if (this.language === 'ts' || this.language === 'js')
      return `${type.name} { ${type.fields.map(declare).join(', ')} }`;
    const given = type.fields.filter((field) => field.type.kind !== 'choice' || field.type.choices.length > 1);
    return `${type.name}(${given.map(declare).join(', ')})`;
  }

  private spell(name: string): string {
    if (this.language === 'python') return pythonDialect.spell(name);
    return this.language === 'java' ? this.spellText(`setup.${name}`).replace(/^setup\.|\(\)$/g, '') : name;
  }
}
