import { BOT_NAMES } from '@ludus/core';
import type { VNode } from 'preact';
import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import { plainError } from '../../src/rpc.js';
import type { EngineError, GameSoFar, Seating, StageFacts, TableSettings } from '../../src/wire.js';
import { StepButton, stepAt } from '../step/step-button.js';
import { newSeed, useStudio } from '../studio.js';
import { ErrorNotice } from '../task.js';
import { learn, MatchView, NOTHING_KNOWN, TypedMove } from '../viewer.js';

const STRONGER = ['strong:5', 'strong:40'] as const;
const NAMES: Readonly<Record<string, string>> = { player: 'Your player', human: 'You, by hand' };

export function PlayPanel(): VNode {
  const { data, connection, work, stage: current } = useStudio();
  const { playerCounts, hasPlayer, hasScaledBot, title } = data.game;
  const choices: Seating[] = [
    ...(hasPlayer ? (['player'] as const) : []),
    'human',
    ...BOT_NAMES,
    ...(hasScaledBot ? STRONGER : []),
  ];
  const seated = (count: number, before: readonly Seating[]): Seating[] =>
    Array.from({ length: count }, (_, seat) => before[seat] ?? 'random');
  const usualCount = playerCounts.includes(2) ? 2 : (playerCounts[0] ?? 1);
  const [seats, setSeats] = useState(() => seated(usualCount, choices.slice(0, 1)));
  const [like, setLike] = useState<StageFacts>();
  function playLike(number: number): void {
    const stage = data.stages.find((one) => one.number === number && one.table);
    setLike(stage);
    setSeats((before) => seated(stage?.table?.players ?? usualCount, before));
  }
  useEffect(() => playLike(current), [current]);
  const [table, setTable] = useState<TableSettings>();
  const [played, setPlayed] = useState<GameSoFar>();
  const [error, setError] = useState<EngineError>();
  const [known, receive] = useReducer(learn, NOTHING_KNOWN);
  useEffect(
    () => connection.on('onTable', (event) => (event.type === 'played' ? setPlayed(event.game) : receive(event))),
    [],
  );

  function start(settings: TableSettings): void {
    setTable(settings);
    setPlayed(undefined);
    setError(undefined);
    connection.engine.play(work.files, settings).catch((thrown: unknown) => setError(plainError(thrown)));
  }

  const { frames, moves, result, refusal, round } = known;
  const people = known.table?.seats ?? [];
  const root = useRef<HTMLDivElement>(null);
  // The board's keys work as soon as a person's first turn has come, unless they have gone back to their code.
  const isToMove = people.includes(frames.at(-1)?.turn ?? -1);
  useEffect(() => {
    if (isToMove && document.activeElement?.closest('.fields'))
      root.current?.querySelector<HTMLElement>('.board-box [tabindex="0"], .typed input')?.focus();
  }, [round, isToMove]);
  const send = (seat: number, text: string): void => {
    receive({ type: 'acted' });
    connection.engine.input(seat, text).catch((thrown: unknown) => setError(plainError(thrown)));
  };
  const prompt = (seat: number | undefined): VNode => (
    <>
      {seat !== undefined && (
        <TypedMove
          label={people.length > 1 ? `Seat ${seat}` : 'Your move'}
          notation={data.game.notation}
          send={(text) => send(seat, text)}
        />
      )}
      {seat !== undefined && <small class="muted">A move is {data.game.notation}.</small>}
      <ErrorNotice error={refusal === undefined ? undefined : { message: refusal }} />
    </>
  );
  const actions = (index: number): VNode | null => {
    const own = table?.seats.flatMap((seating, seat) => (seating === 'player' ? seat : [])) ?? [];
    const seat = own.find((one) => one === frames[index]?.turn) ?? own[0];
    if (!played || seat === undefined || index > played.moves.length) return null;
    const scene = { ...played, kind: 'match', seat, isReplay: true, asksPosition: false } as const;
    return <StepButton subject={stepAt(`Game ${played.seed}`, scene, index)} />;
  };

  return (
    <div class="filled" ref={root}>
      <form
        class="fields"
        onSubmit={(event) => (event.preventDefault(), start({ seats, options: like?.table?.options, seed: newSeed() }))}
      >
        <label>
          Kind of game
          <select value={like?.number ?? 0} onChange={({ currentTarget }) => playLike(Number(currentTarget.value))}>
            <option value={0}>Ordinary</option>
            {data.stages.map(({ number, table: own }) => own && <option value={number}>As in stage {number}</option>)}
          </select>
        </label>
        {playerCounts.length > 1 && (
          <label>
            Players
            <select
              value={seats.length}
              onChange={({ currentTarget }) => setSeats(seated(Number(currentTarget.value), seats))}
            >
              {playerCounts.map((count) => (
                <option>{count}</option>
              ))}
            </select>
          </label>
        )}
        {seats.map((seating, seat) => (
          <label>
            Seat {seat}
            <select
              value={seating}
              onChange={({ currentTarget }) => setSeats(seats.with(seat, currentTarget.value as Seating))}
            >
              {choices.map((choice) => (
                <option value={choice}>{NAMES[choice] ?? `Bot: ${choice}`}</option>
              ))}
            </select>
          </label>
        ))}
        <button class="primary">New game</button>
        {table && (
          <button type="button" title="The same deal, with your code as it is now" onClick={() => start(table)}>
            Same game again
          </button>
        )}
      </form>
      <ErrorNotice error={error} />
      {known.table && frames.length > 0 ? (
        <MatchView
          key={round}
          {...{ title, frames, moves, result, prompt, actions, names: known.table.names, own: { seats: people, send } }}
          start={{ index: 0, playing: true }}
          alone={false}
        />
      ) : (
        <div class="empty">
          <h2>{table && !error ? 'The game is starting…' : 'Play a game'}</h2>
          <p>
            Choose who sits where. Watch {hasPlayer ? 'your player against a bot' : 'the bots'}, or take a seat
            yourself.
          </p>
        </div>
      )}
    </div>
  );
}
