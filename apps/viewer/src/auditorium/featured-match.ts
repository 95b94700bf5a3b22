import { at } from '@ludus/core';
import type { PlayedMatch, Table } from '@ludus/tournament';

/**
 * The game that stands for a table: the one most like its outcome. It matters most that those who go on beat those who
 * do not, next that the table's winner wins, and then that the rest are in order. A walkover has none.
 */
export function featuredMatch({ matches, order = [], advancing }: Table): PlayedMatch | undefined {
  const agreement = ({ seats, ranks }: PlayedMatch): number => {
    const rankOf = (entrant: string): number => at(ranks, seats.indexOf(entrant));
    let sum = 0;
    for (const [place, above] of order.entries()) {
      for (const below of order.slice(place + 1)) {
        const lead = Math.sign(rankOf(below.entrant) - rankOf(above.entrant));
        const acrossCut = advancing?.includes(above.entrant) && !advancing.includes(below.entrant);
        if (!advancing && above.points === below.points) sum -= Math.abs(lead);
        else sum += lead * (acrossCut ? 400 : place === 0 ? 20 : 1);
      }
    }
    return sum;
  };
  return matches.toSorted((a, b) => agreement(b) - agreement(a))[0];
}
