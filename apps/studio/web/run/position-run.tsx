// move(), called in a position that the student reaches by playing for every seat.
import { plural } from '@ludus/core';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Engine, GameSoFar, MatchScene, TrialResult } from '../../src/wire.js';
import { Outcome } from '../outcome.js';
import { newSeed, useStudio } from '../studio.js';
import { ErrorNotice, useTask, Waiting } from '../task.js';
import { Board, TypedMove } from '../viewer.js';
import { LineBox } from './line-box.js';

export function PositionRun({ choice }: { readonly choice: VNode }): VNode {
  const { data, connection, work, step } = useStudio();
  const { engine } = connection;
  const { playerCounts, notation } = data.game;
  const [position, setPosition] = useState<Awaited<ReturnType<Engine['position']>>>();
  const reaching = useTask<unknown>();
  const run = useTask<TrialResult>();
  const reach = (game: Omit<GameSoFar, 'options'>): void =>
    reaching.start(async () => {
      setPosition(await engine.position(game));
      run.clear();
    });
  const deal = (players: number): void => reach({ players, seed: newSeed(), moves: [] });
  useEffect(() => deal(playerCounts.includes(2) ? 2 : (playerCounts[0] ?? 1)), []);
  if (!position) return <ErrorNotice error={reaching.error} />;

  const { game, frame } = position;
  const { turn } = frame;
  const play = (text: string): void => reach({ ...game, moves: [...game.moves, text] });
  const scene: MatchScene = { ...game, kind: 'match', seat: turn ?? 0, isReplay: false, asksPosition: false };
  const chosen = run.value?.verdict?.passed ? run.value.answerText : undefined;
  return (
    <>
      <div class="fields">
        {choice}
        {playerCounts.length > 1 && (
          <label>
            Players
            <select value={game.players} onChange={({ currentTarget }) => deal(Number(currentTarget.value))}>
              {playerCounts.map((count) => (
                <option>{count}</option>
              ))}
            </select>
          </label>
        )}
        <button onClick={() => deal(game.players)}>New game</button>
        <button disabled={game.moves.length === 0} onClick={() => reach({ ...game, moves: game.moves.slice(0, -1) })}>
          Take back
        </button>
      </div>
      <div class="run-scene">
        <div class="run-board">
          <Board
            view={frame.view}
            animationMs={0}
            names={Array.from({ length: game.players }, (_, seat) => `Seat ${seat}`)}
            input={turn === null ? undefined : { seats: [turn], send: (_, text) => play(text) }}
          />
        </div>
        <div class="run-side">
          <p role="status">
            {turn === null
              ? 'This game is over.'
              : `Play for every seat, until you have the position that you want. ${game.moves.length === 0 ? 'At the start' : `After ${plural(game.moves.length, 'move')}`}, your player would have seat ${turn}.`}
          </p>
          {turn !== null && (
            <>
              <TypedMove key={game.moves.length} label={`Seat ${turn}`} notation={notation} send={play} />
              <small class="muted">A move is {notation}.</small>
              <div class="row">
                <button class="primary" onClick={() => run.start(() => engine.trial(work.files, { scene }))}>
                  Run it
                </button>
                <button onClick={() => step({ title: 'The position that you set up', scene })}>Step through it</button>
              </div>
            </>
          )}
          <ErrorNotice error={reaching.error ?? run.error} />
          {run.isRunning ? <Waiting>Running…</Waiting> : run.value && <Outcome result={run.value} />}
          {chosen !== undefined && <button onClick={() => play(chosen)}>Play that move</button>}
        </div>
      </div>
      <LineBox scene={scene} names={[]} example="position()" />
    </>
  );
}
