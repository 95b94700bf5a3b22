// What a player printed, and what it did wrong, at the move that is shown.
import type { Fault, MoveRecord, SeatRecord } from '@ludus/core';
import type { VNode } from 'preact';
import { SeatChip } from './players.js';
import type { Playhead } from './playhead.js';

type Trouble = Pick<Fault, 'message' | 'rule' | 'hint' | 'trace' | 'output'> & { readonly afterMoves: number };

interface Props {
  readonly seats: readonly SeatRecord[];
  readonly moves: readonly MoveRecord[];
  readonly head: Playhead;
}

export function Incidents({ seats, moves, head }: Props): VNode {
  const move = moves[head.index - 1];
  const printed = [
    ...(head.index === 0 ? seats.map(({ startOutput }, seat) => ({ seat, output: startOutput })) : []),
    ...(move ? [move] : []),
    ...(head.index === head.last ? seats.map(({ endOutput }, seat) => ({ seat, output: endOutput })) : []),
  ];
  return (
    <div class="incidents" role="group" aria-label="Faults and printing">
      {seats.map(({ player, fault, drift }, seat) => [
        drift && <Report seat={seat} heading={`${player} lost track of the game`} trouble={drift} head={head} />,
        fault && (
          <Report
            seat={seat}
            heading={`${player} ${fault.forfeit ? 'forfeits' : 'went wrong'}`}
            trouble={fault}
            head={head}
          />
        ),
      ])}
      {printed.map(({ seat, output }) => (
        <Printed seat={seat} output={output} />
      ))}
    </div>
  );
}

function Printed({ seat, output }: { seat: number; output: string | undefined }): VNode | null {
  if (!output?.trim()) return null;
  return (
    <div class="printed">
      <p class="muted">Seat {seat} printed</p>
      <pre tabIndex={0}>{output}</pre>
    </div>
  );
}

function Report({
  seat,
  heading,
  trouble,
  head,
}: {
  seat: number;
  heading: string;
  trouble: Trouble;
  head: Playhead;
}): VNode {
  const { message, rule, hint, trace, output, afterMoves } = trouble;
  if (afterMoves !== head.index) {
    return (
      <button class="jump" onClick={() => head.seek(afterMoves)}>
        <SeatChip seat={seat} /> {heading} after move {afterMoves}
      </button>
    );
  }
  return (
    <div class="notice bad" role="alert" tabIndex={0}>
      <p>
        <SeatChip seat={seat} /> <b>{heading}</b>
      </p>
      <p class="lines">{message}</p>
      {trace?.[0] && (
        <pre tabIndex={0}>{trace.map(({ file, line, source = '' }) => `${file}:${line}  ${source}`).join('\n')}</pre>
      )}
      {rule && (
        <p>
          <b>The rule:</b> {rule}
        </p>
      )}
      {hint && (
        <p>
          <b>What to try:</b> {hint}
        </p>
      )}
      <Printed seat={seat} output={output} />
    </div>
  );
}
