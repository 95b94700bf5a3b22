import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { downloadWork } from './download.js';
import { HistoryDialog } from './history-dialog.js';
import { Menu, type MenuItem } from './menu.js';
import { OpenDialog } from './open-dialog.js';
import { messageOf } from './waiting.js';
import { useWorkStatus, type Work } from './work.js';

/** Most saves take less, and a word that changed at every key would distract. */
const SLOW_SAVE_MS = 800;

export function WorkMenu({ work }: { work: Work }): VNode {
  useWorkStatus(work);
  const [showsHistory, setShowsHistory] = useState(false);
  const [picked, setPicked] = useState<readonly File[]>([]);
  const chooser = useRef<HTMLInputElement>(null);
  const items: MenuItem[] = [
    { label: 'History', detail: 'Look at earlier versions, or go back to one', run: () => setShowsHistory(true) },
    { label: 'Download', detail: 'A zip of your files, to keep or take with you', run: () => downloadWork(work) },
    { label: 'Open', detail: 'A zip, or files from your computer', run: () => chooser.current?.click() },
    ...folderItems(work),
  ];
  return (
    <div class="work-bar">
      <Status work={work} />
      <Menu class="work-drop" items={items}>
        My work
      </Menu>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          setPicked([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
      {showsHistory && <HistoryDialog work={work} onClose={() => setShowsHistory(false)} />}
      {picked.length > 0 && <OpenDialog work={work} picked={picked} onClose={() => setPicked([])} />}
    </div>
  );
}

function folderItems({ folder, say }: Work): MenuItem[] {
  if (!folder) return [];
  const report = (error: unknown): void => say({ text: messageOf(error), isBad: true });
  return [
    folder.handle
      ? {
          label: 'Stop using the folder',
          detail: `The files in ${folder.handle.name} stay there`,
          run: () => void folder.leave(),
        }
      : {
          label: 'Keep in a folder',
          detail: 'Save to real files as you type',
          run: () => (say(), void folder.pick().catch(report)),
        },
  ];
}

function Status({ work }: { work: Work }): VNode {
  useWorkStatus(work);
  const { saved, folder, given } = work;
  const state = saved.failure !== undefined || saved.conflicts.size > 0 ? 'failed' : saved.isSaved ? 'saved' : 'saving';
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = state === 'saving' ? setTimeout(() => setSlow(true), SLOW_SAVE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [state]);
  const place = given?.place ?? (folder?.isOpen ? ` in ${folder.handle?.name}` : ' in this browser');
  const text = state === 'failed' ? 'Not saved' : state === 'saving' && isSlow ? 'Saving…' : `Saved${place}`;
  return (
    <span class="work-status" data-state={state} title={text}>
      {text}
    </span>
  );
}
