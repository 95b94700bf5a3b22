// One question about a player, and the ways in which a mistake can fit its symptom.
import type { Cause } from './causes.js';
import { allRunBy, functionsRunBy } from './facts/control.js';
import { trailOf } from './facts/values.js';
import type { Node, Of } from './tree/node.js';
import type { Reach } from './tree/program.js';
import { contains, lastLineOf, lineOf, loopsAround } from './tree/walk.js';
import type { Place, Symptom } from './types.js';

/** Nothing, where the mistake cannot explain the symptom. */
export type Fit = 'sure' | 'suspect' | undefined;

export interface Suspicion {
  readonly cause: Cause;
  readonly at: Node;
  readonly fit: Fit;
  readonly message: string;
}

/** Looks at one node of the code that can have run. */
export type Finder = (node: Node, inquiry: Inquiry) => Suspicion | undefined;

const NULL_ERROR = /NoneType|NullPointer|is null\b|\b(of|to) (undefined|null)\b|\bundefined\b|not iterable/;
const INDEX_ERROR = /IndexError|KeyError|OutOfBounds|out of (range|bounds)|NoSuchElement|of undefined/;
const STACK_ERROR = /RecursionError|StackOverflow|Maximum call stack|maximum recursion/;
const MEMORY_ERROR = /MemoryError|OutOfMemory|Invalid (array|string) length|maximum size exceeded/;

export function covers(node: Node, { file, line }: Place): boolean {
  return node.unit.parsed.file === file && lineOf(node) <= line && line <= lastLineOf(node);
}

export function sureIf(isSure: boolean): Fit {
  return isSure ? 'sure' : 'suspect';
}

/** The weaker of two fits. */
export function atMost(fit: Fit, limit: Fit): Fit {
  return fit && limit && sureIf(fit === 'sure' && limit === 'sure');
}

export class Inquiry {
  readonly kind: Symptom['kind'];
  readonly trace: readonly Place[];
  /** The exception's text, if there was one. */
  readonly error: string;
  /** The code that can have run. */
  readonly nodes: readonly Node[];
  /** What is on the innermost line of the player's at which it crashed. */
  readonly crashed: readonly Node[];

  constructor(
    symptom: Symptom,
    private readonly reach: Reach,
    all: readonly Node[],
  ) {
    this.error = symptom.kind === 'crash' ? symptom.message : '';
    this.kind = STACK_ERROR.test(this.error) ? 'recursion' : MEMORY_ERROR.test(this.error) ? 'memory' : symptom.kind;
    this.trace = 'trace' in symptom ? symptom.trace : 'at' in symptom ? [symptom.at] : [];
    this.nodes = all.filter((node) => this.reaches(node));
    const files = new Set(all.map(({ unit }) => unit.parsed.file));
    const top = this.kind === 'crash' ? this.trace.find(({ file }) => files.has(file)) : undefined;
    this.crashed = top ? all.filter((node) => node.unit.parsed.file === top.file && lineOf(node) === top.line) : [];
  }

  reaches(node: Node): boolean {
    const owner = node.kind === 'function' ? node : node.owner;
    return !owner || this.reach.functions.has(owner);
  }

  isAsked(fn: Of<'function'> | undefined): boolean {
    return !!fn && this.reach.asked.has(fn);
  }

  /** Whether the checker wants an answer from it. */
  mustAnswer(fn: Of<'function'> | undefined): boolean {
    return this.isAsked(fn) && !/^(init|update|position)$/.test(fn?.name ?? '');
  }

  /** Whether the player was asked for one move after another. */
  get isGame(): boolean {
    return [...this.reach.asked].some(({ name }) => name === 'move');
  }

  get isWrong(): boolean {
    return this.kind === 'wrong-answer' || this.kind === 'weak-play';
  }

  get isRunaway(): boolean {
    return ['hang', 'memory', 'recursion', 'wasted-work'].includes(this.kind);
  }

  /** For code that works out the wrong thing, and carries on. */
  misleads(isSure = true): Fit {
    if (this.isWrong) return sureIf(isSure);
    return this.kind === 'no-answer' ? 'suspect' : undefined;
  }

  /** For a test that gives the wrong answer, and so may also keep a loop going. */
  misjudges(test: Node, isSure = true): Fit {
    const loop = loopsAround(test).find((one) => contains(one.test, test));
    return this.misleads(isSure) ?? (loop && atMost(this.stuckIn(loop), sureIf(isSure)));
  }

  /** For a loop that does not end. */
  stuckIn(loop: Node): Fit {
    return this.kind === 'hang' || this.kind === 'memory' ? this.runsAwayIn(loop) : undefined;
  }

  /** For a loop or a recursive function that does far too much. */
  runsAwayIn(code: Node): Fit {
    if (!this.isRunaway || (this.kind === 'recursion' && code.kind !== 'function')) return undefined;
    if (this.trace.length === 0 || this.trace.some((place) => covers(code, place))) return 'sure';
    // Wasted work comes with one line and no callers.
    const helpers = this.kind === 'wasted-work' ? [...functionsRunBy(code)] : [];
    return helpers.some((helper) => this.trace.some((place) => covers(helper, place))) ? 'sure' : undefined;
  }

  crashedIn(code: Node, error: RegExp): boolean {
    return (
      error.test(this.error) && this.crashed.length > 0 && allRunBy(code).some((node) => this.crashed.includes(node))
    );
  }

  /** Whether the line that crashed uses a value that passes the test, or that came by way of one that does. */
  crashedOn(error: RegExp, test: (source: Node) => boolean): boolean {
    return error.test(this.error) && this.crashed.some((node) => isOperand(node) && trailOf(node).some(test));
  }

  crashedOnNull(test: (source: Node) => boolean): boolean {
    // Where the message names the member that was wanted, only what stands before that member can be to blame.
    const member = /(?:has no attribute|\(reading) '([A-Za-z_]\w*)'/.exec(this.error)?.[1];
    const owners = this.crashed.flatMap((node) => {
      if (node.kind === 'call' && node.name === member) return node.on ?? [];
      return node.kind === 'member' && node.name === member ? node.of : [];
    });
    if (owners.length === 0) return this.crashedOn(NULL_ERROR, test);
    return NULL_ERROR.test(this.error) && owners.some((owner) => trailOf(owner).some(test));
  }

  crashedOnIndex(test: (source: Node) => boolean): boolean {
    return this.crashedOn(INDEX_ERROR, test);
  }

  crashedIndexing(code: Node): boolean {
    return this.crashedIn(code, INDEX_ERROR);
  }
}

/** A value that is only stored or returned cannot be what went wrong on its line. */
function isOperand(node: Node): boolean {
  const { parent } = node;
  if (parent?.kind === 'assign')
    return parent.operator !== '=' || (parent.value === node && parent.target.kind === 'collection');
  return parent?.kind !== 'jump' && parent?.kind !== 'block';
}
