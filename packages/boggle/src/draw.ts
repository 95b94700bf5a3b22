import { at, plural } from '@ludus/core';
import type { Board } from './board.js';
import { resultsOf } from './rules.js';
import type { State } from './state.js';
import type { Cell } from './types.js';

const LINE = 76;

/** The cubes of a path are followed by their place in it, from 1. */
export function drawBoard(board: Board, path: readonly Cell[] = []): string {
  const width = path.length > 0 ? 7 : 4;
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padStart(2)}  ${cells.map((cell) => cell.padEnd(width)).join('')}`.trimEnd();
  const rows = board.map((faces, row) => {
    const cubes = faces.map((face, column) => {
      const step = path.findIndex((cell) => cell.row === row && cell.column === column);
      return `${face === 'qu' ? 'Qu' : face.toUpperCase()}${step < 0 ? '' : `(${step + 1})`}`;
    });
    return line(String(row), cubes);
  });
  return [line('', [...at(board, 0).keys()].map(String)), ...rows].join('\n');
}

export function wrapWords(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < LINE) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(`  ${word}`);
  }
  return lines;
}

export function drawState(state: State): string {
  const results = resultsOf(state);
  const seats = state.lists.flatMap((list, seat) => {
    const result = results[seat];
    if (!result) return [`Seat ${seat} has handed in a list.`];
    const cancelled = new Set(result.cancelled);
    const reasons = new Set(list.flatMap(({ problem }) => (problem ? [problem.code.replaceAll('-', ' ')] : [])));
    const notes = [
      plural(result.score, 'point'),
      cancelled.size > 0 && `${cancelled.size} cancelled (in brackets)`,
      result.refused > 0 && `${result.refused} refused (${[...reasons].join(', ')})`,
    ];
    const words = result.move.words.map((word) => (cancelled.has(word) ? `[${word}]` : word));
    return [`Seat ${seat}: ${notes.filter(Boolean).join(', ')}`, ...wrapWords(words)];
  });
  return [drawBoard(state.table.board), ...(seats.length > 0 ? ['', ...seats] : [])].join('\n');
}
