import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from './dialog.js';
import { Differences } from './differences.js';
import { sameFiles } from './files.js';
import { openFiles, type Opened } from './opening.js';
import { messageOf } from './waiting.js';
import { useWork, type Work } from './work.js';

const FILES_NAMED = 5;

/** Shows what the files would change, or why they cannot be opened. */
export function OpenDialog({
  work,
  picked,
  onClose,
}: {
  work: Work;
  picked: readonly File[];
  onClose(): void;
}): VNode | null {
  const files = useWork(work);
  const [result, setResult] = useState<Opened | string>();
  useEffect(
    () => void openFiles(picked, work.project, files).then(setResult, (error) => setResult(messageOf(error))),
    [picked, files],
  );
  const what = picked.length === 1 ? picked[0]?.name : `${picked.length} files`;
  if (result === undefined) return null;
  if (typeof result === 'string')
    return (
      <Dialog title="That could not be opened" onClose={onClose}>
        <p role="alert">{result} Your work has not changed.</p>
        <div class="work-buttons">
          <button onClick={onClose}>Close</button>
        </div>
      </Dialog>
    );

  const { leftOut } = result;
  const more = leftOut.length > FILES_NAMED ? ` and ${leftOut.length - FILES_NAMED} more` : '';
  return (
    <Dialog title={`Open ${what}?`} isWide onClose={onClose}>
      {leftOut.length > 0 && (
        <p class="notice">
          Left out, because they cannot be edited here: {leftOut.slice(0, FILES_NAMED).join(', ')}
          {more}.
        </p>
      )}
      <Differences before={files} after={result.files} />
      <div class="work-buttons">
        <p class="muted">What you have now goes into History.</p>
        <button onClick={onClose}>Cancel</button>
        <button
          class="primary"
          disabled={sameFiles(files, result.files)}
          onClick={() => (work.change(result.files, `Before opening ${what}`), onClose())}
        >
          Open
        </button>
      </div>
    </Dialog>
  );
}
