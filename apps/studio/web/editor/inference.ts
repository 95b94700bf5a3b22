// Works out which of the game's types an expression has, as far as simple rules go.
import { ensureSyntaxTree, syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import type { TypeRef } from '@ludus/core/codegen';
import { bindingsOf, returnTypeOf, type Binding } from './bindings.js';
import { readChain, type Link } from './chains.js';
import type { Vocabulary } from './vocabulary.js';

interface Range {
  readonly from: number;
  readonly to: number;
}

export const NOT_CODE = /Comment$|^(String|StringLiteral|TextBlock|CharacterLiteral|RegExp)$/;
const FUNCTION = /^(Function(Definition|Declaration|Expression)|ArrowFunction|(Method|Constructor)Declaration)$/;
const COLLECTION =
  /^(?:\w+\.)?(?:list|tuple|(?:frozen)?set|deque|Sequence|Iterable|Collection|Queue|\w*(?:List|Set|Array|Deque))[[<]/;
const GIVES_ITEM =
  /^(get|getFirst|getLast|at|find|pop|popleft|shift|poll|pollFirst|peek|remove|removeFirst|removeLast)$/;
const GIVES_SAME =
  /^(copy|slice|filter|concat|sort|sorted|toSorted|reverse|reversed|toReversed|stream|toList|subList)$/;
const COPIES =
  /^(list|tuple|set|frozenset|deque|sorted|reversed|copy|deepcopy|copyOf|from|structuredClone|\w*(List|Set|Deque))$/;
const PICKS = /^(min|max|choice)$/;
/** Names can be defined by each other, and the answer is wanted within a key press. */
const MAX_LOOKUPS = 60;
const PARSING_MS = 50;

export class Inference {
  /** With strings and comments blanked. */
  readonly code: string;
  private readonly source: string;
  /** Each before those within it. */
  private readonly functions: Range[] = [];
  private readonly asking = new Set<string>();
  private lookups = 0;

  constructor(
    state: EditorState,
    private readonly vocabulary: Vocabulary,
  ) {
    const source = (this.source = state.doc.toString());
    let code = '';
    (ensureSyntaxTree(state, source.length, PARSING_MS) ?? syntaxTree(state)).iterate({
      enter: ({ name, from, to }) => {
        if (FUNCTION.test(name)) this.functions.push({ from, to });
        if (!NOT_CODE.test(name)) return true;
        code +=
          source.slice(code.length, from) + source.slice(from, to).replace(/./g, /Comment/.test(name) ? ' ' : '"');
        return false;
      },
    });
    this.code = code + source.slice(code.length);
  }

  /** Of the expression that the text begins with, as if it stood at `at`. */
  typeOf(text: string, at: number): TypeRef | undefined {
    const { links, rest } = readChain(text.replace(/^\s*(\.\.\.|\*)/, ''));
    if (/^ *([=!]=|[<>]|&&|in\b|is\b|for\b|instanceof\b)/.test(rest)) return undefined;
    const [first, second] = links;
    if (first?.kind === 'name' && /^(self|this)$/.test(first.name) && second?.kind === 'name')
      links.splice(0, 2, {
        kind: 'name',
        name: links[2]?.kind === 'call' ? second.name : `${first.name}.${second.name}`,
      });
    let type: TypeRef | undefined;
    for (const [index, link] of links.entries()) {
      const next = links[index + 1];
      if (link.kind === 'name') type = this.typeOfNamed(link.name, index === 0 ? 'none' : type, next, at);
      else if (index === 0) type = this.typeOfBracketed(link.kind, link.inside, at);
      else if (link.kind === 'index' && !link.inside.includes(':')) type = itemOf(type);
    }
    return type;
  }

  private typeOfBracketed(kind: 'call' | 'index', inside: string, at: number): TypeRef | undefined {
    if (kind === 'call')
      return (
        (this.vocabulary.language === 'java' ? this.readType(/^\((\w+)\)/.exec(inside)?.[1]) : undefined) ??
        this.typeOf(inside, at)
      );
    const item = this.typeOf(inside.replace(/ for\b.*/s, ''), at);
    return /^\s*(\.\.\.|\*)/.test(inside) ? item : item && { kind: 'list', of: item };
  }

  private typeOfNamed(
    name: string,
    owner: TypeRef | 'none' | undefined,
    next: Link | undefined,
    at: number,
  ): TypeRef | undefined {
    const { vocabulary } = this;
    if (typeof owner === 'object') {
      if (itemOf(owner)) return GIVES_ITEM.test(name) ? itemOf(owner) : GIVES_SAME.test(name) ? owner : undefined;
      return vocabulary.membersOf(owner).find((member) => member.name === name)?.type;
    }
    if (next?.kind !== 'call') return owner === 'none' ? this.typeOfVariable(name, at) : undefined;
    const declared =
      this.readType(name) ??
      this.readType(returnTypeOf(name, vocabulary.language, this.code)) ??
      vocabulary.question(name)?.returns;
    if (declared) return declared;
    if (COPIES.test(name)) return this.typeOf(next.inside, at);
    return PICKS.test(name) ? itemOf(this.typeOf(next.inside, at)) : undefined;
  }

  private typeOfVariable(name: string, at: number): TypeRef | undefined {
    if (++this.lookups > MAX_LOOKUPS) return undefined;
    const all = bindingsOf(name, this.vocabulary.language, this.code, this.source);
    const lineEnd = `${this.code}\n`.indexOf('\n', at);
    // A comprehension names its variable after it has used it.
    const isLocal = ({ at: place, kind }: Binding): boolean =>
      place <= (kind === 'value' ? at : lineEnd) && holds(this.functionAt(place), at);
    const local = all.filter(isLocal).sort((a, b) => b.at - a.at);
    const outer = all.filter((binding) => !this.functionAt(binding.at));
    const parameter = this.parameter(name, at);
    const found = this.firstType(name, local) ?? parameter?.type;
    if (found) return found;
    // A parameter that is called `wall` is very likely a Wall.
    if (parameter) return local.length > 0 ? undefined : this.guess(name);
    const assigned =
      outer.length > 0 || local.length === 0 ? all.filter(({ kind }) => kind === 'value' || name.includes('.')) : [];
    return this.firstType(name, [...outer, ...assigned]);
  }

  private firstType(name: string, bindings: readonly Binding[]): TypeRef | undefined {
    for (const { kind, text, at } of bindings) {
      const question = `${name} ${at}`;
      if (this.asking.has(question)) continue;
      this.asking.add(question);
      const type = kind === 'type' ? this.readType(text) : this.typeOf(text, at);
      this.asking.delete(question);
      const found = kind === 'item' ? itemOf(type) : type;
      if (found) return found;
    }
    return undefined;
  }

  /** Undefined unless a function around `at` has this parameter. Ludus knows the types of the functions that it calls. */
  private parameter(name: string, at: number): { type?: TypeRef } | undefined {
    for (const { from, to } of this.functions.filter((range) => holds(range, at)).reverse()) {
      const [, own = '', list = ''] = /^[^(]*?(\w*) *\(([^)]*)/.exec(this.code.slice(from, to)) ?? [];
      const params = list
        .split(',')
        .map((param) => param.trim())
        .filter((param) => param !== 'self');
      const index = params.findIndex((param) => param.split(/\s*[:=]/)[0] === name);
      if (index >= 0) return { type: this.vocabulary.paramsOf(own)[index] };
    }
    return undefined;
  }

  private guess(name: string): TypeRef | undefined {
    const named = (text: string): TypeRef | undefined =>
      this.vocabulary.types.find((type) => type.name.toLowerCase() === text)?.type;
    const item = named(name.replace(/s$/, ''));
    return named(name) ?? (item && { kind: 'list', of: item });
  }

  private readType(written = ''): TypeRef | undefined {
    const text = written.replace(/^\s*(readonly +|Optional\[)?/, '');
    const collection = COLLECTION.exec(text);
    if (collection) {
      const item = this.readType(text.slice(collection[0].length));
      return item && { kind: 'list', of: item };
    }
    const [, name, brackets = ''] = /^(?:\w+\.)*(\w+)((?:\[\])*)/.exec(text) ?? [];
    let type = this.vocabulary.types.find((term) => term.name === name)?.type;
    for (let depth = 0; type && depth < brackets.length / 2; depth++) type = { kind: 'list', of: type };
    return type;
  }

  private functionAt(at: number): Range | undefined {
    return this.functions.findLast((range) => holds(range, at));
  }
}

export function itemOf(type: TypeRef | undefined): TypeRef | undefined {
  if (type?.kind === 'nullable') return itemOf(type.of);
  return type?.kind === 'list' ? type.of : undefined;
}

function holds(range: Range | undefined, at: number): boolean {
  return range !== undefined && range.from <= at && at <= range.to;
}
