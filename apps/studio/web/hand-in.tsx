import { listOf, shorten } from '@ludus/core';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Files } from '../src/project.js';
import { fromBase64 } from '../src/worker/payload.js';
import type { Checks } from './check/checks.js';
import { StageLine } from './check/stage-line.js';
import { SendIn } from './send-in.js';
import { useStudio } from './studio.js';
import { ErrorNotice, useTask, Waiting } from './task.js';
import { saveZip } from './work/index.js';

const FILES_NAMED = 12;

/** Code that does not pass goes too: at a deadline, that is the student's choice. */
export function HandIn({ checks }: { readonly checks: Checks }): VNode {
  const { data, connection, work, arena, stage } = useStudio();
  const dialog = useRef<HTMLDialogElement>(null);
  const zip = useTask<Files>();
  const [isOpen, setOpen] = useState(false);
  const [isSaved, setSaved] = useState(false);
  const name = `${data.project.game}-stage-${stage}.zip`;
  const last = checks.byStage[stage];
  const { result, first, remarks = [] } = last?.checked?.results[0] ?? {};
  const names = Object.keys(zip.value ?? {});

  function open(): void {
    setOpen(true);
    setSaved(false);
    zip.clear();
    zip.start(() => connection.engine.handIn(work.files));
    if (last?.files !== work.files || !result) checks.start([stage]);
    dialog.current?.showModal();
  }

  function download(): void {
    saveZip(
      name,
      Object.fromEntries(Object.entries(zip.value ?? {}).map(([file, content]) => [file, fromBase64(content)])),
    );
    work.keep(`Downloaded for stage ${stage}`);
    setSaved(true);
  }

  return (
    <>
      <button onClick={open}>Hand in</button>
      <dialog ref={dialog} class="hand-in" aria-labelledby="hand-in-title" onClose={() => setOpen(false)}>
        <h2 id="hand-in-title">Hand in stage {stage}</h2>
        {isOpen && checks.running && <Waiting {...checks.running}>Checking it first…</Waiting>}
        {isOpen && !checks.running && result && (
          <>
            <StageLine result={result} />
            {result.passed && remarks.map((remark) => <p class="remark">{remark}</p>)}
            {first && (
              <div class="notice bad">
                {first.cannotStart && <b>Your code cannot start. </b>}
                {shorten(first.failure.message, 300)}
              </div>
            )}
            {!result.passed && (
              <p>
                It does not pass yet. You can hand it in as it is, or mend it first. Grading uses other cases, so its
                score may differ from this one.
              </p>
            )}
          </>
        )}
        <ErrorNotice error={zip.error ?? (isOpen && !checks.running ? last?.error : undefined)} />
        {zip.value && (
          <p class="muted">
            {arena ? 'It sends' : 'The zip holds'}{' '}
            {listOf([
              ...names.slice(0, FILES_NAMED),
              ...(names.length > FILES_NAMED ? [`${names.length - FILES_NAMED} more`] : []),
            ])}
            .
          </p>
        )}
        {arena ? (
          isOpen && <SendIn arena={arena} files={zip.value} onClose={() => dialog.current?.close()} />
        ) : (
          <>
            <p class={isSaved ? 'notice' : undefined} role="status">
              {isSaved && <b>One step is left. </b>}
              The studio sends nothing anywhere.{' '}
              {isSaved ? `Upload ${name}, from your downloads,` : 'Download the zip, and then upload it'} to your
              course. It has all your code, so it serves for earlier stages too.
            </p>
            <div class="row end">
              <button onClick={() => dialog.current?.close()}>Close</button>
              <button class="primary" disabled={!zip.value} onClick={download}>
                Download {name}
              </button>
            </div>
          </>
        )}
      </dialog>
    </>
  );
}
