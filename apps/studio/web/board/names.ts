// What a variable's name says about its value. Two small numbers can be anything, so the name often has to decide.

function oneOf(words: string): (name: string) => boolean {
  const pattern = new RegExp(`(^|_)(${words.replaceAll(' ', '|')})\\d*($|_)`);
  return (name) => pattern.test(name);
}

/** The tests below take a name in this form. */
export function snakeCase(name: string): string {
  return name
    .replace(/^[#_]+/, '')
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase();
}

export const isConstant = (name: string): boolean => /^[A-Z][A-Z\d_]+$/.test(name);

const isOffset = oneOf('dirs? directions? deltas? offsets? vectors? diffs? dims? dimensions? sizes? bounds ranges?');
const isTally = oneOf('counts? lengths? len num total remaining');

/** The value is no place, whatever it looks like. */
export const isNoPlace = (name: string): boolean => name === '' || name === 'd' || isOffset(name) || isTally(name);

const isPlaceWord = oneOf(
  'square sq cell cube pos position loc location coords? coordinates? place spot point node vertex tile key ' +
    'here there current curr cur next nxt neighbou?r nbr nb adj adjacent child parent prev previous ' +
    'start source src origin end goal target dest destination to from pawn home',
);

export const isPlace = (name: string): boolean => isPlaceWord(name) || /^[abnpuv]$/.test(name);

/** One number with such a name is a cell's, counted along the rows or the columns. */
export const isNumberedCell = (name: string): boolean =>
  /^((current|cur|next|start|end|new)_)?(square|cell|cube|neighbou?r)(_(id|index|idx))?$/.test(name);

export const isStart = (name: string): boolean => /^(start|source|src|origin)(_(square|cell|pos))?$/.test(name);
export const isPath = oneOf('path route trail');
export const isPaths = oneOf('paths routes trails');
export const isHeap = oneOf('heap pq priority');
const isQueueWord = oneOf(
  'queue q deque frontier fringe stack todo to_visit to_do worklist agenda pending open_(set|list)',
);
export const isQueue = (name: string): boolean => isQueueWord(name) || isHeap(name);
export const isParent = oneOf('parents? prev previous preds? predecessors? came_from');
const isDistanceWord = oneOf('dists? distances? costs?');
export const isDistance = (name: string): boolean => isDistanceWord(name) || /^(depth|steps|level|g)$/.test(name);
const isSeen = oneOf('visited visits seen explored reached reachable discovered used marked closed_(set|list)');

/** What a search keeps about the cells that it has been to. */
export const isSearched = (name: string): boolean => isSeen(name) || isParent(name) || isDistanceWord(name);

/** A list whose cells may lie side by side without being a path. */
export const isGroup = oneOf(
  'neighbou?rs adjacent around beside goals? ends targets moves options choices pawns cells squares',
);

/** The game's own state, which the picture shows already. */
export const isBoard = oneOf('board grid well maze setup');

const AXES = [
  ['row', 'column'],
  ['row', 'col'],
  ['r', 'c'],
  ['y', 'x'],
] as const;

/** Among some names, each row with its column: `row` and `col`, `new_row` and `new_col`, `nr` and `nc`, `y2` and `x2`. */
export function axesAmong(names: readonly string[]): { row: string; column: string; isBare: boolean }[] {
  const spelled = new Map(names.map((name) => [snakeCase(name), name]));
  return [...spelled].flatMap(([plain, row]) =>
    AXES.flatMap(([rowWord, columnWord]) => {
      const [, before, after] = new RegExp(`^(|n|[a-z]+_)${rowWord}(|\\d|_index|_idx)$`).exec(plain) ?? [];
      if (before === undefined || isNoPlace(plain) || /^(d|max|min|n|last|step|off)_$/.test(before)) return [];
      const column = spelled.get(`${before}${columnWord}${after}`);
      return column === undefined || isConstant(row) ? [] : [{ row, column, isBare: before === '' }];
    }),
  );
}
