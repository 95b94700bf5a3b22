import type { BoardProps } from '@ludus/core';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ShownWord, View } from '../view-types.js';
import { cellsOf, Tray } from './tray.js';
import { Caption, WordList } from './word-list.js';
import { count } from './wording.js';

const TOUR_MS = 2000;
const TOURED = 5;

/** The words that score come first, and the longest first among them. */
function bestFirst(words: readonly ShownWord[], cancelled: readonly string[] = []): ShownWord[] {
  const struck = new Set(cancelled);
  const rank = ({ word }: ShownWord): number => Number(struck.has(word));
  return words.toSorted((a, b) => rank(a) - rank(b) || b.word.length - a.word.length || a.word.localeCompare(b.word));
}

/** Where a step is given time enough, as before an audience: each list's best words in turn. */
function useTour(lists: readonly (readonly ShownWord[])[], stepMs: number): ShownWord | undefined {
  const [turns, setTurns] = useState(0);
  const isSlow = stepMs >= 2 * TOUR_MS;
  useEffect(() => {
    setTurns(0);
    const timer = isSlow ? setInterval(() => setTurns((before) => before + 1), TOUR_MS) : undefined;
    return () => clearInterval(timer);
  }, [lists, isSlow]);
  const words = Array.from({ length: TOURED }, (_, place) => lists.flatMap((list) => list[place] ?? [])).flat();
  return isSlow ? words[turns % words.length] : undefined;
}

/** A position of a replay: the lists that are in, and at the end the words that nobody had. */
export function Results({ view, previous, animationMs, names, fault }: BoardProps<View>): ComponentChildren {
  const [picked, setPicked] = useState<{ turn: number | null; word: ShownWord }>();
  const lists = useMemo(() => view.lists.map((list) => bestFirst(list?.words ?? [], list?.cancelled)), [view]);
  const missed = useMemo(() => bestFirst(view.missed ?? []), [view]);
  const refused = view.own?.flatMap(({ problem }) => problem?.message ?? []) ?? [];
  const toured = useTour(lists, previous ? animationMs : 0);
  const lit =
    picked?.turn === view.turn ? picked.word : (toured ?? (lists.findLast((list) => list.length > 0) ?? missed)[0]);
  const onPick = (word: ShownWord): void => setPicked({ turn: view.turn, word });
  const noteOn = (seat: number): string => {
    const list = view.lists[seat];
    if (!list) return seat < (view.turn ?? 0) ? 'handed in, and still secret' : 'no list yet';
    return [
      count(list.words.length, 'word'),
      list.cancelled.length > 0 && `${list.cancelled.length} cancelled`,
      list.refused > 0 && `${list.refused} refused`,
      count(view.scores[seat] ?? 0, 'point'),
    ]
      .filter(Boolean)
      .join(' · ');
  };
  return (
    <div class="boggle-table">
      <div class="boggle-stage">
        <Tray
          board={view.board}
          path={cellsOf(view.board, lit?.path)}
          isFaulty={fault !== undefined}
          animationMs={previous && lit !== picked?.word ? Math.min(animationMs, TOUR_MS) / 2 : 0}
        />
        {lit ? <Caption word={lit} /> : <p class="boggle-caption" />}
        {fault ? (
          <p class="boggle-hint boggle-fault">
            The list of {names[fault.seat]} (seat {fault.seat}){' '}
            {fault.attempted ? (
              <>
                was refused: <s>{fault.attempted.slice(0, 80)}</s>
              </>
            ) : (
              'went wrong.'
            )}
          </p>
        ) : (
          <p class="boggle-hint">
            {lit ? 'Pick any word to see its path.' : `Words have ${view.minLength} letters or more.`}
          </p>
        )}
      </div>
      <div class="boggle-lists">
        {refused.length > 0 && (
          <div class="boggle-list boggle-refused">
            <div class="boggle-heading">
              <strong>Your words that were refused</strong>
              <span class="boggle-note">{count(refused.length, 'word')}</span>
            </div>
            <ul tabIndex={0} aria-label="Your words that were refused">
              {refused.map((message) => (
                <li>{message}</li>
              ))}
            </ul>
          </div>
        )}
        {lists.map((words, seat) => (
          <WordList
            title={names[seat] ?? ''}
            note={noteOn(seat)}
            cancelled={view.lists[seat]?.cancelled}
            {...{ seat, words, lit, onPick }}
          />
        ))}
        {view.missed && (
          <WordList
            title="Missed by everyone"
            note={missed.length > 0 ? count(missed.length, 'word') : 'none: every word was found'}
            words={missed}
            {...{ lit, onPick }}
          />
        )}
      </div>
    </div>
  );
}
