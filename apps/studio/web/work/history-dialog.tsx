import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Files } from '../../src/project.js';
import { Dialog } from './dialog.js';
import { Differences } from './differences.js';
import { changesBetween, sameFiles, textIn, withText } from './files.js';
import { useWork, type Work } from './work.js';

interface Entry {
  readonly id: string;
  readonly title: string;
  readonly detail: string;
  readonly files: Files;
}

const STARTER = 'starter';

export function HistoryDialog({ work, onClose }: { work: Work; onClose(): void }): VNode {
  const files = useWork(work);
  const { history } = work.saved;
  const { starter, playerFile } = work.project;
  const [versions, setVersions] = useState(history.versions);
  const [chosenId, setChosenId] = useState<string>();
  const [isWhole, setWhole] = useState(false);
  useEffect(() => void history.load().then(() => setVersions(history.versions)), [history]);

  const entries: Entry[] = [
    ...versions.map(({ id, time, label, files }) => ({
      id,
      title: label ?? 'Kept automatically',
      detail: when(time),
      files,
    })),
    ...(playerFile in starter
      ? [{ id: STARTER, title: 'The starter', detail: 'As your course gives it now', files: starter }]
      : []),
  ];
  const chosen =
    entries.find(({ id }) => id === chosenId) ?? entries.find((entry) => !sameFiles(entry.files, files)) ?? entries[0];
  // The starter leaves the student's other files alone.
  const restored = useMemo(
    () => (chosen?.id === STARTER ? { ...files, ...starter } : (chosen?.files ?? files)),
    [chosen?.files, files],
  );
  const changes = changesBetween(files, restored);

  function restore(next: Files): void {
    work.change(next, 'Before restoring');
    onClose();
  }
  const restoreOne = (name: string): VNode | null =>
    changes.length > 1 && changes.some((change) => change.name === name && change.text !== null) ? (
      <button onClick={() => restore(withText(files, name, textIn(restored, name)))}>
        Restore only this file<span class="unseen">, {name}</span>
      </button>
    ) : null;

  return (
    <Dialog title="History" isWide onClose={onClose}>
      <div class="work-history">
        <div class="work-versions" role="radiogroup" aria-label="Versions">
          {entries.map(({ id, title, detail }) => (
            <label key={id}>
              <input type="radio" name="work-version" checked={id === chosen?.id} onChange={() => setChosenId(id)} />
              <span>
                <b>{title}</b> <small>{detail}</small>
              </span>
            </label>
          ))}
        </div>
        <Differences
          before={files}
          after={isWhole && chosen ? chosen.files : restored}
          isWhole={isWhole}
          action={restoreOne}
        />
      </div>
      <div class="work-buttons">
        <p class="muted">
          {history.isStored
            ? 'Restoring loses nothing: what you have now goes into History.'
            : 'This browser will not store the history. It lasts until you close this page.'}
        </p>
        <label>
          <input type="checkbox" checked={isWhole} onChange={() => setWhole(!isWhole)} /> Show whole files
        </label>
        <button onClick={onClose}>Close</button>
        <button class="primary" disabled={changes.length === 0} onClick={() => restore(restored)}>
          Restore
        </button>
      </div>
    </Dialog>
  );
}

function when(time: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  const day = isToday
    ? 'Today'
    : date.toLocaleDateString(undefined, { weekday: 'short', day: 'numeric', month: 'short' });
  return `${day}, ${date.toLocaleTimeString(undefined, { timeStyle: 'short' })}`;
}
