// The files on the page, kept in step with a store that others write to as well.
import type { Change, Files, Store } from '../../src/project.js';
import { changesBetween, namesIn, sameFiles, textIn, withText } from './files.js';
import type { History } from './history.js';
import { messageOf, within } from './waiting.js';

export type Cause = 'typed' | 'elsewhere' | 'status';

export interface Destination {
  readonly store: Store;
  /** What the store is taken to hold, until it has been read. */
  readonly base: Files;
  /** How long a change may wait for further ones. */
  readonly delayMs: number;
}

const PATIENCE_MS = 10_000;
const RETRY_MS = 2000;
const MS_BETWEEN_VERSIONS = 2 * 60_000;
const LARGE_DELETION = 200;

export class SavedFiles {
  files: Files;
  /** Why the store cannot be reached or written to. */
  failure: string | undefined;
  /** By name, what the store holds where the file has also changed here. Such a file waits for `choose`. */
  readonly conflicts = new Map<string, string | null>();
  private base: Files;
  /** Sent without an answer. If the store turns out to hold one of these, it is no one else's change. */
  private unanswered: Change[] = [];
  private isTypedSinceVersion = false;
  private wasRead = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running: Promise<void> = Promise.resolve();
  private waiting: Promise<void> | undefined;
  private readonly listeners = new Set<(cause: Cause) => void>();

  constructor(
    private destination: Destination,
    readonly history: History,
  ) {
    this.files = this.base = destination.base;
  }

  get isSaved(): boolean {
    return sameFiles(this.base, this.files) && this.unanswered.length === 0;
  }

  subscribe(listener: (cause: Cause) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  tell(cause: Cause): void {
    for (const listener of [...this.listeners]) listener(cause);
  }

  keep(label?: string): void {
    this.isTypedSinceVersion = false;
    if (Object.keys(this.files).length > 0) this.history.keep(this.files, label);
  }

  /** With a label, the files as they were go into the history under it. */
  change(files: Files, label?: string): void {
    if (sameFiles(files, this.files)) return;
    if (label === undefined) this.keepIfDue(files);
    else this.keep(label);
    this.files = files;
    this.isTypedSinceVersion = true;
    this.syncIn(this.destination.delayMs);
    this.tell('typed');
  }

  choose(name: string, side: 'here' | 'elsewhere'): void {
    const theirs = this.conflicts.get(name);
    if (theirs === undefined) return;
    this.keepBoth(name, theirs);
    this.conflicts.delete(name);
    this.base = withText(this.base, name, theirs);
    if (side === 'elsewhere') this.files = withText(this.files, name, theirs);
    this.syncIn(0);
    this.tell(side === 'elsewhere' ? 'elsewhere' : 'status');
  }

  moveTo(destination: Destination): Promise<void> {
    this.destination = destination;
    this.base = destination.base;
    this.unanswered = [];
    this.conflicts.clear();
    return this.sync();
  }

  /** Writes what has changed here and takes what has changed elsewhere. It never rejects: see `failure`. */
  sync(): Promise<void> {
    return (this.waiting ??= this.running.then(() => {
      this.waiting = undefined;
      return (this.running = this.exchange());
    }));
  }

  fail(message: string): void {
    this.failure = message;
    this.tell('status');
  }

  private syncIn(ms: number): void {
    if (ms === 0) void this.sync();
    else this.timer ??= setTimeout(() => void this.sync(), ms);
  }

  private async exchange(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { destination, files: before, failure } = this;
    const { store } = destination;
    const sent = changesBetween(this.base, before).filter(({ name }) => !this.conflicts.has(name));
    const isNew = ({ name, text }: Change): boolean =>
      !this.unanswered.some((one) => one.name === name && one.text === text);
    const wasSettled = this.isSaved && failure === undefined && this.conflicts.size === 0;
    this.unanswered.push(...sent.filter(isNew));
    let stored: Files | undefined;
    let problem: string | undefined;
    try {
      stored = await within(
        PATIENCE_MS,
        sent.length > 0 ? store.write(sent) : store.read(),
        'Saving is taking too long.',
      );
    } catch (error) {
      problem = messageOf(error);
    }
    if (destination !== this.destination) return;

    const typed = this.files;
    if (stored) {
      const refused = sent.find(({ name, base }) => textIn(stored, name) === base);
      if (refused) problem = `${refused.name} could not be written.`;
      this.merge(stored);
    }
    this.failure = problem;
    const isStuck = problem !== undefined || this.conflicts.size > 0;
    this.history.keepUnsaved(isStuck && !this.isSaved ? this.files : undefined);
    if (problem !== undefined) this.syncIn(RETRY_MS);
    else if (changesBetween(this.base, this.files).some(({ name }) => !this.conflicts.has(name)))
      this.syncIn(destination.delayMs);
    if (this.files !== typed) this.tell('elsewhere');
    else if (!wasSettled || isStuck) this.tell('status');
  }

  private merge(stored: Files): void {
    let files = this.files;
    for (const name of new Set([...namesIn(this.base, this.files, stored), ...this.conflicts.keys()])) {
      const [base, mine, theirs] = [textIn(this.base, name), textIn(files, name), textIn(stored, name)];
      const isOurs = this.unanswered.some((change) => change.name === name && change.text === theirs);
      if (theirs === base || theirs === mine || isOurs || mine === base) {
        if (mine === base && theirs !== base && !isOurs) files = withText(files, name, theirs);
        if (theirs !== base) this.base = withText(this.base, name, theirs);
        this.conflicts.delete(name);
      } else {
        if (!this.conflicts.has(name)) this.keepBoth(name, theirs);
        this.conflicts.set(name, theirs);
      }
    }
    this.unanswered = [];
    if (files !== this.files) {
      if (this.isTypedSinceVersion) this.keep('Before a change from elsewhere');
      else if (this.wasRead) this.keepIfDue(files);
    }
    this.files = files;
    this.wasRead = true;
  }

  private keepBoth(name: string, theirs: string | null): void {
    this.history.keep(withText(this.files, name, theirs), `${name} as changed elsewhere`);
    this.keep(`${name} as changed here`);
  }

  private keepIfDue(next: Files): void {
    const isLarge = ({ base, text }: Change): boolean =>
      base !== null && (text === null || lostLength(base, text) >= LARGE_DELETION);
    const last = this.history.versions.find(({ isUnsaved }) => !isUnsaved);
    if (changesBetween(this.files, next).some(isLarge)) this.keep('Before a large change');
    else if (Date.now() - (last?.time ?? 0) >= MS_BETWEEN_VERSIONS) this.keep();
  }
}

/** How much of `before` lies between the start and the end that the two texts share. */
function lostLength(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}
