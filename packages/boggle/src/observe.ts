import { findPath } from './board.js';
import { resultsOf, scoresOf } from './rules.js';
import { pointsFor } from './scoring.js';
import { turnOf, type State, type Table } from './state.js';
import type { ShownWord, View } from './view-types.js';

export function showWord({ board, scoring }: Table, word: string): ShownWord {
  return {
    word,
    points: pointsFor(word, scoring),
    path: findPath(board, word).map(({ row, column }) => row * (board[0]?.length ?? 0) + column),
  };
}

export function observe(state: State, viewer: number | 'spectator'): View {
  const show = (word: string): ShownWord => showWord(state.table, word);
  const results = resultsOf(state);
  const found = new Set(results.flatMap(({ move }) => move.words));
  const turn = turnOf(state);
  return {
    ...state.table,
    turn,
    scores: scoresOf(state),
    lists: Array.from({ length: state.players }, (_, seat) => {
      const result = results[seat];
      return result
        ? { words: result.move.words.map(show), cancelled: result.cancelled, refused: result.refused }
        : null;
    }),
    own: viewer === 'spectator' ? null : (state.lists[viewer] ?? null),
    missed: turn === null ? [...state.solution].filter((word) => !found.has(word)).map(show) : null,
  };
}
