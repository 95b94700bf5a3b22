// What the search for similar code finds, and the class report shows.

export interface SimilarFile {
  readonly name: string;
  readonly lines: readonly { readonly number: number; readonly text: string; readonly shared: boolean }[];
}

export interface SimilarSide {
  readonly kind: 'submission' | 'earlier' | 'example' | 'bots';
  readonly name: string;
  /** Only for the first pairs, and never for an example or the bots. */
  readonly files?: readonly SimilarFile[];
  readonly linesLeftOut?: number;
}

export interface SimilarPair {
  /** How much of the smaller side is also in the other, from 0 to 1, without starter code. */
  readonly share: number;
  readonly left: SimilarSide;
  readonly right: SimilarSide;
}

export interface Similarity {
  readonly format: 'ludus-similarity';
  readonly version: 1;
  /** Absent if no comparison could be made. */
  readonly compared?: { readonly submissions: number; readonly earlier: number };
  /** The strongest first. */
  readonly pairs: readonly SimilarPair[];
  readonly problems: readonly string[];
}
