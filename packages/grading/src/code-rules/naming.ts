// Whether a name in a rule means what a use stands for.
import { enclosing, hasMembers, plainName, type Scope, type Use } from './outline.js';
import { stemOf } from './project.js';
import type { Library, Resolver, Value } from './resolver.js';

export type Match = 'yes' | 'maybe' | 'no';

/** `node:fs/promises` is `fs.promises`, and `Array.prototype.sort()` is `Array.sort`. */
export function partsOf(name: string): string[] {
  const bare = name.trim().replace(/^node:|(?<=\w)\.(py|java|[cm]?[jt]s)$|\(\)$/g, '');
  return bare.split(/[./#]|::/).filter((part) => !['', '*', 'prototype', 'builtins', 'globalThis'].includes(part));
}

function hasRunAt(path: readonly string[], run: readonly string[], start: number): boolean {
  return run.every((part, index) => path[start + index] === part);
}

export class Naming {
  private readonly studentMembers = new Set<string>();
  /** As `Class.member`. */
  private readonly providedMembers = new Set<string>();

  constructor(private readonly resolver: Resolver) {
    const { project } = resolver;
    for (const { scopes } of project.reached) {
      for (const scope of scopes.filter(hasMembers)) {
        for (const name of [...scope.bindings.keys()].map(plainName)) {
          if (project.isProvided(scope.file)) this.providedMembers.add(`${scope.name}.${name}`);
          else this.studentMembers.add(name);
        }
      }
    }
  }

  /** It is sure only if everything that the use may stand for has the name. */
  match(parts: readonly string[], use: Use): Match {
    const values = this.resolver.resolve(use.expression).filter(({ kind }) => kind !== 'carried');
    const matches = values.map((value) => this.matchValue(parts, value, use.role === 'call'));
    if (matches.every((match) => match === 'no')) return 'no';
    return matches.every((match) => match === 'yes') ? 'yes' : 'maybe';
  }

  /** The name as the student's code has it. The course's own files follow the spelling of each language. */
  spelt(parts: readonly string[]): string[] {
    return parts.map((part) => (/^[a-z]/.test(part) ? this.resolver.project.language.spell(part) : part));
  }

  private matchValue(parts: readonly string[], value: Value, isCalled: boolean): Match {
    switch (value.kind) {
      case 'library':
        return this.namesLibrary(parts, value) ? 'yes' : 'no';
      case 'module':
        return this.namesProvided(parts, value.place.file, value.scope) ? 'yes' : 'no';
      case 'own':
        return this.namesProvided(parts, value.scope.file, value.scope) ? 'yes' : 'no';
      case 'member':
        return isCalled ? this.matchMethod(parts, value.name, value.type) : 'no';
      default:
        return 'no';
    }
  }

  private namesLibrary(parts: readonly string[], { path, stars }: Library): boolean {
    // `math` means Python's module, and nothing in `java.math`: a name in Java starts at the top, or at a class.
    const isJava = this.resolver.project.language.name === 'java';
    return [[], ...stars].some((star) => {
      const whole = [...star, ...path];
      const firstClass = whole.findIndex((part) => /^[A-Z]/.test(part));
      return whole.some((_, start) => {
        const mayStart = !isJava || start === 0 || (firstClass >= 0 && start >= firstClass);
        return mayStart && start + parts.length > star.length && hasRunAt(whole, parts, start);
      });
    });
  }

  private namesProvided(parts: readonly string[], file: string | undefined, scope: Scope | undefined): boolean {
    const { project } = this.resolver;
    if (file === undefined || !project.isProvided(file)) return false;
    const names: string[] = [];
    for (let outer = scope; outer; outer = outer.parent) if (outer.name !== '') names.unshift(outer.name);
    const packageName = enclosing(scope, ({ kind }) => kind === 'module')?.packageName;
    const module = stemOf(file)
      .replace(/\/(__init__|index)$/, '')
      .split('/');
    const path = [...(project.language.name === 'java' ? (packageName?.split('.') ?? []) : module), ...names];
    return [parts, this.spelt(parts)].some((run) => path.some((_, start) => hasRunAt(path, run, start)));
  }

  private matchMethod(parts: readonly string[], method: string, type: Library | undefined): Match {
    const { language } = this.resolver.project;
    const owner = parts.at(-2);
    if (owner !== undefined && !type && this.providedMembers.has(this.spelt(parts.slice(-2)).join('.')))
      return this.spelt(parts).at(-1) === method ? 'maybe' : 'no';
    if (parts.at(-1) !== method) return 'no';
    const isSettled = type !== undefined && (language.name === 'java' || this.resolver.isCollection(type));
    if (owner === undefined) return isSettled || !this.studentMembers.has(method) ? 'yes' : 'maybe';
    if (type && this.namesLibrary(parts, { ...type, path: [...type.path, method] })) return 'yes';
    const supertypes = language.types.get(owner);
    const isThisLanguage = parts.length === 2 || (parts[0] === 'java') === (language.name === 'java');
    if (!supertypes || !isThisLanguage) return 'no';
    if (!isSettled) return 'maybe';
    const declared = type.path.at(-1) ?? '';
    if (declared === owner || language.types.get(declared)?.includes(owner)) return 'yes';
    return supertypes.includes(declared) ? 'maybe' : 'no';
  }
}
