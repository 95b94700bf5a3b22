import type { SyntaxNode } from '@lezer/common';
import {
  definitionOf,
  enclosing,
  hasMembers,
  instanceOf,
  memberOf,
  NOTHING,
  OutlineReader,
  UNKNOWN,
  type Expression,
  type Role,
  type Scope,
} from '../outline.js';
import { after, childrenOf, itemsOf } from '../syntax/nodes.js';

export const JAVA_CONSTRUCTOR = 'new()';

const TYPES = /^(TypeName|ScopedTypeName|GenericType|ArrayType|PrimitiveType|AnnotatedType|void)$/;
const CLASSES = /^(Class|Record|Interface|Enum)Declaration$/;
const BLOCKS = /^(Block|SwitchBlock|SwitchRule|CatchClause|(Enhanced)?ForStatement|TryWithResourcesStatement)$/;
const CALLED_BY_LIBRARY = /^(toString|equals|hashCode|compareTo|compare|iterator|hasNext|next|run|call|compute|close)$/;

export class JavaReader extends OutlineReader {
  protected override isVisible(): boolean {
    return true;
  }

  protected read(node: SyntaxNode | null | undefined, scope: Scope, role: Role = 'value'): Expression {
    if (!node) return UNKNOWN;
    const children = childrenOf(node);
    switch (node.name) {
      case 'Identifier':
      case 'TypeName':
        return this.use({ kind: 'name', name: this.text(node), scope }, role, node, scope);
      case 'FieldAccess':
      case 'ScopedTypeName':
      case 'ScopedIdentifier':
        return this.readField(children, scope);
      case 'GenericType':
        this.readAll(children.slice(1), scope);
        return this.read(children[0], scope);
      case 'this':
      case 'super': {
        const holder = enclosing(scope, hasMembers);
        if (!holder) return UNKNOWN;
        return node.name === 'this' ? instanceOf(definitionOf(holder)) : { kind: 'super', of: holder };
      }
      case 'null':
        return NOTHING;
      case 'StringLiteral':
        return { kind: 'made', parts: [], type: 'String' };
      case 'ParenthesizedExpression':
        return this.read(children[1], scope, role);
      case 'CastExpression': {
        const [type, value] = [this.read(children[1], scope), this.read(children.at(-1), scope)];
        return { kind: 'either', options: [instanceOf(type), ...(value.kind === 'definition' ? [value] : [])] };
      }
      case 'MethodInvocation':
      case 'MethodReference':
        return this.readCall(node, children, scope);
      case 'ObjectCreationExpression':
        return this.readCreation(node, children, scope);
      case 'LambdaExpression':
        return this.use(definitionOf(this.readLambda(node, children, scope)), role, node, scope);
      case 'AssignmentExpression':
        return this.readAssignment(children, scope);
      default:
        if (this.readDeclaration(node, children, scope)) return UNKNOWN;
        return this.readAll(children, BLOCKS.test(node.name) ? this.open('block', node, scope) : scope);
    }
  }

  /** False for a node that is none. */
  private readDeclaration(node: SyntaxNode, children: SyntaxNode[], scope: Scope): boolean {
    if (CLASSES.test(node.name)) this.readClass(node, children, scope);
    else if (/^(Method|(Compact)?Constructor)Declaration$/.test(node.name)) this.readMethod(node, children, scope);
    else if (node.name === 'ImportDeclaration') this.readImport(node);
    else if (node.name === 'PackageDeclaration') this.module.packageName = this.pathIn(node).join('.');
    else if (node.name === 'EnumConstant') this.readConstant(node, scope);
    else if (node.name === 'ExplicitConstructorInvocation') this.readChaining(node, scope);
    else if (node.getChild('Definition') || node.getChild('VariableDeclarator'))
      this.readVariables(node, children, scope);
    else return false;
    return true;
  }

  private pathIn(node: SyntaxNode): string[] {
    return childrenOf(node).flatMap((child) => {
      if (child.name === 'ScopedIdentifier') return this.pathIn(child);
      return child.name === 'Identifier' ? [this.text(child)] : [];
    });
  }

  private readImport(node: SyntaxNode): void {
    const path = this.pathIn(node);
    if (node.getChild('module')) {
      this.module.inherits.push({ kind: 'library', path: ['java', 'util'] });
      return;
    }
    const root: Expression = { kind: 'library', path: [] };
    const imported = this.use(memberOf(root, ...path), 'import', node, this.module);
    const name = path.at(-1) ?? '';
    if (node.getChild('Asterisk')) this.module.inherits.push(imported);
    else this.bind(this.module, name, imported, node);
    if (node.getChild('static') && !node.getChild('Asterisk')) {
      const method = memberOf(root, ...path.slice(0, -1), `${name}()`);
      this.bind(this.module, `${name}()`, this.use(method, 'import', node, this.module), node);
    }
  }

  private readClass(node: SyntaxNode, children: SyntaxNode[], scope: Scope): void {
    const name = node.getChild('Definition');
    const inner = this.open('class', name ?? node, scope, this.text(name));
    this.bind(scope, inner.name, definitionOf(inner), node);
    for (const child of children) {
      if (/^(Superclass|SuperInterfaces|ExtendsInterfaces)$/.test(child.name)) {
        const types = childrenOf(child.getChild('InterfaceTypeList') ?? child).filter((type) => TYPES.test(type.name));
        inner.inherits.push(...types.map((type) => this.read(type, scope)));
      } else this.read(child, inner);
    }
    for (const component of node.getChild('RecordHeader')?.getChildren('RecordComponent') ?? []) {
      const field = this.text(component.getChild('Definition'));
      if (inner.bindings.has(`${field}()`)) continue;
      const accessor = this.open('function', component, inner, field);
      accessor.returns = inner.bindings.get(field)?.declared;
      accessor.signature = { types: [], isVariadic: false, isPublic: true, isAbstract: false };
      this.bind(inner, `${field}()`, definitionOf(accessor), component);
    }
  }

  private readConstant(node: SyntaxNode, scope: Scope): void {
    const body = node.getChild('ClassBody');
    const given = this.read(node.getChild('ArgumentList'), scope);
    if (body) this.readAnonymous(body, definitionOf(scope), scope);
    this.bind(scope, this.text(node.getChild('Definition')), given, node, instanceOf(definitionOf(scope)));
  }

  private readAnonymous(body: SyntaxNode, base: Expression, scope: Scope): Scope {
    const inner = this.open('object', body, scope);
    inner.inherits.push(base);
    this.readAll(childrenOf(body), inner);
    return inner;
  }

  private readMethod(node: SyntaxNode, children: SyntaxNode[], scope: Scope): void {
    const name = node.getChild('Definition');
    const inner = this.open('function', name ?? node, scope, this.text(name));
    const parameters = itemsOf(node.getChild('FormalParameters')).flat();
    const modifiers = childrenOf(node.getChild('Modifiers')).map((modifier) => this.text(modifier));
    inner.isImplicit = CALLED_BY_LIBRARY.test(inner.name);
    inner.signature = {
      types: parameters.map((parameter) => this.text(childrenOf(parameter).find((part) => TYPES.test(part.name)))),
      isVariadic: node.name.startsWith('Compact') || parameters.at(-1)?.name === 'SpreadParameter',
      isPublic: modifiers.includes('public'),
      isAbstract: children.at(-1)?.name === ';',
    };
    for (const child of children) {
      const value = this.read(child, inner);
      if (TYPES.test(child.name)) inner.returns = instanceOf(value);
    }
    const key = node.name === 'MethodDeclaration' ? `${inner.name}()` : JAVA_CONSTRUCTOR;
    this.bind(scope, key, definitionOf(inner), name ?? node);
  }

  private readLambda(node: SyntaxNode, children: SyntaxNode[], scope: Scope): Scope {
    const inner = this.open('function', node, scope);
    const [parameters] = children;
    if (parameters?.name === 'Definition') this.bind(inner, this.text(parameters), UNKNOWN, parameters);
    this.readAll(children, inner);
    return inner;
  }

  /** Fields, locals, parameters of all kinds, patterns and loop variables. */
  private readVariables(node: SyntaxNode, children: SyntaxNode[], scope: Scope): void {
    let declared: Expression | undefined;
    for (const child of children) {
      if (TYPES.test(child.name)) {
        const type = this.read(child, scope);
        const isPlain = node.name !== 'SpreadParameter' && this.text(child) !== 'var';
        if (isPlain) declared = instanceOf(type);
      } else if (child.name === 'Definition') {
        this.bind(scope, this.text(child), UNKNOWN, child, declared);
      } else if (child.name === 'VariableDeclarator') {
        const source = after(childrenOf(child), 'AssignOp');
        const value = source || !declared ? this.read(source, scope) : NOTHING;
        const type = child.getChild('Dimension') ? undefined : declared;
        this.bind(scope, this.text(child.getChild('Definition')), value, child, type);
      } else this.read(child, scope);
    }
  }

  private readAssignment([target, , source]: SyntaxNode[], scope: Scope): Expression {
    const [left, value] = [this.read(target, scope, 'held'), this.read(source, scope)];
    if (target && left.kind === 'name') this.assign(scope, left.name, value, target);
    const holder = enclosing(scope, hasMembers);
    if (target && holder && left.kind === 'member' && target.firstChild?.name === 'this')
      this.assign(holder, left.name, value, target);
    return value;
  }

  private readField(children: SyntaxNode[], scope: Scope): Expression {
    const [of, name] = [this.read(children[0], scope), children.at(-1)];
    if (name?.name === 'this') return instanceOf(of);
    return name ? this.use(memberOf(of, this.text(name)), 'held', name, scope) : UNKNOWN;
  }

  private readCall(node: SyntaxNode, children: SyntaxNode[], scope: Scope): Expression {
    const list = node.getChild('ArgumentList');
    const name = node.getChild('MethodName') ?? children.at(-1) ?? node;
    const key = `${this.text(name)}()`;
    let callee: Expression = { kind: 'name', name: key, scope };
    if (children[0]?.name !== 'MethodName') {
      const of = this.read(node.getChild('super') ?? children[0], scope);
      callee = key === JAVA_CONSTRUCTOR ? of : memberOf(of, key);
    }
    this.read(node.getChild('TypeArguments'), scope);
    if (!list) return this.use(this.use(callee, 'call', name, scope), 'value', name, scope);
    const args = itemsOf(list).map(([argument]) => this.read(argument, scope));
    this.use(callee, 'call', name, scope, args.length);
    return this.use({ kind: 'call', callee, args }, 'held', node, scope);
  }

  private readCreation(node: SyntaxNode, children: SyntaxNode[], scope: Scope): Expression {
    if (children[0]?.name !== 'new') this.read(children[0], scope);
    const type = this.read(
      children.find((child) => TYPES.test(child.name)),
      scope,
    );
    const [list, body] = [node.getChild('ArgumentList'), node.getChild('ClassBody')];
    this.read(list, scope);
    this.use(type, 'call', node, scope, itemsOf(list).length);
    if (!body) return instanceOf(type, true);
    return this.use(definitionOf(this.readAnonymous(body, type, scope)), 'value', node, scope);
  }

  private readChaining(node: SyntaxNode, scope: Scope): void {
    const list = node.getChild('ArgumentList');
    const holder = this.read(node.getChild('this') ?? node.getChild('super'), scope);
    this.read(list, scope);
    const of = holder.kind === 'instance' ? holder.of : holder;
    this.use(memberOf(of, JAVA_CONSTRUCTOR), 'call', node, scope, itemsOf(list).length);
  }
}
