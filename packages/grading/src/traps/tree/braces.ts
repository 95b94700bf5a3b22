import type { SyntaxNode } from '@lezer/common';
import { after, childrenOf } from '../../code-rules/syntax/nodes.js';
import { TreeBuilder } from './builder.js';
import type { Node, Of } from './node.js';

const JUMPS = {
  ReturnStatement: 'return',
  BreakStatement: 'break',
  ContinueStatement: 'continue',
  ThrowStatement: 'throw',
  YieldStatement: 'yield',
  YieldExpression: 'yield',
} as const;

/** The syntax that Java and JavaScript share. */
export abstract class BracesBuilder extends TreeBuilder {
  /** Nothing, for a statement that declares no variables. */
  protected abstract declarations(syntax: SyntaxNode): Node[] | undefined;

  protected statements(syntax: SyntaxNode): Node[] {
    if (/^(Import|Package)Declaration$/.test(syntax.name)) return [];
    if (syntax.name === 'LabeledStatement') return this.statements(syntax.lastChild ?? syntax);
    if (syntax.name === 'ExpressionStatement') return [this.read(childrenOf(syntax)[0])];
    return this.declarations(syntax) ?? [this.read(syntax)];
  }

  protected convert(syntax: SyntaxNode, children: SyntaxNode[]): Node | undefined {
    const [first, second, third] = children;
    const last = children.at(-1) ?? syntax;
    switch (syntax.name) {
      case 'this':
        return this.name(syntax);
      case 'null':
        return this.make('literal', syntax, { type: 'null' });
      case 'BooleanLiteral':
        return this.make('literal', syntax, { type: 'boolean' });
      case 'ParenthesizedExpression':
        return this.read(second);
      case 'Block':
        return this.body(syntax);
      case 'BinaryExpression':
        return this.make('binary', syntax, {
          left: this.read(first),
          operator: this.operator(second),
          right: this.read(last),
        });
      case 'TernaryExpression':
      case 'ConditionalExpression':
        return this.make('choice', syntax, {
          test: this.read(first),
          then: this.read(third),
          otherwise: this.read(last),
        });
      case 'UnaryExpression':
      case 'UpdateExpression':
      case 'PostfixExpression':
        return this.unary(syntax, first, last);
      case 'AssignmentExpression':
        return this.make('assign', syntax, {
          target: this.read(first),
          operator: this.text(second),
          value: this.read(last),
          role: 'plain',
        });
      case 'IfStatement': {
        const otherwise = after(children, 'else');
        const [test, then] = [this.read(second), this.body(third ?? last)];
        return this.make('if', syntax, { test, then, otherwise: otherwise && this.body(otherwise) });
      }
      case 'WhileStatement':
        return this.make('loop', syntax, { style: 'while', test: this.read(second), body: this.body(last) });
      case 'DoStatement':
        return this.make('loop', syntax, {
          style: 'do',
          body: this.body(second ?? last),
          test: this.read(children[3]),
        });
      case 'ForStatement':
        return this.counted(syntax, last);
      case 'SwitchStatement':
      case 'SwitchExpression':
        return this.switch(syntax, second, childrenOf(last));
      default:
        return syntax.name in JUMPS ? this.jump(syntax, second) : undefined;
    }
  }

  private jump(syntax: SyntaxNode, operand: SyntaxNode | undefined): Node {
    const isLabelled = operand?.name === 'Label';
    const value = isLabelled || operand?.name === ';' ? undefined : this.readIf(operand);
    const yielded = syntax.getChild('Star') ? this.read(syntax.lastChild) : value;
    return this.make('jump', syntax, { word: JUMPS[syntax.name as keyof typeof JUMPS], value: yielded, isLabelled });
  }

  private unary(syntax: SyntaxNode, first: SyntaxNode | undefined, last: SyntaxNode): Node {
    const isPostfix = last.name.endsWith('Op');
    const operator = this.operator(isPostfix ? last : first);
    const operand = this.read(isPostfix ? first : last);
    if (operator === '++' || operator === '--')
      return this.make('assign', syntax, { target: operand, operator: operator === '++' ? '+=' : '-=', role: 'plain' });
    // TypeScript's `x!`.
    return isPostfix ? operand : this.make('unary', syntax, { operator, operand });
  }

  private counted(syntax: SyntaxNode, body: SyntaxNode): Node {
    const clauses: SyntaxNode[][] = [[]];
    for (const part of childrenOf(syntax.getChild('ForSpec')).slice(1, -1)) {
      if (part.name !== ';' && part.name !== ',') clauses.at(-1)?.push(part);
      if (part.name === ';' || part.name.endsWith('Declaration')) clauses.push([]);
    }
    const [start = [], [test] = [], step = []] = clauses;
    return this.make('loop', syntax, {
      style: 'counted',
      start: start[0] && this.block(start[0], start),
      test: this.readIf(test),
      step: step[0] && this.block(step[0], step),
      body: this.body(body),
    });
  }

  private switch(syntax: SyntaxNode, subject: SyntaxNode | undefined, parts: SyntaxNode[]): Node {
    const runs: { label: SyntaxNode; body: SyntaxNode[] }[] = [];
    for (const part of parts) {
      if (part.name === 'SwitchRule') runs.push({ label: part, body: childrenOf(part).slice(-1) });
      else if (part.name.endsWith('Label')) runs.push({ label: part, body: [] });
      else runs.at(-1)?.body.push(part);
    }
    // In a switch that gives a value, an expression is that value and no statement.
    const caseOf = ({ label, body }: (typeof runs)[number]): Of<'block'> =>
      syntax.name === 'SwitchExpression' && label.name === 'SwitchRule'
        ? this.make('block', label, { statements: this.readAll(body) })
        : this.block(label, body);
    return this.make('switch', syntax, {
      subject: this.read(subject),
      cases: runs.map(caseOf),
      fallsThrough: runs.every(({ label }) => label.name !== 'SwitchRule'),
    });
  }
}
