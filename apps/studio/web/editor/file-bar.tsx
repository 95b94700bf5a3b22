import { redo, undo } from '@codemirror/commands';
import { openSearchPanel } from '@codemirror/search';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Problem, Project } from '../../src/project.js';
import { withText } from '../work/files.js';
import { Menu, type MenuItem } from '../work/menu.js';
import type { Work } from '../work/work.js';
import type { Documents } from './documents.js';
import { DeleteDialog, NameDialog } from './file-dialogs.js';

interface Props {
  readonly work: Work;
  readonly project: Project;
  readonly documents: Documents;
  readonly problems: readonly Problem[];
}

/** More given files than this go under a menu. */
const GIVEN_TABS = 1;
const MODIFIER = /Mac|iP(ad|hone)/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl';

export function FileBar({ work, project, documents, problems }: Props): VNode {
  const [dialog, setDialog] = useState<{ kind: 'new' | 'rename' | 'delete'; file: string }>();
  const tabs = useRef<HTMLDivElement>(null);
  const { name: shown, view } = documents;
  useEffect(() => {
    const tab = tabs.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (tab) tabs.current?.scrollTo({ left: tab.offsetLeft + tab.offsetWidth / 2 - tabs.current.clientWidth / 2 });
  }, [shown]);

  const own = [...new Set([project.playerFile, ...Object.keys(work.files).sort()])];
  const given = Object.keys(project.given)
    .filter((name) => documents.isGiven(name))
    .sort();
  const hasMenu = given.length > GIVEN_TABS;
  const labelOf = (name: string): string => (given.includes(name) ? name.replace(/.*\//, '') : name);
  const ask = (kind: 'new' | 'rename' | 'delete') => (): void => setDialog({ kind, file: shown });
  const close = (): void => setDialog(undefined);
  const open = (name: string): void => void (documents.show(name) && view.focus());
  const finish = (name: string): void => {
    close();
    documents.show(name);
    // The dialog gives the focus back as it closes.
    setTimeout(() => view.focus());
  };

  const isFixed = shown === project.playerFile || given.includes(shown);
  const actions: MenuItem[] = [
    { label: 'Find and replace', detail: `${MODIFIER}+F`, run: () => openSearchPanel(view) },
    { label: 'Undo', detail: `${MODIFIER}+Z`, run: () => (undo(view), view.focus()) },
    { label: 'Redo', detail: MODIFIER === 'Cmd' ? 'Cmd+Shift+Z' : 'Ctrl+Y', run: () => (redo(view), view.focus()) },
    ...(isFixed
      ? []
      : [
          { label: `Rename ${shown}`, run: ask('rename') },
          { label: `Delete ${shown}`, run: ask('delete') },
        ]),
  ];

  return (
    <div class="editor-bar">
      <div class="editor-tabs" ref={tabs} role="group" aria-label="Files">
        {[...own, ...given.filter((name) => !hasMenu || name === shown)].map((name) => {
          const found = problems.filter(({ file }) => file === name);
          const severity = found.some((problem) => problem.severity === 'error') ? 'error' : found[0]?.severity;
          return (
            <button
              key={name}
              aria-current={name === shown}
              onClick={({ detail }) => (detail > 0 ? open(name) : documents.show(name))}
            >
              {labelOf(name)}
              {given.includes(name) && <small> read only</small>}
              {severity && <span class={`editor-dot editor-${severity}`} role="img" aria-label="has a problem" />}
            </button>
          );
        })}
      </div>
      <button class="editor-tool" aria-label="New file" title="New file" onClick={ask('new')}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M8 3v10M3 8h10" stroke-width="1.6" />
        </svg>
      </button>
      <span class="editor-space" />
      {hasMenu && (
        <Menu
          class="editor-tool work-drop"
          items={given.map((name) => ({ label: name.replace(/^\.ludus\//, ''), run: () => open(name) }))}
        >
          Given files
        </Menu>
      )}
      <Menu class="editor-tool" label="More actions" items={actions}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M3 8h0M8 8h0M13 8h0" stroke-width="2.6" />
        </svg>
      </Menu>
      {dialog?.kind === 'new' && (
        <NameDialog
          work={work}
          onClose={close}
          onName={(name) => (work.change(withText(work.files, name, '')), finish(name))}
        />
      )}
      {dialog?.kind === 'rename' && (
        <NameDialog
          work={work}
          old={dialog.file}
          onClose={close}
          onName={(name) => (documents.show(dialog.file) && documents.rename(name), finish(name))}
        />
      )}
      {dialog?.kind === 'delete' && (
        <DeleteDialog
          name={dialog.file}
          onClose={close}
          onDelete={() => (
            work.change(withText(work.files, dialog.file, null), `Before deleting ${dialog.file}`),
            finish(project.playerFile)
          )}
        />
      )}
    </div>
  );
}
