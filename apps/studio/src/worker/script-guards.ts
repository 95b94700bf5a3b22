// Nothing can interrupt a script in a worker, so each loop and function of a player is made to ask whether to go on.
import { childrenOf, Insertions, isDirective, type AnyNode, type Program } from '@ludus/runner/script-kit';

/** The name under which the guarded code finds its `Guard`. */
export const GUARD = '__ludusGuard';
const TURNS = '__ludusTurns';

/** A place asks about once in this time, however fast it runs. */
const MS_BETWEEN_LOOKS = 1;
const MOST_TURNS = 4096;
const MS_BETWEEN_WEIGHINGS = 60;
const MOST_NAMES = 40;

export function withGuards(code: string, program: Program): { code: string; places: number } {
  const insertions = new Insertions(code);
  let places = 0;
  const asks = (): string => `--${TURNS}[${places}]<0&&${GUARD}.look(${places++})`;

  /** `owner` is the function that the node lies in. */
  function visit(node: AnyNode, owner: AnyNode): void {
    const isFunction = /Function/.test(node.type);
    const body = isFunction || /^(For|While|DoWhile)/.test(node.type) ? (node as { body: AnyNode }).body : undefined;
    for (const child of childrenOf(node)) {
      if (child !== body) visit(child, owner);
      else if (!isFunction) {
        const names = [...new Set(namesIn(owner))].slice(0, MOST_NAMES);
        const values = names.map((name) => `try{__ludusValues.push(${name})}catch{}`).join('');
        insertions.add(body.start, `{if(${asks()}){const __ludusValues=[];${values}${GUARD}.weigh(__ludusValues)}`);
        visit(body, owner);
        insertions.add(body.end, '}');
      } else if (body.type === 'BlockStatement') {
        insertions.add(body.body.findLast(isDirective)?.end ?? body.start + 1, `;${asks()};`);
        visit(body, node);
      } else {
        insertions.add(body.start, `(${asks()},`);
        visit(body, node);
        insertions.add(body.end, ')');
      }
    }
  }

  insertions.add(0, `const ${TURNS}=${GUARD}.turns;`);
  visit(program, program);
  return { code: insertions.apply(), places };
}

/** What may be a variable. */
function namesIn(node: AnyNode): string[] {
  if (node.type === 'ThisExpression') return ['this'];
  if (node.type === 'Identifier') return /^(await|yield|arguments|eval)$/.test(node.name) ? [] : [node.name];
  const isNamed = 'computed' in node && !node.computed;
  const label = isNamed ? ('key' in node ? node.key : 'property' in node ? node.property : undefined) : undefined;
  const children = node.type === 'MetaProperty' ? [] : childrenOf(node);
  return children.filter((child) => child !== label).flatMap(namesIn);
}

export interface GuardHost {
  cpuMs(): number;
  isLate(): boolean;
  isTooLarge(values: readonly unknown[]): boolean;
  stop(kind: 'interrupted' | 'memory'): never;
}

export class Guard {
  /** By place: how often it may yet be passed before it asks. */
  readonly turns: Int32Array;
  private readonly strides: Int32Array;
  private readonly lookedAt: Float64Array;
  private readonly weighedAt: Float64Array;
  private stopped: 'interrupted' | 'memory' | undefined;

  constructor(
    places: number,
    private readonly host: GuardHost,
  ) {
    [this.turns, this.strides] = [new Int32Array(places), new Int32Array(places)];
    [this.lookedAt, this.weighedAt] = [new Float64Array(places), new Float64Array(places)];
  }

  /** True if the place is to have its variables weighed. */
  look(place: number): boolean {
    if (this.stopped || this.host.isLate()) this.stop(this.stopped ?? 'interrupted');
    const now = this.host.cpuMs();
    const isQuick = now - (this.lookedAt[place] ?? 0) < MS_BETWEEN_LOOKS;
    const stride = this.strides[place] ?? 0;
    this.turns[place] = this.strides[place] = isQuick ? Math.min(2 * stride + 1, MOST_TURNS) : stride >> 2;
    this.lookedAt[place] = now;
    if (now - (this.weighedAt[place] ?? 0) < MS_BETWEEN_WEIGHINGS) return false;
    this.weighedAt[place] = now;
    return true;
  }

  weigh(values: readonly unknown[]): void {
    if (this.host.isTooLarge(values)) this.stop('memory');
  }

  /** From now on every place throws, so that no `catch` can keep the player going. */
  private stop(kind: 'interrupted' | 'memory'): never {
    this.stopped = kind;
    this.turns.fill(0);
    return this.host.stop(kind);
  }
}
