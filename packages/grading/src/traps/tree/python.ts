import type { SyntaxNode } from '@lezer/common';
import { after, childrenOf, itemsOf, split } from '../../code-rules/syntax/nodes.js';
import type { Node, Of } from './node.js';
import { PythonExpressionBuilder } from './python-expressions.js';

const JUMPS = {
  ReturnStatement: 'return',
  BreakStatement: 'break',
  ContinueStatement: 'continue',
  RaiseStatement: 'throw',
  YieldStatement: 'yield',
  YieldExpression: 'yield',
} as const;

/** The code under `if __name__ == "__main__":` does not run in a player. */
export function isScriptOnly(syntax: SyntaxNode, textOf: (syntax: SyntaxNode) => string): boolean {
  const test = syntax.name === 'IfStatement' ? syntax.firstChild?.nextSibling : undefined;
  return !!test && /^\(?__name__ *== *['"]__main__/.test(textOf(test));
}

export class PythonBuilder extends PythonExpressionBuilder {
  protected statements(syntax: SyntaxNode): Node[] {
    if (syntax.name === 'StatementGroup') return this.block(syntax, childrenOf(syntax)).statements;
    const isIdle = /^(Import|Pass)Statement$/.test(syntax.name) || isScriptOnly(syntax, (node) => this.text(node));
    return isIdle ? [] : [this.read(syntax)];
  }

  protected override convert(syntax: SyntaxNode, children: SyntaxNode[]): Node | undefined {
    const [first, second] = children;
    switch (syntax.name) {
      case 'Body':
        return this.body(syntax);
      case 'ExpressionStatement':
        return this.sequence(children, syntax);
      case 'AssignStatement':
        return this.assignment(syntax, children);
      case 'UpdateStatement': {
        const [target, value] = [this.read(first), this.sequence(children.slice(2), syntax)];
        return this.make('assign', syntax, { target, operator: this.text(second), value, role: 'plain' });
      }
      case 'DeleteStatement':
        return this.make('unary', syntax, { operator: 'delete', operand: this.sequence(children.slice(1), syntax) });
      case 'IfStatement':
        return this.branches(syntax, children);
      case 'WhileStatement':
      case 'ForStatement':
        return this.loop(syntax, children);
      case 'FunctionDefinition':
      case 'LambdaExpression':
      case 'ClassDefinition':
        return this.definition(syntax, []);
      case 'DecoratedStatement':
        return this.definition(
          children.at(-1) ?? syntax,
          syntax.getChildren('Decorator').map((mark) => this.text(mark).trim()),
        );
      case 'ScopeStatement':
      case 'TypeDef':
        return this.make('other', syntax, { parts: [] });
      default: {
        if (!(syntax.name in JUMPS)) return super.convert(syntax, children);
        const operands = children.slice(1).filter(({ name }) => name !== 'from');
        const value = second && this.sequence(syntax.name === 'RaiseStatement' ? [second] : operands, syntax);
        return this.make('jump', syntax, { word: JUMPS[syntax.name as keyof typeof JUMPS], value });
      }
    }
  }

  private hint(parts: readonly SyntaxNode[]): string | undefined {
    return this.text(parts.find(({ name }) => name === 'TypeDef')?.lastChild) || undefined;
  }

  private assignment(syntax: SyntaxNode, children: SyntaxNode[]): Node {
    const parts = children.filter(({ name }) => name !== 'TypeDef');
    const [first = this.read(undefined), ...rest] = split(parts, 'AssignOp').map((side) => this.sequence(side, syntax));
    const last = rest.pop();
    const value = rest.reduceRight<Node | undefined>(
      (inner, target) => this.make('assign', syntax, { target, operator: '=', value: inner, role: 'plain' }),
      last,
    );
    const target = Object.assign(first, { declared: this.hint(children) });
    return this.make('assign', syntax, { target, operator: '=', value, role: 'plain' });
  }

  private branches(syntax: SyntaxNode, [, test, body = syntax, ...rest]: SyntaxNode[]): Node {
    const [word, last] = rest;
    const head = { test: this.read(test), then: this.body(body) };
    if (word?.name !== 'elif') return this.make('if', syntax, { ...head, otherwise: last && this.body(last) });
    const otherwise = this.make('block', word, { statements: [this.branches(word, rest)] });
    return this.make('if', syntax, { ...head, otherwise });
  }

  private loop(syntax: SyntaxNode, children: SyntaxNode[]): Node {
    const [body = syntax, otherwise] = syntax.getChildren('Body');
    const bodies = { body: this.body(body), otherwise: otherwise && this.body(otherwise) };
    if (syntax.name === 'WhileStatement')
      return this.make('loop', syntax, { style: 'while', test: this.read(children[1]), ...bodies });
    const head = children.filter(({ name, to }) => to <= body.from && name !== 'for' && name !== 'async');
    const [target, items] = split(head, 'in').map((part) => this.sequence(part, syntax));
    return this.make('loop', syntax, { style: 'each', target, items, ...bodies });
  }

  private definition(syntax: SyntaxNode, decorators: string[]): Node {
    const children = childrenOf(syntax);
    const body = this.functionBody(children.at(-1) ?? syntax);
    const name = syntax.name === 'LambdaExpression' ? '' : this.text(syntax.getChild('VariableName'));
    if (syntax.name === 'ClassDefinition') {
      const bases = itemsOf(syntax.getChild('ArgList'))
        .map(([base]) => this.text(base))
        .filter((base) => base !== 'object');
      return this.make('class', syntax, { name, bases, marks: decorators, members: body.statements });
    }
    const holder = (decorators.length > 0 ? syntax.parent : syntax)?.parent?.parent;
    const hasSelf = name !== '' && holder?.name === 'ClassDefinition' && !decorators.includes('@staticmethod');
    const parameters = itemsOf(syntax.getChild('ParamList')).flatMap((item) => this.parameter(item) ?? []);
    return this.make('function', syntax, {
      name,
      parameters: parameters.slice(hasSelf ? 1 : 0),
      body,
      returns: this.hint(children),
      marks: /^__(post_)?init__$/.test(name)
        ? ['constructor']
        : [...decorators, ...(syntax.getChild('async') ? ['async'] : [])],
    });
  }

  private parameter(item: SyntaxNode[]): Of<'assign'> | undefined {
    const name = item.find((part) => part.name === 'VariableName');
    if (!name) return undefined;
    const isPlain = name === item[0];
    return this.make('assign', name, {
      target: this.name(name, isPlain ? this.hint(item) : undefined),
      operator: isPlain ? '=' : '...',
      value: this.readIf(after(item, 'AssignOp')),
      role: 'parameter',
    });
  }
}
