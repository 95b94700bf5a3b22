import { statSync, watch, type FSWatcher } from 'node:fs';
import path from 'node:path';

/** Looking is the one way that works on every disk, and with every editor's way of saving. */
const MS_BETWEEN_LOOKS = 400;
/** An editor saves in several steps. */
const MS_AFTER_NOTICE = 15;

/** Calls back whenever one of the files that `list` names in the folder has changed, come or gone. The result stops that. */
export function watchFiles(root: string, list: () => readonly string[], onChange: () => void): () => void {
  const stampNow = (): string => {
    try {
      const stats = list().map((name) => [name, statSync(path.join(root, name), { throwIfNoEntry: false })] as const);
      return stats.map(([name, own]) => `${name} ${own?.size} ${own?.mtimeMs}`).join('\n');
    } catch {
      // The caller learns why when it reads them.
      return 'unreadable';
    }
  };
  let stamp = stampNow();
  const look = (): void => {
    const before = stamp;
    stamp = stampNow();
    if (stamp !== before) onChange();
  };
  const regular = setInterval(look, MS_BETWEEN_LOOKS);
  const soon = setTimeout(look, MS_AFTER_NOTICE);
  let notices: FSWatcher | undefined;
  try {
    notices = watch(root, () => soon.refresh()).on('error', () => undefined);
  } catch {
    // The system's notices only spare the wait for the next look.
  }
  return () => {
    clearInterval(regular);
    clearTimeout(soon);
    notices?.close();
  };
}
