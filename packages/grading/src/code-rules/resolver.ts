import { CALLBACK_TAKERS } from './languages.js';
import { hasMembers, plainName, type Binding, type Expression, type Scope } from './outline.js';
import type { Place, Project } from './project.js';

/** Something outside the player. A bare name may also come from any of the star imports in `stars`. */
export interface Library {
  readonly kind: 'library';
  readonly path: readonly string[];
  readonly stars: readonly (readonly string[])[];
}

export type Value =
  | Library
  /** One of the player's functions, classes or objects. */
  | { readonly kind: 'own'; readonly scope: Scope }
  | { readonly kind: 'module'; readonly place: Place; readonly scope?: Scope }
  | { readonly kind: 'instance'; readonly scope: Scope; readonly isExact: boolean }
  /** Of a library's class. */
  | { readonly kind: 'object'; readonly type: Library }
  /** A member of something that is not known to be the player's. */
  | { readonly kind: 'member'; readonly name: string; readonly type?: Library }
  /** A function that went into making the value, as into a table or a memoising wrapper. */
  | { readonly kind: 'carried'; readonly scope: Scope }
  | { readonly kind: 'unknown' };

export class TooTangled extends Error {}

const UNKNOWN: Value = { kind: 'unknown' };
const MAX_STEPS = 5_000_000;
const MAX_DEPTH = 400;

function library(path: readonly string[], stars: Library['stars'] = []): Library {
  return { kind: 'library', path, stars };
}

function carried(values: readonly Value[]): Value[] {
  return values.flatMap((value) =>
    value.kind === 'carried' || (value.kind === 'own' && value.scope.kind === 'function')
      ? [{ kind: 'carried', scope: value.scope }]
      : [],
  );
}

/** Works out all that an expression may stand for, and so leads the project to the files that the player needs. */
export class Resolver {
  private readonly known = new Map<Expression | Binding, readonly Value[]>();
  private readonly subclasses = new Map<Scope, Scope[]>();
  private readonly numbers = new Map<Scope, number>();
  private readonly searching = new Set<Scope>();
  private steps = 0;
  private depth = 0;

  constructor(readonly project: Project) {
    project.reach(project.source.entry);
    for (const { uses } of project.reached) for (const { expression } of uses) this.resolve(expression);
    for (const { scopes } of project.reached) {
      for (const scope of scopes.filter(hasMembers)) {
        for (const base of scope.inherits.flatMap((expression) => this.resolve(expression))) {
          if (base.kind !== 'own') continue;
          if (!this.subclasses.get(base.scope)?.push(scope)) this.subclasses.set(base.scope, [scope]);
        }
      }
    }
    // Overrides are known only now.
    this.known.clear();
  }

  resolve(expression: Expression): readonly Value[] {
    return this.remember(expression, () => this.evaluate(expression));
  }

  valuesOf(binding: Binding): readonly Value[] {
    return this.remember(binding, () => {
      const assigned = binding.values.flatMap((value) => this.resolve(value));
      const declared = this.settled(binding.declared);
      return declared ? [...declared, ...carried(assigned)] : assigned;
    });
  }

  /** Throws once the work is out of all proportion to a player. */
  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS || this.depth > MAX_DEPTH) throw new TooTangled();
  }

  isCollection({ path }: Library): boolean {
    return this.project.language.types.has(path.at(-1) ?? '');
  }

  /** A member that the class or module defines, imports or inherits. */
  find(scope: Scope, name: string): readonly Value[] {
    if (this.searching.has(scope)) return [];
    this.spend(1);
    const binding = scope.bindings.get(name);
    const found = binding ? this.valuesOf(binding) : [];
    const mayOverload = name.endsWith('()') && !this.project.language.constructors.includes(name);
    if (binding && !mayOverload) return found.length > 0 ? found : [UNKNOWN];
    const sources = scope.inherits.flatMap((source) => this.resolve(source));
    this.searching.add(scope);
    const inherited = sources.flatMap((source) => this.ownMember(source, name));
    this.searching.delete(scope);
    return [...found, ...inherited];
  }

  private remember(key: Expression | Binding, work: () => readonly Value[]): readonly Value[] {
    let values = this.known.get(key);
    if (!values) {
      // What depends on itself, as in `node = node.next`, is unknown.
      this.known.set(key, [UNKNOWN]);
      this.depth++;
      this.spend(1);
      values = this.distinct(work());
      this.depth--;
      this.known.set(key, values);
    }
    this.spend(values.length);
    return values;
  }

  private distinct(values: readonly Value[]): readonly Value[] {
    if (values.length < 2) return values;
    const keyOf = (value: Value): string => {
      if (!('scope' in value) || !value.scope) return JSON.stringify(value);
      if (!this.numbers.has(value.scope)) this.numbers.set(value.scope, this.numbers.size);
      return `${value.kind} ${this.numbers.get(value.scope)} ${'isExact' in value && value.isExact}`;
    };
    return [...new Map(values.map((value) => [keyOf(value), value])).values()];
  }

  /** What a declared type settles. Outside Java, one such as `Any` or `Sequence` settles nothing. */
  private settled(declared: Expression | undefined): readonly Value[] | undefined {
    const values = declared ? this.resolve(declared) : [];
    const settles = (value: Value): boolean =>
      value.kind === 'instance' ||
      (value.kind === 'object' && (this.project.language.name === 'java' || this.isCollection(value.type)));
    return values.length > 0 && values.every(settles) ? values : undefined;
  }

  private evaluate(expression: Expression): readonly Value[] {
    switch (expression.kind) {
      case 'name':
        return this.lookUp(expression.name, expression.scope);
      case 'member':
        return this.resolve(expression.of).flatMap((value) => this.member(value, expression.name));
      case 'item': {
        const values = this.resolve(expression.of);
        const members = expression.byName ? values.flatMap((value) => this.allMembers(value)) : [];
        return [UNKNOWN, ...carried([...values, ...members])];
      }
      case 'call':
        return this.call(expression.callee, expression.args);
      case 'module':
        return [this.load(expression.specifier, expression.from.file)];
      case 'library':
        return [library(expression.path)];
      case 'definition':
        return [{ kind: 'own', scope: expression.scope }];
      case 'instance':
        return this.resolve(expression.of).flatMap((type) => this.instantiate(type, expression.isExact));
      case 'super': {
        const bases = expression.of.inherits.flatMap((base) => this.resolve(base));
        return (bases.length > 0 ? bases : [library(['Object'])]).flatMap((base) => this.instantiate(base, true));
      }
      case 'text':
        return [{ kind: 'object', type: library([this.project.language.name === 'python' ? 'str' : 'String']) }];
      case 'either':
        return expression.options.flatMap((option) => this.resolve(option));
      case 'made': {
        const { parts, type } = expression;
        const whole: Value = type === undefined ? UNKNOWN : { kind: 'object', type: library([type]) };
        return [whole, ...carried(parts.flatMap((part) => this.resolve(part)))];
      }
    }
  }

  private lookUp(name: string, from: Scope): readonly Value[] {
    const { language } = this.project;
    const isJava = language.name === 'java';
    let module = from;
    for (let scope: Scope | undefined = from; scope; scope = scope.parent) {
      module = scope;
      const isVisible = !hasMembers(scope) || isJava || (language.name === 'python' && scope === from);
      const binding = isVisible ? scope.bindings.get(name) : undefined;
      const found = isJava && hasMembers(scope) ? this.withOverrides(scope, name) : [];
      if (found.length > 0) return found;
      if (binding) return this.valuesOf(binding);
    }
    const sibling = isJava ? this.project.javaType(module.packageName ?? '', name) : undefined;
    if (sibling) return [{ kind: 'own', scope: sibling }];
    const imported = this.find(module, name);
    if (imported.length > 0) return imported;
    if (language.globals.has(name)) return [library([])];
    const stars = module.inherits.flatMap((star) => this.resolve(star)).filter((star) => star.kind === 'library');
    return [library([plainName(name)], [...stars.map(({ path }) => path), ...(isJava ? [['java', 'lang']] : [])])];
  }

  private withOverrides(scope: Scope, name: string): Value[] {
    const family = new Set([scope]);
    for (const one of family) for (const subclass of this.subclasses.get(one) ?? []) family.add(subclass);
    const inherited = this.find(scope, name);
    // A Java class cannot call a method that only its subclasses have.
    if (inherited.length === 0 && this.project.language.name === 'java') return [];
    return [...inherited, ...[...family].slice(1).flatMap((subclass) => this.find(subclass, name))];
  }

  private ownMember(value: Value, name: string): readonly Value[] {
    switch (value.kind) {
      case 'own':
        return hasMembers(value.scope) ? this.find(value.scope, name) : [];
      case 'instance':
        return value.isExact ? this.find(value.scope, name) : this.withOverrides(value.scope, name);
      case 'module': {
        const { place, scope } = value;
        const inner = place.folder === undefined ? undefined : this.project.pythonModule(place.folder, name);
        const found = scope ? this.find(scope.exports ?? scope, name) : [];
        return inner ? [this.open(inner), ...found.filter(({ kind }) => kind === 'own')] : found;
      }
      case 'library': {
        const scope = this.project.language.name === 'java' && this.project.javaType(value.path.join('.'), name);
        return scope ? [{ kind: 'own', scope }] : [];
      }
      default:
        return [];
    }
  }

  private member(value: Value, key: string): readonly Value[] {
    const found = this.ownMember(value, key);
    if (found.length > 0) return found;
    const name = plainName(key);
    switch (value.kind) {
      case 'library': {
        // Java's packages have no methods, so this is a variable that a library's class declares.
        if (name !== key && !value.path.some((part) => /^[A-Z]/.test(part))) return [{ kind: 'member', name }];
        const isSame = name === 'default' || name === 'prototype';
        return [isSame ? value : library([...value.path, name], value.stars)];
      }
      case 'object':
        return [{ kind: 'member', name, type: value.type }];
      case 'carried':
        return [value];
      case 'module':
        return [name === 'default' ? value : UNKNOWN];
      case 'own':
      case 'instance': {
        const bases = value.scope.inherits.flatMap((base) => this.resolve(base));
        return [{ kind: 'member', name, type: bases.find((base) => base.kind === 'library') }];
      }
      default:
        return [{ kind: 'member', name }];
    }
  }

  private allMembers(value: Value): Value[] {
    if (value.kind !== 'own' && value.kind !== 'instance' && value.kind !== 'module') return [];
    if (value.scope?.kind === 'function') return [];
    const bindings = (value.scope?.exports ?? value.scope)?.bindings.values() ?? [];
    return [...bindings].flatMap((binding) => this.valuesOf(binding));
  }

  /** What calling it calls: a module that is one class or function stands for that. */
  callable(value: Value): readonly Value[] {
    if (value.kind === 'module') return this.ownMember(value, 'default');
    return value.kind === 'instance' ? [...this.ownMember(value, '__call__'), UNKNOWN] : [value];
  }

  private instantiate(type: Value, isExact: boolean): Value[] {
    return this.callable(type).map((value) => {
      if (value.kind === 'library') return { kind: 'object', type: value };
      return value.kind === 'own' && hasMembers(value.scope)
        ? { kind: 'instance', scope: value.scope, isExact }
        : UNKNOWN;
    });
  }

  isLoader(value: Value): boolean {
    return value.kind === 'library' && this.project.language.loaders.has(value.path.join('.'));
  }

  takesCallback(callee: Expression): boolean {
    const isNamed = (callee.kind === 'name' || callee.kind === 'member') && CALLBACK_TAKERS.has(plainName(callee.name));
    return isNamed && this.resolve(callee).every(({ kind }) => kind !== 'own');
  }

  private call(callee: Expression, args: readonly Expression[]): readonly Value[] {
    const results = this.resolve(callee).flatMap((target): readonly Value[] => {
      if (target.kind === 'carried') return [target];
      if (target.kind === 'own' && target.scope.kind === 'function')
        return this.settled(target.scope.returns) ?? [UNKNOWN];
      if (target.kind === 'own') return this.instantiate(target, true);
      if (target.kind !== 'library') return [UNKNOWN];
      const [first] = args;
      if (this.isLoader(target) && first?.kind === 'text') return [this.load(first.text, first.file)];
      const name = target.path.join('.');
      if (name === 'module.createRequire') return [library(['require'])];
      const type = name === 'sorted' ? library(['list']) : target;
      const makes =
        this.project.language.name === 'python' && (this.isCollection(type) || /^[A-Z]/.test(type.path.at(-1) ?? ''));
      return [makes ? { kind: 'object', type } : UNKNOWN];
    });
    if (this.takesCallback(callee)) return results;
    const isBound = callee.kind === 'member' && callee.name === 'bind';
    return [...results, ...carried([...args, ...(isBound ? [callee.of] : [])].flatMap((part) => this.resolve(part)))];
  }

  private load(specifier: string, from: string): Value {
    if (this.project.language.name === 'javascript') {
      if (!specifier.startsWith('.')) return library(specifier.replace(/^node:/, '').split('/'));
      const file = this.project.javascriptModule(from, specifier);
      return file === undefined ? UNKNOWN : this.open({ file });
    }
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const path = specifier.split('.').filter((part) => part !== '');
    let place = dots > 0 ? this.project.pythonParent(from, dots) : this.project.pythonModule(undefined, path[0] ?? '');
    if (!place) return library(this.project.language.globals.has(specifier) ? [] : path);
    for (const name of path.slice(dots > 0 ? 0 : 1)) {
      this.open(place);
      place = place.folder === undefined ? undefined : this.project.pythonModule(place.folder, name);
      if (!place) return UNKNOWN;
    }
    return this.open(place);
  }

  private open(place: Place): Value {
    return {
      kind: 'module',
      place,
      scope: place.file === undefined ? undefined : this.project.reach(place.file)?.module,
    };
  }
}
