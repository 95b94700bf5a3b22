import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

/** How the runner and the referee end what they have cut. */
const CUT = /(\[The rest of this output was cut\.\]|\[Nothing more that this player prints is kept\.\])\s*$/;
/** More than this may not fit the panel. */
const FEW = { lines: 4, characters: 160 };

/** What a player printed during one move. */
export function Printed({ seat, output }: { seat: number; output: string | undefined }): VNode | null {
  const dialog = useRef<HTMLDialogElement>(null);
  if (!output?.trim()) return null;
  const lines = output.replace(CUT, '').trimEnd().split('\n').length;
  const isLong = lines > FEW.lines || output.length > FEW.characters;
  const heading = `Seat ${seat} printed${lines > FEW.lines ? ` ${lines} lines` : ''}${CUT.test(output) ? ', and more that was not kept' : ''}`;
  return (
    <div class="printed">
      <p class="muted">
        {heading}
        {isLong && <button onClick={() => dialog.current?.showModal()}>Enlarge</button>}
      </p>
      <pre tabIndex={0}>{output}</pre>
      {isLong && (
        <dialog ref={dialog} aria-label={heading} onKeyDown={(event) => event.stopPropagation()}>
          <p>
            <b>{heading}</b>
            <button onClick={() => dialog.current?.close()}>Close</button>
          </p>
          <pre tabIndex={0}>{output}</pre>
        </dialog>
      )}
    </div>
  );
}
