import { createHmac, randomBytes } from 'node:crypto';
import { InputError } from '@ludus/core';
import type { Store } from '../store/store.js';
import type { Fact, FactKind, NewFact } from './facts.js';
import { entriesIn, numbered, putSealed, readSealed } from './sealed.js';

export const RECORD = 'record/';
export const HEAD_KEY = `${RECORD}record.json`;
export const FACTS = `${RECORD}facts/`;
export const HEAD = { format: 'ludus-record', version: 1 } as const;
export const FACT = { format: 'ludus-fact', version: 1 } as const;

export interface Head {
  readonly game: string;
  /** Random. Anonymous codes are made from it. */
  readonly salt: string;
  /** What shows whether a secret is the record's, without giving it away. */
  readonly secret?: string;
  /** So many facts are in the record. A run that was killed may have left more, which count for nothing. */
  readonly facts: number;
}

/** A term's facts, in the order in which they came. What is added is in the store only after `commit`. */
export class TermRecord {
  private isSaved: boolean;

  private constructor(
    readonly store: Store,
    private head: Head,
    private readonly all: Fact[],
  ) {
    this.isSaved = store.get(HEAD_KEY) !== undefined;
  }

  static isIn(store: Store): boolean {
    // A first run that was killed may have left facts and no head, but never a grade's history.
    return store.get(HEAD_KEY) !== undefined || entriesIn(store, `${RECORD}history/`).length > 0;
  }

  /** The store's record, or a new one for this game. */
  static open(store: Store, game?: string): TermRecord {
    if (!TermRecord.isIn(store)) {
      if (game === undefined) throw noRecord(store);
      return new TermRecord(store, { game, salt: randomBytes(16).toString('hex'), facts: 0 }, []);
    }
    const head = readSealed<Head>(store, HEAD_KEY, HEAD);
    if (game !== undefined && game !== head.game) throw otherGame(store, head.game, game);
    const facts = Array.from({ length: head.facts }, (_, index) =>
      readSealed<Fact>(store, numbered(FACTS, index + 1), FACT),
    );
    return new TermRecord(store, head, facts);
  }

  get game(): string {
    return this.head.game;
  }

  get facts(): readonly Fact[] {
    return this.all;
  }

  get hasSecret(): boolean {
    return this.head.secret !== undefined;
  }

  isOwnSecret(secret: string): boolean {
    return this.head.secret === this.codeOf('secret', secret);
  }

  useSecret(secret: string): void {
    this.isSaved &&= this.isOwnSecret(secret);
    this.head = { ...this.head, secret: this.codeOf('secret', secret) };
  }

  /** The same for the same words in this record, and meaningless to anyone who lacks it. */
  codeOf(...words: readonly (string | number)[]): string {
    return createHmac('sha256', this.head.salt).update(JSON.stringify(words)).digest('hex');
  }

  /** A fact of another record keeps its id and its time. */
  add<Kind extends FactKind>(fact: NewFact<Kind>): Fact<Kind> {
    const added = { id: randomBytes(8).toString('hex'), at: new Date().toISOString(), ...fact };
    this.all.push(added as unknown as Fact);
    return added;
  }

  /** For trying what further facts would mean. It is not to be committed. */
  copy(): TermRecord {
    return new TermRecord(this.store, this.head, [...this.all]);
  }

  /** Saves all that has been added, or none of it. */
  commit(): void {
    if (this.isSaved && this.head.facts === this.all.length) return;
    for (const [index, fact] of this.all.entries())
      if (index >= this.head.facts) putSealed(this.store, numbered(FACTS, index + 1), FACT, fact);
    this.head = { ...this.head, facts: this.all.length };
    putSealed(this.store, HEAD_KEY, HEAD, this.head);
    this.isSaved = true;
  }

  /** Only a purge changes a fact. */
  rewrite(index: number, fact: Fact): void {
    this.all[index] = fact;
    putSealed(this.store, numbered(FACTS, index + 1), FACT, fact);
  }
}

export function noRecord(store: Store): InputError {
  if (store.get('results.json'))
    return new InputError(
      `${store.nameOf('')} holds results, but no record yet. "ludus term" or "ludus grade" makes one of them.`,
    );
  return new InputError(`${store.nameOf('')} holds no grades. Give the folder that was the --out of "ludus grade".`);
}

export function otherGame(store: Store, held: string, wanted: string): InputError {
  return new InputError(
    `${store.nameOf('')} holds grades for the game ${held}, and not for ${wanted}. Each game needs a folder of its own.`,
  );
}
