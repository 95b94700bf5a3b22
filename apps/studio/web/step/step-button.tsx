import type { VNode } from 'preact';
import type { MatchScene } from '../../src/wire.js';
import { useStudio, type Subject } from '../studio.js';

/** `game` has all its moves, and `afterMoves` of them have been played. */
export function stepAt(title: string, game: MatchScene, afterMoves: number, stage?: number): Subject {
  return { title, stage, allMoves: game.moves, scene: { ...game, moves: game.moves.slice(0, afterMoves) } };
}

export function StepButton({ subject }: { readonly subject: Subject }): VNode {
  const { step } = useStudio();
  return (
    <button title="What your player did in this position, a line at a time" onClick={() => step(subject)}>
      Step through from here
    </button>
  );
}
