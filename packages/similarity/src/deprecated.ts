// Released names that have plainer ones now.
import type { SimilarityInput } from './sources.js';

/** @deprecated Use `SimilarityInput`. */
export type Comparison = SimilarityInput;
