import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { ShownWord } from '../view-types.js';
import { count } from './wording.js';

const SHOWN_AT_FIRST = 120;
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface WordListProps {
  readonly title: string;
  readonly seat?: number;
  readonly note: string;
  readonly words: readonly ShownWord[];
  readonly cancelled?: readonly string[];
  readonly lit: ShownWord | undefined;
  onPick(word: ShownWord): void;
}

/** One stop for the Tab key, however long it is. The arrow keys go through its words. */
export function WordList({ title, seat, note, words, cancelled, lit, onPick }: WordListProps): ComponentChildren {
  const id = useId();
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  const shown = words.slice(0, limit);
  const struck = new Set(cancelled);
  const current = shown.findIndex(({ word }) => word === lit?.word);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = shown[current < 0 ? 0 : current + step];
    if (!next) return;
    onPick(next);
    document.getElementById(`${id}-${next.word}`)?.scrollIntoView({ block: 'nearest' });
  };
  const colours =
    seat === undefined ? {} : { '--boggle-seat': `var(--seat-${seat})`, '--boggle-on': `var(--on-seat-${seat})` };
  return (
    <div class={`boggle-list${words.length > 24 ? ' boggle-long' : ''}`} style={colours}>
      <div class="boggle-heading">
        {seat !== undefined && <span class="boggle-seat">{seat}</span>}
        <strong>{title}</strong>
        <span class="boggle-note">{note}</span>
        {words.length > limit && <button onClick={() => setLimit(Infinity)}>Show all</button>}
      </div>
      {words.length > 0 && (
        <ul
          class="boggle-words"
          role="listbox"
          tabIndex={0}
          aria-label={seat === undefined ? title : `The words of seat ${seat}, ${title}`}
          aria-activedescendant={current < 0 ? undefined : `${id}-${lit?.word}`}
          onKeyDown={onKeyDown}
        >
          {shown.map((entry, index) => (
            <li
              key={entry.word}
              id={`${id}-${entry.word}`}
              class="boggle-word"
              role="option"
              aria-selected={index === current}
              aria-label={`${entry.word}, ${struck.has(entry.word) ? 'cancelled' : count(entry.points, 'point')}`}
              onClick={() => onPick(entry)}
              onMouseMove={() => index !== current && onPick(entry)}
            >
              {struck.has(entry.word) ? (
                <s>{entry.word}</s>
              ) : (
                <>
                  {entry.word} <small>{entry.points}</small>
                </>
              )}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function Caption({ word }: { readonly word: ShownWord }): ComponentChildren {
  return (
    <p class="boggle-caption">
      <strong>{word.word}</strong> <span class="boggle-note">{count(word.points, 'point')}</span>
    </p>
  );
}
