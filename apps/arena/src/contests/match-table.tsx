import type { VNode } from 'preact';
import { Table } from '../components/table.js';
import { dateText } from '../times.js';

export interface ListedMatch {
  readonly id: number;
  /** By seat, as are the points. */
  readonly players: readonly string[];
  readonly points: readonly number[];
  /** In ISO 8601. */
  readonly playedAt: string;
}

export function MatchTable({
  matches,
  zone,
}: {
  readonly matches: readonly ListedMatch[];
  readonly zone: string;
}): VNode {
  if (matches.length === 0) return <p class="muted">No matches yet.</p>;
  return (
    <Table
      label="Matches"
      rows={matches}
      columns={[
        { heading: 'Result', cell: (match) => <Result {...match} /> },
        { heading: 'Played', cell: ({ playedAt }) => dateText(Date.parse(playedAt), zone) },
        {
          heading: 'Replay',
          cell: ({ id }) => (
            <a href={`/matches/${id}`} aria-label={`Watch match ${id}`}>
              Watch
            </a>
          ),
        },
      ]}
    />
  );
}

function Result({ players: [first, second], points: [points] }: ListedMatch): VNode {
  if (points === 0.5)
    return (
      <>
        {first} drew with {second}
      </>
    );
  const [winner, loser] = points ? [first, second] : [second, first];
  return (
    <>
      <b>{winner}</b> beat {loser}
    </>
  );
}
