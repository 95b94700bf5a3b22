import { listOf, plural, shownName, stateAfter, type Game, type Playback, type Replay } from '@ludus/core';
import { explain, indent, lastLines, printable } from '@ludus/grading';
import { colors, table } from './terminal.js';

const PRINTED_LINES = 40;

/** One match for a terminal: what was printed, the last position, the result, and any fault. */
export function describeMatch(game: Game, playback: Playback): string {
  const { replay } = playback;
  const printed = printedLines(replay);
  const faults = describeFaults(game, playback);
  const endsOnFault = replay.seats.some(
    ({ fault }) => fault?.afterMoves === replay.moves.length && fault.kind !== 'no-start',
  );
  return [
    ...(printed === ''
      ? []
      : [`${colors().bold('Printed during the game:')}\n${indent(lastLines(printed, PRINTED_LINES), 2)}`]),
    ...(endsOnFault || replay.moves.length === 0 ? [] : [game.draw(playback.end).trimEnd()]),
    ...faults,
    describeResult(replay),
  ].join('\n\n');
}

export function describeFaults(game: Game, playback: Playback): string[] {
  return playback.replay.seats.flatMap(({ player, fault }, seat) => {
    if (!fault) return [];
    const when = fault.afterMoves === 0 ? 'before the first move' : `after move ${fault.afterMoves}`;
    const heading = `${printable(shownName(player))} (seat ${seat}) ${fault.forfeit ? `forfeited ${when}` : 'went wrong as the game ended, which changes no ranking'}:`;
    const picture = fault.kind === 'no-start' ? undefined : game.draw(stateAfter(playback, fault.afterMoves));
    return [`${colors().bold(heading)}\n\n${indent(explain({ ...fault, picture }, colors()), 2)}`];
  });
}

export function describeResult({ seats, moves }: Replay): string {
  const winners = seats
    .filter(({ rank, fault }) => rank === 1 && !fault?.forfeit)
    .map(({ player }) => printable(shownName(player)));
  let verdict = winners.length === 1 ? `${winners[0]} wins` : `${listOf(winners)} draw`;
  if (seats.length === 1 || winners.length === 0) verdict = 'The game is over';
  const rows = seats.map(({ rank, player, score, ms, fault }, seat) => [
    rank,
    seat,
    printable(shownName(player)),
    score,
    `${Math.round(ms)} ms`,
    fault?.kind ?? '',
  ]);
  const heading = ['rank', 'seat', 'player', 'score', 'time', seats.some(({ fault }) => fault) ? 'fault' : ''];
  return `${colors().bold(`${verdict} after ${plural(moves.length, 'move')}.`)}\n${table(
    heading,
    rows.toSorted((a, b) => Number(a[0]) - Number(b[0])),
  )}`;
}

function printedLines({ seats, moves }: Replay): string {
  const tagged = (tag: string, output: string | undefined): string[] =>
    output
      ? printable(output)
          .trimEnd()
          .split('\n')
          .map((line) => `[${tag}] ${line}`)
      : [];
  return [
    ...seats.flatMap(({ startOutput }, seat) => tagged(`seat ${seat}, start`, startOutput)),
    ...moves.flatMap(({ seat, output }, index) => tagged(`seat ${seat}, move ${index + 1}`, output)),
    ...seats.flatMap(({ endOutput }, seat) => tagged(`seat ${seat}, end`, endOutput)),
  ].join('\n');
}
