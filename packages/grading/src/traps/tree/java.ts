import type { SyntaxNode } from '@lezer/common';
import { after, childrenOf, itemsOf } from '../../code-rules/syntax/nodes.js';
import { BracesBuilder } from './braces.js';
import type { Node, Of } from './node.js';

const TYPES = /^(TypeName|ScopedTypeName|GenericType|ArrayType|PrimitiveType|void)$/;

export class JavaBuilder extends BracesBuilder {
  protected override convert(syntax: SyntaxNode, children: SyntaxNode[]): Node | undefined {
    const [first, , third] = children;
    const last = children.at(-1) ?? syntax;
    switch (syntax.name) {
      case 'Identifier':
      case 'Definition':
        return this.name(syntax);
      case 'IntegerLiteral':
      case 'FloatingPointLiteral':
        return this.number(syntax);
      case 'StringLiteral':
      case 'TextBlock':
        return this.make('literal', syntax, { type: 'string' });
      case 'CharacterLiteral':
        return this.make('literal', syntax, { type: 'char' });
      case 'FieldAccess':
        return this.make('member', syntax, { of: this.read(first), name: this.text(last) });
      case 'ArrayAccess':
        return this.make('index', syntax, { of: this.read(first), key: this.read(third) });
      case 'CastExpression':
        return this.make('unary', syntax, { operator: `(${this.typeIn(syntax)})`, operand: this.read(last) });
      case 'ArrayInitializer':
        return this.make('collection', syntax, { type: 'array', items: this.readAll(children) });
      case 'ArrayCreationExpression': {
        const declared = `${this.typeIn(syntax)}${'[]'.repeat(syntax.getChildren('Dimension').length)}`;
        const items = this.readAll(childrenOf(syntax.getChild('ArrayInitializer')));
        return this.make('collection', syntax, { type: 'array', items, declared });
      }
      case 'MethodInvocation':
      case 'ObjectCreationExpression':
        return this.call(syntax, first);
      case 'EnhancedForStatement': {
        const spec = syntax.getChild('ForSpec') ?? syntax;
        const target = this.name(spec.getChild('Definition') ?? spec, this.typeIn(spec));
        const items = this.read(after(childrenOf(spec), ':'));
        return this.make('loop', syntax, { style: 'each', target, items, body: this.body(last) });
      }
      case 'MethodDeclaration':
      case 'ConstructorDeclaration':
      case 'CompactConstructorDeclaration':
      case 'LambdaExpression':
        return this.function(syntax, first, last);
      default:
        if (/^(Class|Record|Enum|Interface)Declaration$/.test(syntax.name)) return this.class(syntax, last);
        if (syntax.name === 'ClassBody') return this.body(syntax);
        return super.convert(syntax, children);
    }
  }

  protected declarations(syntax: SyntaxNode): Node[] | undefined {
    if (syntax.name === 'EnumBodyDeclarations') return childrenOf(syntax).flatMap((part) => this.statements(part));
    const declarators = syntax.getChildren('VariableDeclarator');
    if (declarators.length === 0) return undefined;
    return declarators.map((declarator) => {
      const type = this.typeIn(syntax)?.concat('[]'.repeat(declarator.getChildren('Dimension').length));
      const target = this.name(declarator.getChild('Definition') ?? declarator, type);
      const value = this.readIf(after(childrenOf(declarator), 'AssignOp'));
      return this.make('assign', declarator, { target, operator: '=', value, role: 'declaration' });
    });
  }

  private typeIn(syntax: SyntaxNode): string | undefined {
    return this.text(childrenOf(syntax).find(({ name }) => TYPES.test(name))) || undefined;
  }

  private call(syntax: SyntaxNode, first: SyntaxNode | undefined): Node {
    const args = itemsOf(syntax.getChild('ArgumentList')).map(([argument]) => this.read(argument));
    const method = syntax.getChild('MethodName');
    if (method) {
      const on = first?.name === 'MethodName' ? undefined : this.read(first);
      return this.make('call', syntax, { on, name: this.text(method), args, end: method.to });
    }
    const creates = this.typeIn(syntax) ?? '';
    const name = creates.replace(/<.*/s, '').replace(/.*\./, '');
    const call = this.make('call', syntax, { name, args, end: syntax.to, creates });
    const body = syntax.getChild('ClassBody');
    return body ? this.make('other', syntax, { parts: [call, this.body(body)] }) : call;
  }

  private parameter(syntax: SyntaxNode): Of<'assign'> {
    const name = (syntax.getChild('VariableDeclarator') ?? syntax).getChild('Definition') ?? syntax;
    const isArray = syntax.name === 'SpreadParameter' || syntax.getChild('Dimension') !== null;
    const target = this.name(name, this.typeIn(syntax)?.concat(isArray ? '[]' : ''));
    return this.make('assign', syntax, { target, operator: '=', role: 'parameter' });
  }

  private function(syntax: SyntaxNode, first: SyntaxNode | undefined, body: SyntaxNode): Node {
    const isLambda = syntax.name === 'LambdaExpression';
    const list = isLambda ? first : syntax.getChild('FormalParameters');
    const parameters = list?.name === 'Definition' ? [list] : itemsOf(list).flat();
    return this.make('function', syntax, {
      name: isLambda ? '' : this.text(syntax.getChild('Definition')),
      parameters: parameters.map((parameter) => this.parameter(parameter)),
      body: this.functionBody(body),
      returns: isLambda ? undefined : this.typeIn(syntax),
      marks: syntax.name.includes('Constructor') ? ['constructor'] : body.name === ';' ? ['abstract'] : [],
    });
  }

  private class(syntax: SyntaxNode, body: SyntaxNode): Node {
    const components = syntax.getChild('RecordHeader')?.getChildren('RecordComponent') ?? [];
    const base = syntax.getChild('Superclass');
    return this.make('class', syntax, {
      name: this.text(syntax.getChild('Definition')),
      bases: base ? [this.typeIn(base) ?? ''] : [],
      marks: syntax.name === 'ClassDeclaration' ? [] : [syntax.name.replace('Declaration', '').toLowerCase()],
      members: [
        ...components.map((part) => this.parameter(part)),
        ...childrenOf(body).flatMap((part) => this.statements(part)),
      ],
    });
  }
}
