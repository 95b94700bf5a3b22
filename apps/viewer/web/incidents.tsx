// What a player printed, and what it did wrong, at the move that is shown.
import type { Fault, MoveRecord, SeatRecord } from '@ludus/core';
import type { VNode } from 'preact';
import { Boards, FailureNotice, Findings } from '../src/components/findings.js';
import { Place } from '../src/components/place.js';
import type { Commentary } from '../src/wire.js';
import { SeatChip } from './players.js';
import type { Playhead } from './playhead.js';
import { Printed } from './printed.js';

type Trouble = Pick<Fault, 'message' | 'rule' | 'hint' | 'trace' | 'output'> & { readonly afterMoves: number };

interface Props extends Pick<Commentary, 'failure'> {
  readonly seats: readonly SeatRecord[];
  readonly moves: readonly MoveRecord[];
  readonly head: Playhead;
}

export function Incidents({ seats, moves, head, failure }: Props): VNode {
  const move = moves[head.index - 1];
  const printed = [
    ...(head.index === 0 ? seats.map(({ startOutput }, seat) => ({ seat, output: startOutput })) : []),
    ...(move ? [move] : []),
    ...(head.index === head.last ? seats.map(({ endOutput }, seat) => ({ seat, output: endOutput })) : []),
  ];
  return (
    <div class="incidents" role="group" aria-label="Faults and printing">
      {failure && <FailedCase failure={failure} output={seats[failure.seat]?.fault?.output} head={head} />}
      {seats.map(
        ({ player, fault, drift }, seat) =>
          seat !== failure?.seat && [
            drift && <Report seat={seat} heading={`${player} lost track of the game`} trouble={drift} head={head} />,
            fault && (
              <Report
                seat={seat}
                heading={`${player} ${fault.forfeit ? 'forfeits' : 'went wrong'}`}
                trouble={fault}
                head={head}
              />
            ),
          ],
      )}
      {printed.map(({ seat, output }) => (
        <Printed seat={seat} output={output} />
      ))}
    </div>
  );
}

function FailedCase({ failure, output, head }: Required<Pick<Props, 'failure' | 'head'>> & { output?: string }): VNode {
  const { seat, afterMoves } = failure;
  return (
    <div class="failed-case" tabIndex={0}>
      {afterMoves !== head.index && (
        <button class="jump" onClick={() => head.seek(afterMoves)}>
          <SeatChip seat={seat} /> Go to where it went wrong,{' '}
          {afterMoves === 0 ? 'at the start' : `after move ${afterMoves}`}
        </button>
      )}
      <FailureNotice failure={failure} role="alert" />
      <Findings failure={failure} />
      <Boards failure={failure} />
      <Printed seat={seat} output={output} />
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
        <pre tabIndex={0}>
          {trace.map(({ file, line, source = '' }, depth) => [
            depth > 0 && '\n',
            <Place file={file} line={line} />,
            `  ${source}`,
          ])}
        </pre>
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
