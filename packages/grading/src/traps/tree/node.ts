// One syntax tree for all three languages, so that each trap is described once.
import type { SyntaxNode } from '@lezer/common';
import type { Scope } from '../../code-rules/outline.js';
import type { LanguageName, ParsedFile } from '../../code-rules/syntax/parse.js';

/** The parts of each kind of node, in the order in which they are written. */
export interface Shapes {
  name: Named;
  member: Named & { of: Node };
  index: { of: Node; key: Node };
  slice: { of: Node; bounds: Node[] };
  literal: { type: 'int' | 'float' | 'string' | 'char' | 'boolean' | 'null' };
  /** A comprehension has one item, which is its loop. An `array` is Java's. */
  collection: { type: 'list' | 'tuple' | 'set' | 'map' | 'object' | 'array'; items: Node[]; declared?: string };
  /** `on.name(args)`, or `callee(args)`. The outlines know a call by the offset `end`. */
  call: { on?: Node; callee?: Node; name: string; args: Node[]; end: number; creates?: string };
  /** A keyword argument, or an entry of a dictionary. */
  pair: { key: Node; value: Node };
  /** Logic is spelt `and`, `or` and `not`, and `===` is `==`. Spreading is `...`. */
  binary: { left: Node; operator: string; right: Node };
  unary: { operator: string; operand: Node };
  choice: { test: Node; then: Node; otherwise: Node };
  /** `i++` has the operator `+=` and no value. */
  assign: { target: Node; operator: string; value?: Node; role: 'plain' | 'declaration' | 'parameter' };
  /** Python's `self` is not among the parameters. A body that is an expression becomes a `return`. */
  function: { name: string; parameters: Of<'assign'>[]; body: Of<'block'>; returns?: string; marks: string[] };
  /** `marks` are decorators, or a word such as `record` or `enum`. */
  class: { name: string; bases: string[]; marks: string[]; members: Node[] };
  block: { statements: Node[] };
  if: { test: Node; then: Of<'block'>; otherwise?: Of<'block'> };
  loop: {
    style: 'while' | 'do' | 'counted' | 'each' | 'keys';
    start?: Node;
    target?: Node;
    items?: Node;
    test?: Node;
    step?: Node;
    body: Of<'block'>;
    otherwise?: Of<'block'>;
  };
  switch: { subject: Node; cases: Of<'block'>[]; fallsThrough: boolean };
  jump: { word: 'return' | 'break' | 'continue' | 'throw' | 'yield'; value?: Node; isLabelled?: boolean };
  other: { parts: Node[] };
}

interface Named {
  name: string;
  /** The type that is written beside it. */
  declared?: string;
}

interface Links {
  readonly syntax: SyntaxNode;
  readonly unit: Unit;
  readonly children: readonly Node[];
  parent?: Node;
  /** The function whose code this is. */
  owner?: Of<'function'>;
  /** It and its descendants are the unit's nodes from `first` up to `next`. */
  first: number;
  next: number;
  variable?: Variable;
  /** Of a name that is declared or given a value here. */
  isStored?: boolean;
  /** Of a call: the player's functions that it may run, and the one that it surely runs. */
  candidates?: Of<'function'>[];
  called?: Of<'function'>;
  /** Of a call on an object of unknown class, which was matched to the only method of that name. */
  isByName?: boolean;
  /** Of a function: the calls that may run it. */
  calls?: Of<'call'>[];
}

export type Kind = keyof Shapes;
export type Of<K extends Kind> = { readonly kind: K } & Readonly<Shapes[K]> & Links;
export type Node = { [K in Kind]: Of<K> }[Kind];

export interface Variable {
  readonly name: string;
  readonly scope: Scope;
  /** The function that it is local to. */
  readonly owner: Of<'function'> | undefined;
  /** The function that it names, if it stands for nothing else. */
  readonly definition: Of<'function'> | undefined;
  readonly mentions: Node[];
}

/** One file. */
export interface Unit {
  readonly parsed: ParsedFile;
  readonly program: Program;
  readonly nodes: Node[];
}

export interface Program {
  readonly language: LanguageName;
  readonly units: Unit[];
  /** Nothing, for a name that two classes share. */
  readonly classes: Map<string, Of<'class'> | undefined>;
  /** By the scope that holds them, and their name. */
  readonly variables: Map<Scope, Map<string, Variable>>;
  /** Throws once the work is out of all proportion to a player. */
  spend(steps: number): void;
}
