import type { SyntaxNode } from '@lezer/common';
import { after, childrenOf, itemsOf, split } from '../../code-rules/syntax/nodes.js';
import { BracesBuilder } from './braces.js';
import type { Node, Of } from './node.js';

const PATTERNS = /^(VariableDefinition|VariableName|ArrayPattern|ObjectPattern)$/;
const KEYS = /^(Private)?PropertyDefinition$/;
const TYPES = /^(Type(Annotation|ArgList|ParamList|AliasDeclaration)|(Interface|Ambient)Declaration)$/;

export class JavaScriptBuilder extends BracesBuilder {
  protected override convert(syntax: SyntaxNode, children: SyntaxNode[]): Node | undefined {
    const [first, second] = children;
    const last = children.at(-1) ?? syntax;
    switch (syntax.name) {
      case 'VariableName':
      case 'VariableDefinition':
        return this.text(syntax) === 'undefined' ? this.make('literal', syntax, { type: 'null' }) : this.name(syntax);
      case 'Number':
        return this.number(syntax);
      case 'String':
      case 'TemplateString':
        if (syntax.getChild('Interpolation'))
          return this.make('unary', syntax, { operator: 'format', operand: this.other(syntax, children) });
        return this.make('literal', syntax, { type: 'string' });
      case 'ArrayExpression':
      case 'ArrayPattern':
        return this.make('collection', syntax, { type: 'list', items: this.items(syntax) });
      case 'ObjectExpression':
      case 'ObjectPattern':
        return this.make('collection', syntax, { type: 'object', items: this.readAll(children) });
      case 'Property':
      case 'PropertyDeclaration':
      case 'MethodDeclaration':
        return this.property(syntax, children);
      case 'PatternProperty':
        return this.read(children.find(({ name }) => PATTERNS.test(name)));
      case 'MemberExpression':
        if (last.name === ']')
          return this.make('index', syntax, { of: this.read(first), key: this.read(after(children, '[')) });
        // The parser's mends add `.$` to a target that the grammar refuses.
        if (this.text(last) === '$') return this.read(first);
        return this.make('member', syntax, { of: this.read(first), name: this.text(last) });
      case 'CallExpression':
        return this.call(syntax, first ?? syntax, false);
      case 'NewExpression':
        return this.call(syntax, second ?? syntax, true);
      case 'BinaryExpression':
        return /^(as|satisfies)$/.test(second?.name ?? '') ? this.read(first) : super.convert(syntax, children);
      case 'SequenceExpression':
        return this.other(syntax, children);
      case 'ForStatement':
        return this.each(syntax, last) ?? super.convert(syntax, children);
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunction':
        return this.function(syntax, this.text(syntax.getChild('VariableDefinition')));
      case 'ClassDeclaration':
      case 'ClassExpression':
        return this.make('class', syntax, {
          name: this.text(syntax.getChild('VariableDefinition')),
          bases: syntax.getChild('extends') ? [this.text(after(children, 'extends'))] : [],
          marks: [],
          members: this.readAll(childrenOf(last)),
        });
      default:
        return TYPES.test(syntax.name) ? this.other(syntax, []) : super.convert(syntax, children);
    }
  }

  protected declarations(syntax: SyntaxNode): Node[] | undefined {
    const declaration = syntax.name === 'ExportDeclaration' ? syntax.getChild('VariableDeclaration') : syntax;
    if (declaration?.name !== 'VariableDeclaration') return undefined;
    return split(childrenOf(declaration), ',').map((item) => this.variable(item, syntax, 'declaration'));
  }

  private other(syntax: SyntaxNode, children: SyntaxNode[]): Node {
    return this.make('other', syntax, { parts: this.readAll(children) });
  }

  private typeAmong(parts: readonly SyntaxNode[]): string | undefined {
    return this.text(parts.find(({ name }) => name === 'TypeAnnotation')).slice(1) || undefined;
  }

  private variable(item: SyntaxNode[], around: SyntaxNode, role: 'declaration' | 'parameter'): Of<'assign'> {
    const name = item.find((part) => PATTERNS.test(part.name) || KEYS.test(part.name)) ?? around;
    const target = name.name.endsWith('Definition')
      ? this.name(name, this.typeAmong(item))
      : this.read(item.find((part) => PATTERNS.test(part.name)));
    const value = this.readIf(after(item, 'Equals') ?? after(item, ':'));
    return this.make('assign', name, { target, operator: item[0]?.name === 'Spread' ? '...' : '=', value, role });
  }

  private items(list: SyntaxNode | null): Node[] {
    return itemsOf(list).map(([first, second]) =>
      first?.name === 'Spread'
        ? this.make('unary', first, { operator: '...', operand: this.read(second) })
        : this.read(first),
    );
  }

  private property(syntax: SyntaxNode, children: SyntaxNode[]): Node {
    const key = children.find(({ name }) => KEYS.test(name));
    if (syntax.getChild('ParamList')) return this.function(syntax, this.text(key));
    if (children[0]?.name === 'Spread')
      return this.make('unary', syntax, { operator: '...', operand: this.read(children[1]) });
    if (!key) return this.other(syntax, children);
    const isShorthand = syntax.name === 'Property' && children.length === 1;
    return isShorthand ? this.name(key) : this.variable(children, syntax, 'declaration');
  }

  private call(syntax: SyntaxNode, whole: SyntaxNode, isNew: boolean): Node {
    const named = whole.name === 'InstantiationExpression' ? (whole.firstChild ?? whole) : whole;
    const callee = this.read(named);
    const args = this.items(syntax.getChild('ArgList'));
    const creates = isNew ? this.text(whole) : undefined;
    if (callee.kind === 'member')
      return this.make('call', syntax, { on: callee.of, name: callee.name, args, end: named.to, creates });
    return this.make('call', syntax, {
      callee,
      name: callee.kind === 'name' ? callee.name : '',
      args,
      end: named.to,
      creates,
    });
  }

  private each(syntax: SyntaxNode, body: SyntaxNode): Node | undefined {
    const spec = syntax.getChild('ForOfSpec') ?? syntax.getChild('ForInSpec');
    if (!spec) return undefined;
    const parts = childrenOf(spec);
    return this.make('loop', syntax, {
      style: spec.name === 'ForOfSpec' ? 'each' : 'keys',
      target: this.read(parts.at(-4)),
      items: this.read(parts.at(-2)),
      body: this.body(body),
    });
  }

  private function(syntax: SyntaxNode, name: string): Node {
    const children = childrenOf(syntax);
    const body = syntax.name === 'ArrowFunction' ? children.at(-1) : syntax.getChild('Block');
    if (!body) return this.other(syntax, []);
    const marks = children.map((child) => child.name).filter((word) => /^(get|set|async|Star)$/.test(word));
    return this.make('function', syntax, {
      name,
      parameters: itemsOf(syntax.getChild('ParamList')).map((item) => this.variable(item, syntax, 'parameter')),
      body: this.functionBody(body),
      returns: this.typeAmong(children),
      marks: name === 'constructor' ? [name] : marks,
    });
  }
}
