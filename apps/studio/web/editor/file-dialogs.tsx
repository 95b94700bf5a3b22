import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../work/dialog.js';
import { completeName, nameProblem } from '../work/names.js';
import type { Work } from '../work/work.js';

interface NameProps {
  readonly work: Work;
  /** Without it, the file is a new one. */
  readonly old?: string;
  onName(name: string): void;
  onClose(): void;
}

export function NameDialog({ work, old, onName, onClose }: NameProps): VNode {
  const [problem, setProblem] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.setSelectionRange(0, old?.lastIndexOf('.') ?? 0), []);

  // The page's policy lets no form be sent, so this is not one.
  function submit(): void {
    const name = completeName(input.current?.value ?? '', work.project.language);
    if (name === old) return onClose();
    const found = nameProblem(name, work.project, work.files, old);
    if (found === undefined) onName(name);
    else setProblem(found);
  }

  return (
    <Dialog title={old === undefined ? 'New file' : `Rename ${old}`} onClose={onClose}>
      <label class="editor-name">
        Name
        <input
          ref={input}
          defaultValue={old}
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          onInput={() => setProblem(undefined)}
          onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && (event.preventDefault(), submit())}
        />
      </label>
      <p class="editor-name-problem" role="alert">
        {problem}
      </p>
      <div class="work-buttons">
        <button onClick={onClose}>Cancel</button>
        <button class="primary" onClick={submit}>
          {old === undefined ? 'Create' : 'Rename'}
        </button>
      </div>
    </Dialog>
  );
}

export function DeleteDialog({ name, onDelete, onClose }: { name: string; onDelete(): void; onClose(): void }): VNode {
  return (
    <Dialog title={`Delete ${name}?`} onClose={onClose}>
      <p>You can get it back from History, under My work.</p>
      <div class="work-buttons">
        <button onClick={onClose}>Cancel</button>
        <button class="primary" onClick={onDelete}>
          Delete
        </button>
      </div>
    </Dialog>
  );
}
