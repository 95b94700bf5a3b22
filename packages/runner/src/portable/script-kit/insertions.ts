interface Insertion {
  readonly offset: number;
  text: string;
}

/** Both count from 1, as in a stack trace. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Text that is put into code without moving anything to another line, and the way back from the result. */
export class Insertions {
  private readonly all: Insertion[] = [];
  private readonly lineStarts: readonly number[];

  constructor(private readonly code: string) {
    this.lineStarts = [0, ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  /** Texts at one offset keep the order in which they were added. */
  add(offset: number, text: string): Insertion {
    const insertion = { offset, text };
    this.all.push(insertion);
    return insertion;
  }

  apply(): string {
    this.all.sort((one, other) => one.offset - other.offset);
    const parts = this.all.map(({ offset, text }, i) => this.code.slice(this.all[i - 1]?.offset, offset) + text);
    return parts.join('') + this.code.slice(this.all.at(-1)?.offset);
  }

  /** The offset in the original code of a place in what `apply` gave. */
  offsetOf({ line, column }: Place): number {
    const start = this.lineStarts[line - 1] ?? 0;
    let found = start + column - 1;
    for (const { offset, text } of this.all)
      if (offset >= start && offset < found) found = Math.max(offset, found - text.length);
    return found;
  }

  /** Within the original code. */
  placeOf(offset: number): Place {
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - (this.lineStarts[low] ?? 0) + 1 };
  }
}
