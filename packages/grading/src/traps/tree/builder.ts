import type { SyntaxNode } from '@lezer/common';
import { childrenOf } from '../../code-rules/syntax/nodes.js';
import type { Kind, Node, Of, Shapes, Unit } from './node.js';

type Maybe = SyntaxNode | null | undefined;

const OPERATORS = new Map(Object.entries({ '&&': 'and', '||': 'or', '!': 'not', '===': '==', '!==': '!=' }));

function isNode(part: unknown): part is Node {
  return typeof part === 'object' && part !== null && 'kind' in part;
}

/** What the builders of all languages have in common. */
export abstract class TreeBuilder {
  constructor(private readonly unit: Unit) {}

  /** Fills the unit's list of nodes. */
  build(): void {
    const { nodes, parsed } = this.unit;
    const enter = (node: Node, parent?: Node): void => {
      node.parent = parent;
      node.owner = parent?.kind === 'function' ? parent : parent?.owner;
      node.first = nodes.push(node) - 1;
      for (const child of node.children) enter(child, node);
      node.next = nodes.length;
    };
    enter(this.block(parsed.top, childrenOf(parsed.top)));
  }

  /** Nothing, for syntax that has no node of its own. */
  protected abstract convert(syntax: SyntaxNode, children: SyntaxNode[]): Node | undefined;

  /** A statement may become several, as does a declaration of several variables. */
  protected abstract statements(syntax: SyntaxNode): Node[];

  protected read(syntax: Maybe): Node {
    if (!syntax) return this.make('other', this.unit.parsed.top, { parts: [] });
    const children = childrenOf(syntax);
    return this.convert(syntax, children) ?? this.make('other', syntax, { parts: this.readAll(children) });
  }

  protected readIf(syntax: Maybe): Node | undefined {
    return syntax ? this.read(syntax) : undefined;
  }

  /** Leaves out keywords and punctuation. */
  protected readAll(nodes: readonly SyntaxNode[]): Node[] {
    return nodes.map((node) => this.read(node)).filter((node) => node.kind !== 'other' || node.parts.length > 0);
  }

  protected make<K extends Kind>(kind: K, syntax: SyntaxNode, shape: Shapes[K]): Of<K> {
    const children = Object.values(shape).flat().filter(isNode);
    return Object.assign(shape, { kind, syntax, unit: this.unit, children, first: 0, next: 0 });
  }

  protected text(syntax: Maybe): string {
    return syntax ? this.unit.parsed.textOf(syntax) : '';
  }

  protected operator(syntax: Maybe): string {
    return OPERATORS.get(this.text(syntax)) ?? this.text(syntax);
  }

  protected name(syntax: SyntaxNode, declared?: string): Node {
    return this.make('name', syntax, { name: this.text(syntax), declared });
  }

  protected number(syntax: SyntaxNode): Node {
    return this.make('literal', syntax, { type: /^(0x\w+|[\d_]+L?)$/i.test(this.text(syntax)) ? 'int' : 'float' });
  }

  protected block(syntax: SyntaxNode, nodes: readonly SyntaxNode[]): Of<'block'> {
    const statements = nodes.filter(({ name }) => !/^[{}:;]$/.test(name)).flatMap((node) => this.statements(node));
    return this.make('block', syntax, { statements });
  }

  /** The body of a statement, with or without braces. */
  protected body(syntax: SyntaxNode): Of<'block'> {
    return this.block(syntax, /(Block|Body)$/.test(syntax.name) ? childrenOf(syntax) : [syntax]);
  }

  protected functionBody(syntax: SyntaxNode): Of<'block'> {
    if (/(Block|Body|;)$/.test(syntax.name)) return this.body(syntax);
    const value = this.read(syntax);
    return this.make('block', syntax, { statements: [this.make('jump', syntax, { word: 'return', value })] });
  }
}
