import type { QuestionProps } from '@ludus/core';
import type { ComponentChildren } from 'preact';
import { formatCell } from '../notation.js';
import type { Cell } from '../types.js';
import { Tray } from './tray.js';

const MOST_STEPS = 30;

/** An answer to `findWord`. */
export function Question({ args, answer, marksSpots }: QuestionProps): ComponentChildren {
  const [board, word] = args as [string[][], string];
  const cells = answer as Cell[] | undefined;
  const path = cells?.slice(0, MOST_STEPS) ?? [];
  const spelled = path.map(({ row, column }) => board[row]?.[column] ?? '?').join('');
  const more = cells && cells.length > MOST_STEPS ? `, and ${cells.length - MOST_STEPS} more` : '';
  const none = cells ? 'An empty list: there is no path.' : 'No answer.';
  return (
    <div class="boggle-stage boggle-question">
      <Tray board={board} path={path} hasAxes marksSpots={marksSpots} />
      <p class="boggle-caption">
        <span class="boggle-note">Find</span> <strong>{word}</strong>
      </p>
      {!marksSpots && (
        <p class="boggle-hint">
          {path.length > 0
            ? `This path spells ${spelled.toUpperCase()}: ${path.map(formatCell).join(' → ')}${more}`
            : none}
        </p>
      )}
    </div>
  );
}
