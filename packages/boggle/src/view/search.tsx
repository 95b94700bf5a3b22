import type { BoardProps } from '@ludus/core';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { DONE } from '../notation.js';
import type { Live, ShownWord, View } from '../view-types.js';
import type { Cell } from '../types.js';
import { Clock } from './clock.js';
import { cellsOf, isSame, PITCH, Tray } from './tray.js';
import { Caption, WordList } from './word-list.js';
import { count } from './wording.js';

/** In cubes, from a cube's centre. A drag has to come close, or a diagonal one would catch the cubes beside it. */
const REACH = { press: 1, drag: 0.42 };

function cubeUnder(event: PointerEvent, board: View['board'], reach: number): Cell | undefined {
  const toBoard = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  const [row, column] = [Math.floor(y / PITCH), Math.floor(x / PITCH)];
  const isNear = Math.hypot(x / PITCH - column - 0.5, y / PITCH - row - 0.5) <= reach;
  return isNear && board[row]?.[column] ? { row, column } : undefined;
}

function continues(trace: readonly Cell[], cell: Cell): boolean {
  const last = trace.at(-1);
  if (!last || trace.some((other) => isSame(other, cell))) return false;
  return Math.abs(last.row - cell.row) <= 1 && Math.abs(last.column - cell.column) <= 1;
}

/** The round against the clock, as one person or a spectator sees it. */
export function Search({ view, live, input }: BoardProps<View> & { readonly live: Live }): ComponentChildren {
  const { board } = view;
  const { viewer, words } = live;
  const phase = viewer === null ? undefined : live.seats[viewer];
  const mayAct = input !== undefined && phase === 'searching';
  const [text, setText] = useState('');
  const [picked, setPicked] = useState<{ among: number; word: ShownWord }>();
  // Pointer events can come faster than the view is drawn.
  const trace = useRef<readonly Cell[]>([]);
  const gesture = useRef<'press' | 'drag' | undefined>(undefined);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (matchMedia('(pointer: fine)').matches) box.current?.focus();
  }, [mayAct]);

  const spell = (cells: readonly Cell[]): string => cells.map(({ row, column }) => board[row]?.[column]).join('');
  const setTrace = (cells: readonly Cell[]): void => {
    trace.current = cells;
    setText(spell(cells));
  };
  const send = (entry: string): void => {
    if (viewer !== null && entry.trim() !== '') input?.send(viewer, entry);
    if (box.current) box.current.value = '';
    gesture.current = undefined;
    setTrace([]);
  };
  const handlers = {
    onPointerDown(event: PointerEvent): void {
      const cell = cubeUnder(event, board, REACH.press);
      const cells = trace.current;
      if (event.button !== 0) return;
      // The box keeps the focus, so that Enter sends a traced word too.
      event.preventDefault();
      if (!cell) return setTrace([]);
      if (isSame(cells.at(-1), cell) && cells.length > 1) return send(spell(cells));
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      gesture.current = 'press';
      const step = cells.findIndex((other) => isSame(other, cell));
      setTrace(step >= 0 ? cells.slice(0, step + 1) : continues(cells, cell) ? [...cells, cell] : [cell]);
    },
    onPointerMove(event: PointerEvent): void {
      const cell = gesture.current && cubeUnder(event, board, REACH.drag);
      if (!cell) return;
      if (isSame(trace.current.at(-2), cell)) setTrace(trace.current.slice(0, -1));
      else if (continues(trace.current, cell)) setTrace([...trace.current, cell]);
      else return;
      gesture.current = 'drag';
    },
    onPointerUp(): void {
      if (gesture.current === 'drag' && trace.current.length > 1) send(spell(trace.current));
      gesture.current = undefined;
    },
    onPointerCancel: () => send(''),
  };

  const traced = mayAct ? trace.current : [];
  const lit = picked?.among === words.length ? picked.word : words.at(-1);
  const points = words.reduce((total, word) => total + word.points, 0);
  const hints = {
    searching: `Type, drag or tap a word of ${view.minLength} letters or more.`,
    waiting: 'Your clock has not started yet.',
    done: 'Your list is in. Waiting for the others.',
  };
  return (
    <div class="boggle-table boggle-live">
      <div class="boggle-stage">
        <Clock live={live} />
        <Tray
          board={board}
          path={traced.length > 0 ? traced : cellsOf(board, lit?.path)}
          offered={(cell) => continues(traced, cell)}
          handlers={mayAct ? handlers : undefined}
        />
        {mayAct ? (
          <form
            class="boggle-entry"
            onSubmit={(event) => {
              event.preventDefault();
              send(box.current?.value ?? '');
            }}
          >
            <input
              ref={box}
              aria-label="Your word"
              placeholder="Your word"
              autocomplete="off"
              autocapitalize="none"
              spellcheck={false}
              maxLength={100}
              value={text}
              onInput={(event) => {
                trace.current = [];
                setText(event.currentTarget.value);
              }}
              onKeyDown={(event) => {
                if (event.key !== 'Escape') return;
                event.preventDefault();
                setTrace([]);
              }}
            />
            <button type="submit">Add</button>
            <button type="button" onClick={() => [box.current?.value ?? '', DONE].forEach(send)}>
              I'm done
            </button>
          </form>
        ) : (
          lit && <Caption word={lit} />
        )}
        <p class="boggle-hint">{phase ? hints[phase] : 'The lists are secret until the round ends.'}</p>
      </div>
      {viewer !== null && (
        <div class="boggle-lists">
          <WordList
            title="Your words"
            seat={viewer}
            note={`${count(words.length, 'word')} · ${view.round === 'official' && live.seats.length > 1 ? 'up to ' : ''}${count(points, 'point')}`}
            words={words.toReversed()}
            lit={lit}
            onPick={(word) => setPicked({ among: words.length, word })}
          />
        </div>
      )}
    </div>
  );
}
