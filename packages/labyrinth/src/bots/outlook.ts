// Searching outward from a target judges every cell that a pawn might wait on, all at once.
import { flood, flooded, SPARE, type Maze, type Place } from '../maze.js';
import { entriesAfter, shifted, type Entry } from '../shifts.js';
import { rotationsOf } from '../tiles.js';

const scratch = new Uint16Array(SPARE + 1);

/** For each cell, how many pushes would let a pawn that stands there reach the target on its turn. */
export function waysToReach(maze: Maze, last: Entry, target: Place, ways = new Uint8Array(SPARE)): Uint8Array {
  ways.fill(0);
  const rotations = rotationsOf(maze[SPARE] ?? 0);
  for (const entry of entriesAfter(last)) {
    const moved = entry.tileTo[target] ?? SPARE;
    if (moved === SPARE) continue;
    for (const sides of rotations) {
      const count = flood(shifted(maze, entry, sides, scratch), moved);
      for (let i = 0; i < count; i++) {
        const from = entry.pawnFrom[flooded(i)] ?? 0;
        ways[from] = (ways[from] ?? 0) + 1;
      }
    }
  }
  return ways;
}

/** A rival's push. */
export interface Reply {
  readonly entry: Entry;
  readonly maze: Maze;
}

/** The pushes that get a rival to its target, or all of them if none does. */
export function likelyReplies(maze: Maze, last: Entry, pawn: Place, target: Place): Reply[] {
  const replies = entriesAfter(last).flatMap((entry) =>
    rotationsOf(maze[SPARE] ?? 0).map((sides) => ({ entry, maze: shifted(maze, entry, sides) })),
  );
  const scoring = replies.filter(({ entry, maze: next }) => {
    const count = flood(next, entry.pawnTo[pawn] ?? 0);
    for (let i = 0; i < count; i++) if (flooded(i) === entry.tileTo[target]) return true;
    return false;
  });
  return scoring.length > 0 ? scoring : replies;
}

/** For each cell, the share of the replies after which a pawn that waited there can reach the target. */
export function chancesAfter(replies: readonly Reply[], target: Place): Float64Array {
  const chances = new Float64Array(SPARE);
  const ways = new Uint8Array(SPARE);
  for (const { entry, maze } of replies) {
    waysToReach(maze, entry, entry.tileTo[target] ?? SPARE, ways);
    for (let place = 0; place < SPARE; place++)
      if (ways[entry.pawnTo[place] ?? 0]) chances[place] = (chances[place] ?? 0) + 1 / replies.length;
  }
  return chances;
}
