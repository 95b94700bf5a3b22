// Moves the work between the browser and a folder that the student picks. The browser keeps a copy, which is what is
// edited after a reload until the student allows the folder again.
import type { Files, Project, Store } from '../../src/project.js';
import type { BrowserStore } from './browser-store.js';
import { sameFiles, textIn } from './files.js';
import { FolderStore, type FolderHandle } from './folder-store.js';
import type { SavedFiles } from './saved-files.js';
import { withFolderCopy, type RememberedFolder } from './work-record.js';

declare const showDirectoryPicker: ((options: { id: string; mode: 'readwrite' }) => Promise<FolderHandle>) | undefined;

const ACCESS = { mode: 'readwrite' } as const;
const DELAY_MS = 300;

export class FolderChoice {
  /** The folder that the work is kept in, or is to be once the student allows it. */
  handle: FolderHandle | undefined;
  isOpen = false;

  constructor(
    private readonly project: Project,
    private readonly saved: SavedFiles,
    private readonly browser: BrowserStore,
  ) {}

  static isPossible(): boolean {
    return typeof showDirectoryPicker === 'function';
  }

  async pick(): Promise<void> {
    const handle = await showDirectoryPicker?.({ id: 'ludus', ...ACCESS }).catch((error: Error) => {
      if (error.name !== 'AbortError')
        throw new Error('This browser will not open a folder here. Use Download instead.');
    });
    if (!handle) return;
    const { playerFile, starter } = this.project;
    const there = await new FolderStore(handle, this.project).read();
    if (Object.keys(there).length > 0 && textIn(there, playerFile) === null)
      throw new Error(
        `The folder ${handle.name} has other files in it. Choose an empty folder, or one with your ${playerFile}.`,
      );
    // A file that is still the starter's gives way to the folder's without a question.
    const untouched = Object.entries(starter).filter(
      ([name, text]) => textIn(this.saved.files, name) === text && textIn(there, name) !== null,
    );
    const folder = { handle, base: Object.fromEntries(untouched) };
    await this.browser.update((record) => ({ ...record, folder })).catch(() => undefined);
    await this.open(folder);
  }

  /** Goes back to the remembered folder, if there is one. Only after a click may the browser be made to ask. */
  async resume(mayAsk: boolean): Promise<void> {
    if (this.isOpen) return;
    const handle = (await this.remembered())?.handle as FolderHandle | undefined;
    const answer = await (mayAsk ? handle?.requestPermission(ACCESS) : handle?.queryPermission(ACCESS));
    if (answer === 'granted') await this.saved.sync();
    const folder = await this.remembered();
    if (this.isOpen) return;
    if (folder && answer === 'granted') return this.open(folder);
    this.handle = handle;
    this.saved.tell('status');
  }

  /** The folder's files stay as they are. */
  async leave(): Promise<void> {
    const { saved, browser } = this;
    await saved.sync();
    const record = await browser.update(({ folder, ...rest }) => rest).catch(() => undefined);
    const wasOpen = this.isOpen;
    [this.handle, this.isOpen] = [undefined, false];
    saved.tell('status');
    if (!wasOpen) return;
    if (record && !sameFiles(record.files, saved.files)) saved.history.keep(record.files, "The browser's copy");
    await saved.moveTo({ store: browser, base: record?.files ?? {}, delayMs: 0 });
  }

  private async remembered(): Promise<RememberedFolder | undefined> {
    return (await this.browser.update((record) => record).catch(() => undefined))?.folder;
  }

  private async open({ handle, base }: RememberedFolder): Promise<void> {
    [this.handle, this.isOpen] = [handle as FolderHandle, true];
    const folder = new FolderStore(handle, this.project);
    const taken = this.saved.files;
    let last: Files | undefined;
    const copy = (files: Files): Files => {
      if (!last || !sameFiles(last, files))
        this.browser.update((record) => withFolderCopy(record, files, taken)).catch(() => (last = undefined));
      return (last = files);
    };
    const store: Store = { read: () => folder.read().then(copy), write: (changes) => folder.write(changes).then(copy) };
    this.saved.keep();
    await this.saved.moveTo({ store, base, delayMs: DELAY_MS });
    this.saved.tell('status');
  }
}
