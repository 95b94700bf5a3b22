import type { SyntaxNode } from '@lezer/common';
import { after, childrenOf, itemsOf, split } from '../../code-rules/syntax/nodes.js';
import { TreeBuilder } from './builder.js';
import type { Node, Of } from './node.js';

const COLLECTIONS = { Array: 'list', Tuple: 'tuple', Set: 'set', Dictionary: 'map', '': 'list' } as const;
const COLLECTION = /^(?=.{11})(Array|Tuple|Set|Dictionary|)(?:Comprehension)?Expression$/;

function isLogic(syntax: SyntaxNode): boolean {
  if (syntax.name === 'UnaryExpression') return syntax.firstChild?.name === 'not';
  return syntax.name === 'BinaryExpression' && (syntax.getChild('and') ?? syntax.getChild('or')) !== null;
}

function logicTokens(syntax: SyntaxNode): SyntaxNode[] {
  return isLogic(syntax) ? childrenOf(syntax).flatMap(logicTokens) : [syntax];
}

export abstract class PythonExpressionBuilder extends TreeBuilder {
  protected convert(syntax: SyntaxNode, children: SyntaxNode[]): Node | undefined {
    const [first, second, third] = children;
    const last = children.at(-1);
    if (isLogic(syntax)) return this.logic(syntax, logicTokens(syntax));
    switch (syntax.name) {
      case 'VariableName':
        return this.name(syntax);
      case 'Number':
        return this.number(syntax);
      case 'String':
        return this.make('literal', syntax, { type: 'string' });
      case 'FormatString':
        return this.make('unary', syntax, {
          operator: 'format',
          operand: this.make('other', syntax, { parts: this.readAll(children) }),
        });
      case 'Boolean':
        return this.make('literal', syntax, { type: 'boolean' });
      case 'None':
        return this.make('literal', syntax, { type: 'null' });
      case 'ParenthesizedExpression':
        return children.length === 3 ? this.read(second) : undefined;
      case 'MemberExpression':
        if (third) return this.make('member', syntax, { of: this.read(first), name: this.text(third) });
        return this.subscript(syntax, this.read(first), second ?? syntax);
      case 'CallExpression':
        return this.call(syntax, first ?? syntax, second ?? syntax);
      case 'BinaryExpression': {
        const operator = children.slice(1, -1).map((word) => this.text(word));
        return this.make('binary', syntax, {
          left: this.read(first),
          operator: operator.join(' '),
          right: this.read(last),
        });
      }
      case 'UnaryExpression':
        return this.make('unary', syntax, { operator: this.text(first), operand: this.read(last) });
      case 'ConditionalExpression':
        return this.make('choice', syntax, {
          test: this.read(third),
          then: this.read(first),
          otherwise: this.read(last),
        });
      case 'NamedExpression':
        return this.item(children);
      default: {
        const type = COLLECTION.exec(syntax.name)?.[1] as keyof typeof COLLECTIONS | undefined;
        return type === undefined ? undefined : this.collection(syntax, COLLECTIONS[type]);
      }
    }
  }

  /** One expression, or a tuple without brackets. */
  protected sequence(parts: SyntaxNode[], around: SyntaxNode): Node {
    if (!parts.some(({ name }) => name === ',')) return this.item(parts);
    return this.make('collection', around, { type: 'tuple', items: split(parts, ',').map((item) => this.item(item)) });
  }

  /** The grammar gives `not` too low a precedence, so the operands are put together afresh. */
  private logic(syntax: SyntaxNode, tokens: SyntaxNode[]): Node {
    for (const operator of ['or', 'and']) {
      const at = tokens.findLastIndex(({ name }) => name === operator);
      if (at < 0) continue;
      const [left, right] = [this.logic(syntax, tokens.slice(0, at)), this.logic(syntax, tokens.slice(at + 1))];
      return this.make('binary', syntax, { left, operator, right });
    }
    if (tokens[0]?.name !== 'not') return this.read(tokens[0]);
    return this.make('unary', syntax, { operator: 'not', operand: this.logic(syntax, tokens.slice(1)) });
  }

  private item([first, second, third]: SyntaxNode[]): Node {
    if (!first || !second) return this.read(first);
    if (!third) return this.make('unary', first, { operator: '...', operand: this.read(second) });
    if (this.text(second) === ':=')
      return this.make('assign', first, {
        target: this.read(first),
        operator: '=',
        value: this.read(third),
        role: 'plain',
      });
    const key = second.name === ':' ? this.read(first) : this.make('literal', first, { type: 'string' });
    return this.make('pair', first, { key, value: this.read(third) });
  }

  private subscript(syntax: SyntaxNode, of: Node, subscript: SyntaxNode): Node {
    const parts = childrenOf(subscript).slice(1, -1);
    if (subscript.getChild('Slice')) return this.make('slice', syntax, { of, bounds: this.readAll(parts) });
    return this.make('index', syntax, { of, key: this.sequence(parts, subscript) });
  }

  private call(syntax: SyntaxNode, named: SyntaxNode, list: SyntaxNode): Node {
    const callee = this.read(named);
    const args = list.getChild('for') ? [this.collection(list, 'list')] : itemsOf(list).map((item) => this.item(item));
    if (callee.kind === 'member')
      return this.make('call', syntax, { on: callee.of, name: callee.name, args, end: named.to });
    return this.make('call', syntax, { callee, name: callee.kind === 'name' ? callee.name : '', args, end: named.to });
  }

  private collection(syntax: SyntaxNode, type: Of<'collection'>['type']): Node {
    const parts = childrenOf(syntax).slice(1, -1);
    const start = parts.findIndex(({ name }) => name === 'for');
    const items =
      start < 0
        ? split(parts, ',').map((item) => this.item(item))
        : [this.clauses(parts.slice(start), parts.slice(0, start), syntax)];
    return this.make('collection', syntax, { type, items });
  }

  /** A comprehension's clauses become the loops and tests that they stand for, around its element. */
  private clauses(parts: SyntaxNode[], element: SyntaxNode[], syntax: SyntaxNode): Node {
    const [word] = parts;
    if (!word) return this.make('unary', syntax, { operator: 'element', operand: this.item(element) });
    const found = parts.findIndex(({ name }, index) => index > 0 && (name === 'for' || name === 'if'));
    const end = found < 0 ? parts.length : found;
    const clause = parts.slice(1, end);
    const body = this.make('block', syntax, { statements: [this.clauses(parts.slice(end), element, syntax)] });
    if (word.name === 'if') return this.make('if', word, { test: this.read(clause[0]), then: body });
    const target = this.sequence(split(clause, 'in')[0] ?? [], word);
    return this.make('loop', word, { style: 'each', target, items: this.read(after(clause, 'in')), body });
  }
}
