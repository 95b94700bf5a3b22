import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './dialog.js';
import { Differences } from './differences.js';
import { downloadWork } from './download.js';
import { textIn, withText } from './files.js';
import { HistoryDialog } from './history-dialog.js';
import { messageOf } from './waiting.js';
import { useWorkStatus, type Work } from './work.js';

export function WorkNotices({ work }: { work: Work }): VNode | null {
  useWorkStatus(work);
  const [showsHistory, setShowsHistory] = useState(false);
  const { saved, folder, notice, say } = work;
  const [conflict] = saved.conflicts.keys();
  const closedFolder = folder?.isOpen ? undefined : folder?.handle;
  if (saved.failure === undefined && conflict === undefined && !closedFolder && !notice) return null;
  const report = (error: unknown): void => say({ text: messageOf(error), isBad: true });
  return (
    <div class="work-notices">
      {saved.failure !== undefined && (
        <Banner
          isBad
          title="Your work is not being saved."
          text={`${saved.failure} Download a copy before you close this page.`}
        >
          <button onClick={() => downloadWork(work)}>Download</button>
        </Banner>
      )}
      {conflict !== undefined && <Conflict key={conflict} work={work} name={conflict} />}
      {closedFolder && (
        <Banner
          title={`Your work is kept in the folder ${closedFolder.name}.`}
          text="The browser needs your permission again. Until then, changes are saved in the browser only."
        >
          <button class="primary" onClick={() => void folder?.resume(true).catch(report)}>
            Use the folder
          </button>
          <button onClick={() => void folder?.leave()}>Stop using it</button>
        </Banner>
      )}
      {notice && (
        <Banner isBad={notice.isBad} text={notice.text}>
          {notice.offersHistory && <button onClick={() => setShowsHistory(true)}>Show History</button>}
          <button onClick={() => say()}>Dismiss</button>
        </Banner>
      )}
      {showsHistory && <HistoryDialog work={work} onClose={() => (setShowsHistory(false), say())} />}
    </div>
  );
}

function Conflict({ work, name }: { work: Work; name: string }): VNode {
  const [isComparing, setComparing] = useState(false);
  const { saved, files } = work;
  const theirs = saved.conflicts.get(name) ?? null;
  const choices = (
    <>
      <button onClick={() => saved.choose(name, 'here')}>Keep this one</button>
      <button onClick={() => saved.choose(name, 'elsewhere')}>
        {theirs === null ? 'Delete it' : 'Use the other one'}
      </button>
    </>
  );
  return (
    <Banner
      isBad
      title={`${name} was ${theirs === null ? 'deleted' : 'also changed'} in another tab or editor.`}
      text="Choose one to go on saving. Both are in History."
    >
      <button onClick={() => setComparing(true)}>Compare</button>
      {choices}
      {isComparing && (
        <Dialog title={`Two versions of ${name}`} isWide onClose={() => setComparing(false)}>
          <Differences
            before={withText({}, name, textIn(files, name))}
            after={withText({}, name, theirs)}
            legend={['only in this one', 'only in the other one']}
          />
          <div class="work-buttons">
            <button onClick={() => setComparing(false)}>Close</button>
            {choices}
          </div>
        </Dialog>
      )}
    </Banner>
  );
}

function Banner(props: { isBad?: boolean; title?: string; text: string; children: ComponentChildren }): VNode {
  return (
    <div class={props.isBad ? 'work-banner work-bad' : 'work-banner'}>
      <p role="alert">
        {props.title && <b>{props.title}</b>} {props.text}
      </p>
      {props.children}
    </div>
  );
}
