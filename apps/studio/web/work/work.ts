// A student's work, from the opening of the page to its closing.
import { useEffect, useReducer } from 'preact/hooks';
import type { Files, Project } from '../../src/project.js';
import { BrowserStore } from './browser-store.js';
import { renameClashes } from './clashes.js';
import { FolderChoice } from './folder-choice.js';
import { History } from './history.js';
import { SavedFiles, type Cause, type Destination } from './saved-files.js';
import { messageOf, within } from './waiting.js';

export interface Work {
  /** A new object after each change. */
  readonly files: Files;
  /** 'typed' is any change made on this page, a restored version included. */
  subscribe(listener: (cause: Cause) => void): () => void;
  /** Puts the files into the history. */
  keep(label: string): void;
  /** Saves at once. It never rejects: a failure is shown by `WorkNotices`. */
  flush(): Promise<void>;
  /** Takes what has changed elsewhere. It never rejects. */
  refresh(): Promise<void>;
  /** With a label, the files as they were go into the history under it. */
  change(files: Files, label?: string): void;
  /** Shows a banner until it is dismissed. Without a notice, dismisses it. */
  say(notice?: Notice): void;
  readonly notice: Notice | undefined;
  readonly project: Project;
  readonly saved: SavedFiles;
  /** Absent with a given store, and where the browser cannot open folders. */
  readonly folder: FolderChoice | undefined;
  readonly given: GivenStore | undefined;
}

/** Where the work is kept in place of the browser. */
export interface GivenStore extends Omit<Destination, 'base'> {
  /** What follows "Saved". */
  readonly place: string;
}

export interface Notice {
  readonly text: string;
  readonly isBad?: boolean;
  readonly offersHistory?: boolean;
}

const STORED_BY_PATH =
  "Firefox finds your work by this file's name and folder, so do not move or rename the file. " +
  'Have you started in an older studio file? Save this one over it, or use Download there and Open here.';
const OPENING_MS = 1500;
/** A folder sends no news of changes, and not every browser carries messages between pages that are files. */
const MS_BETWEEN_LOOKS = 1000;

export async function openWork(project: Project, given?: GivenStore): Promise<Work> {
  const browser = new BrowserStore(project);
  const history = new History(browser.versions);
  const saved = new SavedFiles(
    given ? { ...given, base: {} } : { store: browser, base: project.starter, delayMs: 0 },
    history,
  );
  const folder = !given && FolderChoice.isPossible() ? new FolderChoice(project, saved, browser) : undefined;
  let notice: Notice | undefined;
  const work: Work = {
    ...{ project, saved, folder, given },
    get files() {
      return saved.files;
    },
    get notice() {
      return notice;
    },
    subscribe: (listener) => saved.subscribe(listener),
    keep: (label) => saved.keep(label),
    flush: () => saved.sync(),
    refresh: () => saved.sync(),
    change: (files, label) => saved.change(files, label),
    say(next) {
      notice = next;
      saved.tell('status');
    },
  };

  const read = saved.sync();
  void Promise.all([read, history.load()]).then(async () => {
    await folder?.resume(false).catch(() => undefined);
    const isNew = history.versions.length === 0 && saved.failure === undefined;
    if (isNew && !given && location.protocol === 'file:' && navigator.userAgent.includes('Firefox/'))
      work.say({ text: STORED_BY_PATH });
    if (!given) renameClashes(work);
    if (history.takeUnsaved(saved.files))
      work.say({ text: 'Some changes could not be saved last time. They are in History.', offersHistory: true });
  });
  await within(OPENING_MS, read, 'Your saved work has not loaded yet. It will appear here when it does.').catch(
    (error) => saved.fail(messageOf(error)),
  );
  watchPage(work);
  return work;
}

function watchPage({ saved, folder, given, subscribe }: Work): void {
  addEventListener('beforeunload', (event) => {
    if (saved.isSaved) return;
    saved.history.keepUnsaved(saved.files);
    void saved.sync();
    event.preventDefault();
  });
  document.addEventListener('visibilitychange', () => void saved.sync());
  addEventListener('focus', () => {
    void saved.sync();
    folder?.resume(false).catch(() => undefined);
  });
  if (!given) setInterval(() => document.hidden || saved.failure || void saved.sync(), MS_BETWEEN_LOOKS);
  // Some browsers ask the student, so this waits until there is something to keep.
  const stop = subscribe((cause) => {
    if (cause !== 'typed') return;
    stop();
    if (!given) navigator.storage?.persist?.().catch(() => undefined);
  });
}

/** Draws the component again when the files change. */
export function useWork(work: Work): Files {
  useChanges(work, false);
  return work.files;
}

/** Draws the component again when anything about the work changes. */
export function useWorkStatus(work: Work): void {
  useChanges(work, true);
}

function useChanges(work: Work, withStatus: boolean): void {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useEffect(() => {
    redraw(undefined);
    return work.subscribe((cause) => (withStatus || cause !== 'status') && redraw(undefined));
  }, [work, withStatus]);
}
