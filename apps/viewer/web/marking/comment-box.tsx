import type { RefObject, VNode } from 'preact';
import { useState } from 'preact/hooks';

const OFFERED = 5;

interface CommentBoxProps {
  readonly label: string;
  readonly text: string;
  /** Earlier comments, to use again. */
  readonly phrases: readonly string[];
  readonly box: RefObject<HTMLTextAreaElement>;
  onText(text: string): void;
  /** Enter or Escape was pressed. */
  onDone(): void;
  onLeave?(): void;
}

/** It offers the earlier comments that have every word typed so far. The arrow keys choose one, and Enter takes it. */
export function CommentBox({ label, text, phrases, box, onText, onDone, onLeave }: CommentBoxProps): VNode {
  const [chosen, setChosen] = useState(-1);
  const [hasFocus, setHasFocus] = useState(false);
  const words = text.toLowerCase().split(/\s+/);
  const offers = hasFocus
    ? phrases
        .filter((phrase) => phrase !== text.trim() && words.every((word) => phrase.toLowerCase().includes(word)))
        .slice(0, OFFERED)
    : [];
  const finish = (offer?: string): void => {
    if (offer !== undefined) onText(offer);
    setChosen(-1);
    onDone();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = offers.length > 0 ? { ArrowDown: 1, ArrowUp: -1 }[event.key] : undefined;
    if (event.isComposing) return;
    if (step !== undefined) setChosen(Math.max(-1, Math.min(offers.length - 1, chosen + step)));
    else if (event.key === 'Enter' && !event.shiftKey) finish(offers[chosen]);
    else if (event.key === 'Escape') finish();
    else return;
    event.preventDefault();
  };
  return (
    <div class="comment-box">
      <textarea
        ref={box}
        aria-label={label}
        placeholder={label}
        rows={2}
        maxLength={10_000}
        value={text}
        onInput={({ currentTarget }) => (setChosen(-1), onText(currentTarget.value))}
        onKeyDown={onKeyDown}
        onFocus={() => setHasFocus(true)}
        onBlur={() => (setHasFocus(false), onLeave?.())}
      />
      {offers.length > 0 && (
        <ul aria-label="Earlier comments: choose one with the arrow keys">
          {offers.map((offer, index) => (
            <li aria-current={index === chosen} onMouseDown={(event) => (event.preventDefault(), finish(offer))}>
              {offer}
            </li>
          ))}
        </ul>
      )}
      <span class="unseen" role="status">
        {offers[chosen]}
      </span>
    </div>
  );
}
