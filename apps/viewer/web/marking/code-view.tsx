import type { Marking } from '@ludus/grading';
import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { CommentBox } from './comment-box.js';
import { highlightedLines } from './highlight.js';
import { useKeys } from './keys.js';

export interface EditorProps {
  readonly piece: Marking.Piece;
  readonly draft: Marking.Draft;
  readonly phrases: readonly string[];
  onChange(changes: Partial<Marking.Draft>): void;
  /** A comment is finished. The keyboard goes back to the points. */
  onCommented(): void;
}

/** The files of one piece, with a current line on which to comment. */
export function CodeView({ piece, draft, phrases, onChange, onCommented }: EditorProps): VNode {
  const { files, work } = piece;
  const [index, setIndex] = useState(0);
  const [line, setLine] = useState(1);
  const [isWriting, setIsWriting] = useState(false);
  const { name = '', text, label } = files[index] ?? {};
  const lines = useMemo(() => (text === undefined ? [] : highlightedLines(name, text)), [name, text]);
  const [current, box, number] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLTextAreaElement>(null),
    useRef<HTMLInputElement>(null),
  ];
  useLayoutEffect(() => current.current?.scrollIntoView({ block: 'nearest' }), [line, index]);
  useLayoutEffect(() => void (isWriting && box.current?.focus()), [isWriting, line]);

  const goTo = (wanted: number): void => setLine(Math.max(1, Math.min(lines.length, wanted)));
  const open = (file: number): void => (setIndex(file), setLine(1), setIsWriting(false));
  useKeys({
    j: () => goTo(line + 1),
    k: () => goTo(line - 1),
    l: () => number.current?.select(),
    c: () => setIsWriting(lines.length > 0),
    f: () => open((index + 1) % Math.max(1, files.length)),
  });

  const isOnThisWork = (comment: Marking.Draft['lines'][number]): boolean => (comment.work ?? work) === work;
  const ownAt = (at: number): Marking.Draft['lines'][number] | undefined =>
    draft.lines.find((one) => one.file === name && one.line === at && isOnThisWork(one));
  const write = (words: string): void =>
    onChange({
      lines: [
        ...draft.lines.filter((one) => one !== ownAt(line)),
        ...(words === '' ? [] : [{ file: name, line, text: words, work }]),
      ],
    });
  const older = draft.lines.filter((one) => !isOnThisWork(one));
  return (
    <>
      <div class="bar">
        {files.map((file, at) => (
          <button aria-pressed={at === index} onClick={() => open(at)}>
            {file.label}
          </button>
        ))}
        <label class="end muted">
          Line{' '}
          <input
            ref={number}
            inputMode="numeric"
            value={line}
            onInput={({ currentTarget }) => Number(currentTarget.value) > 0 && goTo(Number(currentTarget.value))}
            onKeyDown={(event) => event.key === 'Enter' && (event.preventDefault(), setIsWriting(lines.length > 0))}
          />
        </label>
      </div>
      {older.length > 0 && (
        <p class="notice">
          Your comments on earlier work of theirs still go to them: {older.map((one) => `“${one.text}”`).join(', ')}{' '}
          <button onClick={() => onChange({ lines: draft.lines.filter(isOnThisWork) })}>Remove those</button>
        </p>
      )}
      {text === undefined ? (
        <p class="notice">
          {label === undefined
            ? 'This grade was imported, so its code is not here.'
            : `${label} is not text, or is too long to show.`}
        </p>
      ) : (
        <div class="code" role="region" aria-label={`The code of ${label}`} tabIndex={0}>
          {lines.map((code, before) => {
            const at = before + 1;
            const own = ownAt(at);
            const edit = (): void => (setLine(at), setIsWriting(true));
            return (
              <Fragment key={at}>
                <div
                  class="line"
                  aria-current={at === line}
                  ref={at === line ? current : undefined}
                  onClick={() => setLine(at)}
                >
                  <span class="number" title="Comment on this line" onClick={edit}>
                    {at}
                  </span>
                  {code}
                </div>
                {piece.comments
                  .filter((one) => one.file === name && one.line === at)
                  .map((one) => (
                    <p class="notice lines">
                      <b>{one.source}:</b> {one.text}
                    </p>
                  ))}
                {isWriting && at === line ? (
                  <CommentBox
                    label={`Comment on line ${at}`}
                    text={own?.text ?? ''}
                    {...{ phrases, box }}
                    onText={write}
                    onLeave={() => setIsWriting(false)}
                    onDone={() => (setIsWriting(false), onCommented())}
                  />
                ) : (
                  own && (
                    <p class="notice lines own" onClick={edit}>
                      {own.text}
                    </p>
                  )
                )}
              </Fragment>
            );
          })}
        </div>
      )}
    </>
  );
}
