/** "1 wall", "3 walls". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "a", "a or b", "a, b or c". */
export function listOf(items: readonly (string | number)[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function shorten(text: string, length: number): string {
  // A slice would keep the whole of a long text in memory, so this makes a copy.
  return text.length <= length ? text : [text.slice(0, length - 1), '…'].join('');
}

/** A user's value, short enough to stand in a sentence. */
export function quote(value: unknown, length = 80): string {
  // JSON would call the first of these null, and the second nothing.
  if (typeof value === 'number') return String(value);
  if (typeof value === 'function') return 'a function';
  try {
    return shorten(JSON.stringify(value) ?? 'nothing', length);
  } catch {
    return 'a value that cannot be written down';
  }
}

/** The candidate that `word` is most likely a misspelling of, if any is close. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const plain = (text: string): string =>
    text
      .slice(0, 60)
      .toLowerCase()
      .replace(/[-_\s]/g, '');
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(plain(word).length / 3)) + 1;
  for (const candidate of candidates) {
    const distance = editDistance(plain(word), plain(candidate));
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

/** "Did you mean x?" where one is close, else the whole choice. */
export function suggest(word: string, candidates: readonly string[]): string {
  const close = nearest(word, candidates);
  if (close !== undefined) return `Did you mean ${close}?`;
  return candidates.length === 0 ? 'There are none.' : `Choose from ${listOf(candidates)}.`;
}

/** Insertions, deletions, replacements and swaps of neighbours each count one. */
function editDistance(a: string, b: string): number {
  const width = b.length + 1;
  const table: number[] = [];
  const cell = (i: number, j: number): number => table[i * width + j] ?? Infinity;
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      if (i === 0 || j === 0) {
        table.push(i + j);
        continue;
      }
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const replace = cell(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      table.push(
        Math.min(cell(i - 1, j) + 1, cell(i, j - 1) + 1, replace, swapped ? cell(i - 2, j - 2) + 1 : Infinity),
      );
    }
  }
  return cell(a.length, b.length);
}

/** A player's name for people to read. One that was named by a path such as "." has none of its own. */
export function shownName(player: string): string {
  return /^\.[/\\]?$/.test(player) ? 'your player' : /^\.\.[/\\]?$/.test(player) ? 'the folder above' : player;
}
