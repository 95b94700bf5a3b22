// Work in a real folder, through the File System Access API.
import type { Change, Files, Project, Store } from '../../src/project.js';
import { textIn } from './files.js';
import { MAX_FILE_BYTES } from '../../src/edited-files.js';
import { isPassedOver, isOwn, MAX_FILES } from './names.js';
import { decodeText } from './text.js';

/** TypeScript's own types have only what every browser has. */
export interface FolderHandle extends FileSystemDirectoryHandle {
  queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

const MAX_ENTRIES = 2000;

export class FolderStore implements Store {
  constructor(
    private readonly root: FileSystemDirectoryHandle,
    private readonly project: Project,
  ) {}

  read(): Promise<Files> {
    return this.alone(() => this.readAll());
  }

  write(changes: readonly Change[]): Promise<Files> {
    return this.alone(async () => {
      const now = await this.readAll();
      for (const change of changes) if (textIn(now, change.name) === change.base) await this.make(change);
      return this.readAll();
    });
  }

  /** A folder has no transactions, so tabs take turns. */
  private async alone(task: () => Promise<Files>): Promise<Files> {
    try {
      return await navigator.locks.request(`ludus-studio/${this.project.key}`, task);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      const reasons: Record<string, string> = {
        NotFoundError: 'has been moved or deleted',
        NotAllowedError: 'is closed to this page. Reload the page to be asked again',
        QuotaExceededError: 'is on a disk that is full',
      };
      throw new Error(`The folder ${this.root.name} ${reasons[error.name] ?? 'cannot be used just now'}.`, {
        cause: error,
      });
    }
  }

  private async readAll(): Promise<Files> {
    const texts: [string, string][] = [];
    const folders: [string, FileSystemDirectoryHandle][] = [['', this.root]];
    let entries = 0;
    for (const [prefix, folder] of folders)
      for await (const entry of folder.values()) {
        const name = prefix + entry.name.normalize();
        if (entry.kind === 'directory') {
          if (!isPassedOver(name, this.project)) folders.push([`${name}/`, entry]);
        } else if (isOwn(name, this.project)) {
          const file = await entry.getFile();
          const text = file.size > MAX_FILE_BYTES ? undefined : decodeText(new Uint8Array(await file.arrayBuffer()));
          if (text !== undefined) texts.push([name, text]);
        }
        if (++entries > MAX_ENTRIES || texts.length > MAX_FILES)
          throw new Error(`The folder ${this.root.name} has too many files. Use one that holds only your player.`);
      }
    return Object.fromEntries(texts);
  }

  private async make({ name, base, text }: Change): Promise<void> {
    const parts = name.split('/');
    const last = parts.pop() ?? '';
    let folder = this.root;
    for (const part of parts) folder = await folder.getDirectoryHandle(part, { create: true });
    if (text === null) return folder.removeEntry(last);
    const handle = await folder.getFileHandle(last, { create: true });
    const before = await handle.getFile();
    if (base === null && before.size > 0)
      throw new Error(`The folder already has a file ${name}, which the studio cannot show.`);
    const hasReturns = (await before.text()).includes('\r\n');
    // The browser puts the new text in place only when the stream is closed.
    const stream = await handle.createWritable();
    await stream.write(hasReturns ? text.replaceAll('\n', '\r\n') : text);
    await stream.close();
  }
}
