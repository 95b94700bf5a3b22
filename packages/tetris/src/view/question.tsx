import type { QuestionProps } from '@ludus/core';
import type { JSX } from 'preact';
import { formatShape, parseShape } from '../notation.js';
import { turned } from './poses.js';
import { Sample } from './squares.js';
import { count } from './words.js';

const MAX_SHOWN = 400;
const MAX_SHAPE_LENGTH = 200;

interface Entry {
  readonly text: string;
  readonly drawable: boolean;
  /** The same for every rotation, so that two answers list their pieces in the same order. */
  readonly order: string;
  readonly squares: number;
}

function entryOf(text: string): Entry {
  const drawable = text.length <= MAX_SHAPE_LENGTH && /^[#./]+$/.test(text) && text.includes('#');
  if (!drawable) return { text, drawable, order: '', squares: 0 };
  const cells = parseShape(text);
  const [order = ''] = [0, 1, 2, 3].map((turns) => turned(formatShape(cells), turns)).sort();
  return { text, drawable, order, squares: cells.length };
}

export function Question({ args, answer }: QuestionProps): JSX.Element {
  if (!Array.isArray(answer)) return <p class="tetris-question">There is no list of pieces to draw.</p>;
  const size = Number(args[0]);
  const entries = answer
    .slice(0, MAX_SHOWN)
    .map((text) => entryOf(String(text)))
    .sort((a, b) => (a.order < b.order ? -1 : Number(a.order > b.order)));
  const remarkOn = ({ drawable, squares, order }: Entry, index: number): string | undefined => {
    if (!drawable) return 'not a shape';
    if (squares !== size) return count(squares, 'square');
    return order === entries[index - 1]?.order ? 'repeated' : undefined;
  };
  return (
    <div class="tetris-question" tabIndex={0} role="group" aria-label={count(answer.length, 'piece')}>
      <p>
        {count(answer.length, 'piece')}
        {answer.length > MAX_SHOWN && `, of which the first ${MAX_SHOWN} are drawn`}
      </p>
      <ul class={entries.length > 24 ? 'tetris-many' : undefined}>
        {entries.map((entry, index) => {
          const remark = remarkOn(entry, index);
          const text = entry.text.slice(0, 40);
          return (
            <li key={index} class={remark && 'tetris-wrong'} title={text}>
              {entry.drawable ? (
                <Sample shape={entry.text} room={Math.min(size, 5)} label={text} />
              ) : (
                <code>{text}</code>
              )}
              {remark && <small>{remark}</small>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
