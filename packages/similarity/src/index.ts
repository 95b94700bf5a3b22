export { findSimilar } from './find-similar.js';
export { exportJplag } from './jplag.js';
export type { SimilarityInput, Work } from './sources.js';
export type * from './deprecated.js';
