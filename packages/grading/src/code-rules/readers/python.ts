import type { SyntaxNode } from '@lezer/common';
import {
  definitionOf,
  enclosing,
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

const LITERAL_TYPES = new Map([
  ['ArrayExpression', 'list'],
  ['ArrayComprehensionExpression', 'list'],
  ['DictionaryExpression', 'dict'],
  ['DictionaryComprehensionExpression', 'dict'],
  ['SetExpression', 'set'],
  ['SetComprehensionExpression', 'set'],
  ['TupleExpression', 'tuple'],
  ['FormatString', 'str'],
]);
const TYPING_ALIASES = new Map(['List', 'Dict', 'Set', 'Tuple', 'Deque'].map((name) => [name, name.toLowerCase()]));

export class PythonReader extends OutlineReader {
  /** The names in `global` and `nonlocal` statements, and where each is to be looked for. */
  private readonly outerNames = new Map<Scope, Map<string, Scope>>();
  /** What each method calls its `self`. */
  private readonly selfNames = new Map<Scope, string>();

  protected read(node: SyntaxNode | null | undefined, scope: Scope, role: Role = 'value'): Expression {
    if (!node) return UNKNOWN;
    const children = childrenOf(node);
    switch (node.name) {
      case 'VariableName':
        return this.use({ kind: 'name', name: this.text(node), scope }, role, node, scope);
      case 'MemberExpression':
        return this.readMember(node, children, scope, role);
      case 'CallExpression':
        return this.readCall(node, children, scope, role);
      case 'String':
        return { kind: 'text', text: this.text(node).replace(/^\w*['"]+|['"]{1,3}$/g, ''), file: scope.file };
      case 'None':
        return NOTHING;
      case 'ParenthesizedExpression':
        return children.length === 3 ? this.read(children[1], scope, role) : this.readAll(children, scope);
      case 'LambdaExpression':
        return this.use(definitionOf(this.readFunction(node, children, scope, [])), role, node, scope);
      case 'NamedExpression':
        return this.readWalrus(children, scope);
      case 'ArgList':
        return { kind: 'made', parts: this.readArguments(node, scope) };
      case 'TypeDef':
      case 'TypeDefinition':
      case 'TypeParamList':
        return UNKNOWN;
      default:
        if (node.name.endsWith('ComprehensionExpression')) return this.readComprehension(node, children, scope);
        if (this.readStatement(node, children, scope)) return UNKNOWN;
        return this.readAll(children, scope, LITERAL_TYPES.get(node.name));
    }
  }

  /** False for a node that binds no name. */
  private readStatement(node: SyntaxNode, children: SyntaxNode[], scope: Scope): boolean {
    switch (node.name) {
      case 'ImportStatement':
        this.readImport(children, scope);
        return true;
      case 'FunctionDefinition':
      case 'ClassDefinition':
        this.readDefinition(node, scope, []);
        return true;
      case 'DecoratedStatement':
        this.readDefinition(children.at(-1) ?? node, scope, node.getChildren('Decorator'));
        return true;
      case 'AssignStatement':
        this.readAssignment(node, children, scope);
        return true;
      case 'ForStatement':
        this.readLoops(children, scope, scope);
        return true;
      case 'ScopeStatement': {
        const names = this.outerNames.get(scope) ?? new Map<string, Scope>();
        const outer = node.getChild('global') ? this.module : (scope.parent ?? this.module);
        for (const name of node.getChildren('VariableName')) names.set(this.text(name), outer);
        this.outerNames.set(scope, names);
        return true;
      }
      case 'WithStatement':
      case 'TryStatement':
      case 'AsPattern':
      case 'CapturePattern':
        children.forEach((child, index) => {
          const isTarget = node.name === 'CapturePattern' || children[index - 1]?.name === 'as';
          if (isTarget) this.store(child, UNKNOWN, scope);
          else this.read(child, scope);
        });
        return true;
      case 'KeywordPattern':
        this.readAll(children.slice(1), scope);
        return true;
      default:
        return false;
    }
  }

  private readImport(children: SyntaxNode[], scope: Scope): void {
    const keyword = children.findIndex(({ name }) => name === 'import');
    const [start] = children;
    if (keyword < 0 || !start) return;
    const source = children
      .slice(1, keyword)
      .map((part) => this.text(part))
      .join('');
    const from = source === '' ? undefined : this.use(this.moduleNamed(source), 'import', start, scope);
    for (const item of split(children.slice(keyword + 1), ',', '(', ')')) {
      const [path = [], [alias] = []] = split(item, 'as');
      const [first] = path;
      const name = path.map((part) => this.text(part)).join('');
      if (!first) continue;
      if (from && name === '*') {
        this.module.inherits.push(from);
        continue;
      }
      const imported = this.use(from ? memberOf(from, name) : this.moduleNamed(name), 'import', first, scope);
      this.store(alias ?? first, from || alias ? imported : this.moduleNamed(this.text(first)), scope);
    }
  }

  private moduleNamed(specifier: string): Expression {
    return { kind: 'module', specifier, from: this.module };
  }

  private readDefinition(node: SyntaxNode, scope: Scope, decorators: SyntaxNode[]): void {
    const name = node.getChild('VariableName');
    if (!name) return;
    const marks = decorators.map((decorator) => {
      this.use(this.dotted(decorator, scope), 'call', decorator, scope);
      this.read(decorator.getChild('ArgList'), scope);
      return this.text(decorator.getChild('VariableName'));
    });
    const isClass = node.name === 'ClassDefinition';
    const defined = isClass
      ? this.readClass(node, name, scope)
      : this.readFunction(node, childrenOf(node), scope, marks);
    this.store(name, definitionOf(defined), scope);
  }

  private dotted(decorator: SyntaxNode, scope: Scope): Expression {
    const [name = '', ...members] = decorator.getChildren('VariableName').map((part) => this.text(part));
    return memberOf({ kind: 'name', name, scope }, ...members);
  }

  private readClass(node: SyntaxNode, name: SyntaxNode, scope: Scope): Scope {
    const inner = this.open('class', name, scope, this.text(name));
    for (const item of itemsOf(node.getChild('ArgList'))) {
      const base = this.read(item.at(-1), scope, 'held');
      if (item.length === 1) inner.inherits.push(base);
    }
    this.read(node.getChild('Body'), inner);
    return inner;
  }

  private readFunction(node: SyntaxNode, children: SyntaxNode[], scope: Scope, decorators: string[]): Scope {
    const name = node.name === 'LambdaExpression' ? '' : this.text(node.getChild('VariableName'));
    const inner = this.open('function', node, scope, name);
    inner.isImplicit = /^__\w+__$/.test(name);
    inner.returns = this.declaredBy(node.getChild('TypeDef'), scope);
    itemsOf(node.getChild('ParamList')).forEach((item, index) => {
      const parameter = item.find((part) => part.name === 'VariableName');
      if (!parameter) return;
      if (index === 0 && scope.kind === 'class' && !decorators.includes('staticmethod')) {
        const self = decorators.includes('classmethod') ? definitionOf(scope) : instanceOf(definitionOf(scope));
        this.selfNames.set(inner, this.text(parameter));
        this.bind(inner, this.text(parameter), self, parameter);
        return;
      }
      const type = item[0] === parameter ? item.find((part) => part.name === 'TypeDef') : undefined;
      const given: Expression = { kind: 'made', parts: [this.read(after(item, 'AssignOp'), scope)] };
      this.bind(inner, this.text(parameter), given, parameter, this.declaredBy(type, scope));
    });
    this.read(children.at(-1), inner);
    return inner;
  }

  /** A hint is no use of a name: the starters have `list[str]`, whatever a stage forbids. */
  private declaredBy(hint: SyntaxNode | null | undefined, scope: Scope): Expression | undefined {
    const typeOf = (node: SyntaxNode | undefined): Expression => {
      const [first, second, third] = childrenOf(node);
      if (node?.name === 'MemberExpression') {
        if (third) return memberOf(typeOf(first), this.text(third));
        return typeOf(this.text(first) === 'Optional' ? childrenOf(second)[1] : first);
      }
      if (node?.name === 'BinaryExpression' && third?.name === 'None') return typeOf(first);
      const name = this.text(node).replace(/^['"]|['"]$/g, '');
      const alias = TYPING_ALIASES.get(name);
      if (alias) return { kind: 'library', path: [alias] };
      return /^\w+$/.test(name) ? { kind: 'name', name, scope } : UNKNOWN;
    };
    return hint ? instanceOf(typeOf(childrenOf(hint).at(-1))) : undefined;
  }

  private readAssignment(node: SyntaxNode, children: SyntaxNode[], scope: Scope): void {
    const declared = this.declaredBy(node.getChild('TypeDef'), scope);
    const sides = split(
      children.filter(({ name }) => name !== 'TypeDef'),
      'AssignOp',
    );
    const right = sides.length > 1 ? sides.pop() : undefined;
    let value = NOTHING;
    if (right) value = right.length === 1 ? this.read(right[0], scope, 'held') : this.readAll(right, scope, 'tuple');
    for (const side of sides) {
      const part: Expression = side.length === 1 ? value : { kind: 'item', of: value, byName: false };
      for (const target of side) this.store(target, part, scope, declared);
    }
  }

  private store(target: SyntaxNode, value: Expression, scope: Scope, declared?: Expression): void {
    const children = childrenOf(target);
    if (target.name === 'VariableName') {
      const name = this.text(target);
      const outer = this.outerNames.get(scope)?.get(name);
      if (outer) this.assign(outer, name, value, target);
      else this.bind(scope, name, value, target, declared);
    } else if (target.name !== 'MemberExpression') {
      for (const child of children) this.store(child, { kind: 'item', of: value, byName: false }, scope);
    } else if (children[2]) {
      const method = enclosing(scope, (outer) => this.selfNames.get(outer) === this.text(children[0]));
      this.read(children[0], scope, 'held');
      this.bind(method?.parent ?? this.patches, this.text(children[2]), value, target, declared);
    } else {
      this.read(target, scope);
      this.use(value, 'value', target, scope);
    }
  }

  private readWalrus([target, , source]: SyntaxNode[], scope: Scope): Expression {
    const value = this.read(source, scope);
    if (target) this.store(target, value, ownerOf(scope));
    return value;
  }

  private readComprehension(node: SyntaxNode, children: SyntaxNode[], scope: Scope): Expression {
    const parts = this.readLoops(children, this.open('block', node, scope), scope);
    return { kind: 'made', parts, type: LITERAL_TYPES.get(node.name) };
  }

  /** Reads a run of nodes that has `for TARGETS in ITEMS` in it. The first ITEMS belongs to the outer scope. */
  private readLoops(nodes: SyntaxNode[], scope: Scope, outer: Scope): Expression[] {
    const parts: Expression[] = [];
    let targets: SyntaxNode[] | undefined;
    let itemScope = outer;
    nodes.forEach((node, index) => {
      if (node.name === 'for') targets = [];
      else if (!targets) parts.push(this.read(node, scope));
      else if (nodes[index - 1]?.name !== 'in') targets.push(node);
      else {
        const item: Expression = { kind: 'item', of: this.read(node, itemScope), byName: false };
        for (const target of targets) this.store(target, item, scope);
        [targets, itemScope] = [undefined, scope];
      }
    });
    return parts;
  }

  private readMember(node: SyntaxNode, [first, second, name]: SyntaxNode[], scope: Scope, role: Role): Expression {
    const of = this.read(first, scope, 'held');
    if (name) return this.use(memberOf(of, this.text(name)), role === 'held' ? 'value' : role, name, scope);
    this.read(second, scope);
    if (second?.getChild('Slice')) return of;
    return this.use({ kind: 'item', of, byName: false }, role, node, scope);
  }

  private readCall(node: SyntaxNode, [first, list]: SyntaxNode[], scope: Scope, role: Role): Expression {
    const name = first?.name === 'VariableName' ? this.text(first) : '';
    const holder = enclosing(scope, ({ kind }) => kind === 'class');
    const callee = this.read(first, scope, 'call');
    const args = this.readArguments(list, scope);
    const [of, key] = args;
    if (name === 'super' && holder) return { kind: 'super', of: holder };
    if (name === 'getattr' && of) {
      const found: Expression = key?.kind === 'text' ? memberOf(of, key.text) : { kind: 'item', of, byName: true };
      return this.use(found, role, node, scope);
    }
    return this.use({ kind: 'call', callee, args }, role === 'call' ? role : 'held', node, scope);
  }

  private readArguments(list: SyntaxNode | undefined, scope: Scope): Expression[] {
    if (list?.getChild('for')) return this.readLoops(childrenOf(list), this.open('block', list, scope), scope);
    return itemsOf(list).map((item) =>
      this.text(item[1]) === ':=' ? this.readWalrus(item, scope) : this.read(item.at(-1), scope),
    );
  }
}
