import type { SyntaxNode } from '@lezer/common';
import {
  definitionOf,
  enclosing,
  hasMembers,
  instanceOf,
  memberOf,
  NOTHING,
  OutlineReader,
  ownerOf,
  UNKNOWN,
  type Expression,
  type Role,
  type Scope,
} from '../outline.js';
import { after, childrenOf, itemsOf, split } from '../syntax/nodes.js';

const BLOCKS = /^(Block|ForStatement|SwitchBody)$/;
const PATTERNS = /^(VariableDefinition|ArrayPattern|ObjectPattern)$/;
const KEYS = /^((Private)?Property(Definition|Name)|String|Number)$/;
const TYPES = /^(Type(Annotation|Predicate|ArgList|ParamList)|AmbientDeclaration)$/;
const CALLED_BY_LANGUAGE = /^(toString|valueOf|toJSON|next|)$/;

export class JavaScriptReader extends OutlineReader {
  private readonly exported = (this.module.exports = this.open('block', this.parsed.top, undefined));

  protected read(node: SyntaxNode | null | undefined, scope: Scope, role: Role = 'value'): Expression {
    if (!node || node.type.is('Type') || TYPES.test(node.name)) return UNKNOWN;
    const children = childrenOf(node);
    switch (node.name) {
      case 'VariableName':
      case 'this':
        if (this.text(node) === 'undefined') return NOTHING;
        return this.use({ kind: 'name', name: this.text(node), scope }, role, node, scope);
      case 'super':
        return this.use({ kind: 'name', name: 'super', scope }, 'held', node, scope);
      case 'null':
        return NOTHING;
      case 'String':
      case 'TemplateString':
        if (node.getChild('Interpolation')) return this.readAll(children, scope, 'String');
        return { kind: 'text', text: this.text(node).slice(1, -1), file: scope.file };
      case 'ArrayExpression':
        return this.readAll(children, scope, 'Array');
      case 'MemberExpression':
        return this.readMember(node, children, scope, role);
      case 'CallExpression':
      case 'NewExpression':
      case 'TaggedTemplateExpression':
      case 'DynamicImport':
        return this.readCall(node, children, scope, role);
      case 'ParenthesizedExpression':
      case 'AwaitExpression':
        return this.read(children[1], scope, role);
      case 'InstantiationExpression':
      case 'PostfixExpression':
        return this.read(children[0], scope, role);
      case 'BinaryExpression':
        if (/^(as|satisfies)$/.test(children[1]?.name ?? '')) return this.read(children[0], scope, role);
        return this.readAll(children, scope);
      case 'AssignmentExpression':
        return this.readAssignment(children, scope);
      case 'ArrowFunction':
      case 'FunctionExpression':
      case 'ClassExpression':
        return this.use(this.readDefinition(node, this.open('block', node, scope)), role, node, scope);
      case 'FunctionDeclaration':
      case 'ClassDeclaration':
        return this.readDefinition(node, scope);
      case 'ObjectExpression': {
        const inner = this.open('object', node, scope);
        for (const property of node.getChildren('Property')) this.readProperty(property, inner);
        return this.use(definitionOf(inner), role, node, scope);
      }
      default:
        if (this.readStatement(node, children, scope)) return UNKNOWN;
        return this.readAll(children, BLOCKS.test(node.name) ? this.open('block', node, scope) : scope);
    }
  }

  /** False for a node that binds no name. */
  private readStatement(node: SyntaxNode, children: SyntaxNode[], scope: Scope): boolean {
    switch (node.name) {
      case 'ImportDeclaration':
        this.readImport(node, children);
        return true;
      case 'ExportDeclaration':
        this.readExport(node, children, scope);
        return true;
      case 'VariableDeclaration':
        for (const item of split(children, ','))
          this.readVariable(item, scope, node.getChild('var') ? ownerOf(scope) : scope, NOTHING);
        return true;
      case 'ForOfSpec':
      case 'ForInSpec':
      case 'CatchClause': {
        const inner = node.name === 'CatchClause' ? this.open('block', node, scope) : scope;
        const of = this.readAll(
          children.filter(({ name }) => !PATTERNS.test(name)),
          inner,
        );
        const target = children.find(({ name }) => PATTERNS.test(name));
        this.store(target, { kind: 'item', of, byName: false }, inner, inner);
        return true;
      }
      case 'TypeAliasDeclaration':
      case 'InterfaceDeclaration':
        return true;
      case 'EnumDeclaration':
      case 'NamespaceDeclaration':
        this.bind(
          scope,
          this.text(node.getChild('TypeDefinition') ?? node.getChild('VariableDefinition')),
          UNKNOWN,
          node,
        );
        this.readNamespace(node, scope);
        return true;
      default:
        return false;
    }
  }

  /** Its functions are then found by name, as members of something unknown. */
  private readNamespace(node: SyntaxNode, scope: Scope): void {
    const inner = this.open('block', node, scope);
    this.readAll(childrenOf(node.lastChild), inner);
    for (const name of inner.bindings.keys()) this.bind(this.patches, name, { kind: 'name', name, scope: inner }, node);
  }

  private moduleIn(node: SyntaxNode): Expression | undefined {
    const source = node.getChild('String');
    return source ? { kind: 'module', specifier: this.text(source).slice(1, -1), from: this.module } : undefined;
  }

  private readImport(node: SyntaxNode, children: SyntaxNode[]): void {
    const from = this.moduleIn(node) ?? UNKNOWN;
    const items = itemsOf(node.getChild('ImportGroup'));
    const whole = node.getChildren('VariableDefinition');
    const isType = (item: SyntaxNode[]): boolean => children[1]?.name === 'type' || item[0]?.name === 'type';
    const onlyTypes = isType([]) || (whole.length === 0 && items.length > 0 && items.every(isType));
    if (!onlyTypes) this.use(from, 'import', node, this.module);
    for (const name of whole) {
      const value = name.prevSibling?.name === 'as' ? from : memberOf(from, 'default');
      this.bind(this.module, this.text(name), onlyTypes ? UNKNOWN : value, name);
    }
    for (const item of items) {
      const name = item.at(-1) ?? node;
      const value = isType(item) ? UNKNOWN : this.use(memberOf(from, this.keyOf(item[0])), 'import', name, this.module);
      this.bind(this.module, this.text(name), value, name);
    }
  }

  private readExport(node: SyntaxNode, children: SyntaxNode[], scope: Scope): void {
    const [, second, third] = children;
    if (!second || second.name === 'type') return;
    const from = node.getChild('from') && this.moduleIn(node);
    if (from) this.use(from, 'import', node, scope);
    if (second.name === 'default' || second.name === 'Equals') {
      this.exportWhole(this.read(third, scope, 'held'), node);
    } else if (second.name === 'ExportGroup') {
      for (const item of itemsOf(second)) {
        const [name, at] = [this.keyOf(item[0]), item[0] ?? node];
        const value = from
          ? this.use(memberOf(from, name), 'import', at, scope)
          : { kind: 'name' as const, name, scope };
        this.bind(this.exported, this.keyOf(item.at(-1)), value, at);
      }
    } else if (from) {
      const alias = after(children, 'as');
      if (alias) this.bind(this.exported, this.keyOf(alias), from, alias);
      else this.exported.inherits.push(from);
    } else {
      this.read(second, scope);
      for (const name of scope === this.module ? this.namesDeclaredBy(second) : [])
        this.bind(this.exported, this.text(name), { kind: 'name', name: this.text(name), scope }, name);
    }
  }

  private namesDeclaredBy(node: SyntaxNode): SyntaxNode[] {
    return childrenOf(node).flatMap((child) => {
      if (/^(Variable|Type)Definition$/.test(child.name)) return [child];
      return child.name.includes('Pattern') ? this.namesDeclaredBy(child) : [];
    });
  }

  private exportWhole(value: Expression, node: SyntaxNode): void {
    this.bind(this.exported, 'default', value, node);
    this.exported.inherits.push(value);
  }

  private keyOf(node: SyntaxNode | undefined): string {
    return node?.name === 'String' ? this.text(node).slice(1, -1) : this.text(node);
  }

  private readDefinition(node: SyntaxNode, scope: Scope): Expression {
    const name = node.getChild('VariableDefinition');
    const isClass = node.name.startsWith('Class');
    // The signature of an overload.
    if (node.name === 'FunctionDeclaration' && !node.getChild('Block')) return UNKNOWN;
    const inner = this.open(isClass ? 'class' : 'function', name ?? node, scope, this.text(name));
    if (name) this.bind(scope, inner.name, definitionOf(inner), name);
    if (isClass) {
      const base = after(childrenOf(node), 'extends');
      if (base) inner.inherits.push(this.read(base, scope, 'held'));
      for (const member of childrenOf(node.getChild('ClassBody'))) this.readProperty(member, inner);
    } else {
      if (node.name !== 'ArrowFunction') this.bind(inner, 'this', UNKNOWN, node);
      this.readFunction(node, inner);
    }
    return definitionOf(inner);
  }

  private readFunction(node: SyntaxNode, inner: Scope): void {
    inner.returns = this.declaredBy(node.getChild('TypeAnnotation'), inner);
    for (const item of itemsOf(node.getChild('ParamList'))) {
      this.readVariable(item, inner, inner, UNKNOWN);
      const name = item.find((part) => part.name === 'VariableDefinition');
      const holder = enclosing(inner, hasMembers);
      if (name && holder && item.some((part) => part.name === 'Privacy' || part.name === 'readonly'))
        this.bind(holder, this.text(name), { kind: 'name', name: this.text(name), scope: inner }, name);
    }
    this.read(childrenOf(node).at(-1), inner);
  }

  /** A member of a class or of an object. */
  private readProperty(node: SyntaxNode, holder: Scope): void {
    const children = childrenOf(node);
    const computed = after(children, '[');
    const key = computed ? undefined : children.find(({ name }) => KEYS.test(name));
    const name = this.keyOf(key);
    const isMethod = node.getChild('ParamList') !== null;
    if (isMethod && !node.getChild('Block')) return;
    this.read(computed, holder);
    const inner = this.open(isMethod ? 'function' : 'block', key ?? node, holder, name);
    if (isMethod || holder.kind === 'class') {
      this.bind(inner, 'this', instanceOf(definitionOf(holder)), node);
      this.bind(inner, 'super', { kind: 'super', of: holder }, node);
    }
    if (isMethod) {
      inner.isImplicit = CALLED_BY_LANGUAGE.test(name);
      this.readFunction(node, inner);
      this.bind(holder, name, definitionOf(inner), key ?? node);
    } else if (children[0]?.name === 'Spread') holder.inherits.push(this.read(children[1], inner, 'held'));
    else if (!key && !computed) this.readAll(children, inner);
    else {
      const source = after(children, ':') ?? after(children, 'Equals');
      let value = source ? this.read(source, inner, 'held') : NOTHING;
      if (!source && holder.kind === 'object')
        value = this.use({ kind: 'name', name, scope: inner }, 'held', node, inner);
      this.bind(holder, name, value, key ?? node, this.declaredBy(node.getChild('TypeAnnotation'), inner));
    }
  }

  private declaredBy(annotation: SyntaxNode | null | undefined, scope: Scope): Expression | undefined {
    const typeOf = (node: SyntaxNode | undefined): Expression => {
      const children = childrenOf(node);
      switch (node?.name) {
        case 'ArrayType':
        case 'TupleType':
          return { kind: 'library', path: ['Array'] };
        case 'ReadonlyType':
          return typeOf(children[1]);
        case 'ParameterizedType':
          return typeOf(children[0]);
        case 'UnionType': {
          const options = children.filter((child) => !/^(\||null|undefined)$/.test(this.text(child)));
          return options.length === 1 ? typeOf(options[0]) : UNKNOWN;
        }
        case 'TypeName':
          return { kind: 'name', name: this.text(node).replace(/^string$/, 'String'), scope };
        default:
          return UNKNOWN;
      }
    };
    return annotation ? instanceOf(typeOf(childrenOf(annotation).at(-1))) : undefined;
  }

  /** Reads `PATTERN: TYPE = VALUE`, where the variable may also be `given` from elsewhere. */
  private readVariable(item: SyntaxNode[], scope: Scope, holder: Scope, given: Expression): void {
    const source = after(item, 'Equals');
    const value: Expression = source ? { kind: 'either', options: [this.read(source, scope, 'held'), given] } : given;
    const declared = this.declaredBy(
      item.find(({ name }) => name === 'TypeAnnotation'),
      scope,
    );
    this.store(
      item.find(({ name }) => PATTERNS.test(name)),
      value,
      scope,
      holder,
      declared,
    );
  }

  /** Without a `holder`, the variables are declared elsewhere. */
  private store(
    target: SyntaxNode | undefined,
    value: Expression,
    scope: Scope,
    holder?: Scope,
    declared?: Expression,
  ): void {
    if (target?.name === 'VariableDefinition' || target?.name === 'VariableName') {
      if (holder) this.bind(holder, this.text(target), value, target, declared);
      else this.assign(scope, this.text(target), value, target);
      return;
    }
    const isObject = target?.name === 'ObjectPattern';
    for (const item of isObject ? target.getChildren('PatternProperty').map(childrenOf) : itemsOf(target)) {
      const [first] = item;
      let part: Expression = first?.name === 'Spread' ? value : { kind: 'item', of: value, byName: isObject };
      if (isObject && first && (KEYS.test(first.name) || PATTERNS.test(first.name)))
        part = this.use(memberOf(value, this.keyOf(first)), 'held', first, scope);
      this.read(after(item, 'Equals'), scope);
      this.store(
        item.find(({ name }) => PATTERNS.test(name)),
        part,
        scope,
        holder,
      );
    }
  }

  private readAssignment([target, operator, source]: SyntaxNode[], scope: Scope): Expression {
    if (!target || !/^(\?\?|\|\|)?=$/.test(this.text(operator))) {
      return { kind: 'made', parts: [this.read(target, scope, 'held'), this.read(source, scope)] };
    }
    const value = this.read(source, scope, 'held');
    const [of, , name] = childrenOf(target);
    if (target.name !== 'MemberExpression') this.store(target, value, scope);
    else if (this.text(target) === 'module.exports') this.exportWhole(value, target);
    else if (target.getChild('[')) {
      this.read(target, scope, 'held');
      this.use(value, 'value', target, scope);
    } else {
      this.read(of, scope, 'held');
      this.bind(this.holderOf(of, scope), this.text(name), value, target);
    }
    return value;
  }

  /** Where a member that is assigned to this object belongs. */
  private holderOf(object: SyntaxNode | undefined, scope: Scope): Scope {
    if (/^(module\.)?exports$/.test(this.text(object))) return this.exported;
    const method = object?.name === 'this' ? enclosing(scope, ({ bindings }) => bindings.has('this')) : undefined;
    return method?.parent && hasMembers(method.parent) ? method.parent : this.patches;
  }

  private readMember(node: SyntaxNode, children: SyntaxNode[], scope: Scope, role: Role): Expression {
    const last = children.at(-1) ?? node;
    const key = last.name === ']' ? this.read(after(children, '['), scope) : undefined;
    const name = key?.kind === 'text' ? key.text : this.text(last);
    const of = this.read(children[0], scope, 'held');
    // `f.call(...)` is a call of `f`, unless the object has a method of that name. Both are noted.
    if (role === 'call' && /^(call|apply|bind)$/.test(name))
      this.use(of, of.kind === 'member' ? 'call' : 'value', node, scope);
    if (key && key.kind !== 'text') return this.use({ kind: 'item', of, byName: true }, role, node, scope);
    return this.use(memberOf(of, name), role === 'held' ? 'value' : role, last, scope);
  }

  private readCall(node: SyntaxNode, children: SyntaxNode[], scope: Scope, role: Role): Expression {
    const isNew = node.name === 'NewExpression';
    const isImport = node.name === 'DynamicImport';
    const target = children[isNew ? 1 : 0];
    let callee = isImport
      ? this.use({ kind: 'library', path: ['import'] }, 'call', node, scope)
      : this.read(target, scope, 'call');
    if (target?.name === 'super') callee = this.use(memberOf(callee, 'constructor'), 'call', node, scope);
    const given = isImport ? children.slice(2, 3) : itemsOf(node.getChild('ArgList')).map((item) => item.at(-1));
    const args = given.map((argument) => this.read(argument, scope));
    if (node.name === 'TaggedTemplateExpression') this.read(children[1], scope);
    if (isNew) return instanceOf(callee, true);
    return this.use({ kind: 'call', callee, args }, role === 'call' ? role : 'held', node, scope);
  }
}
