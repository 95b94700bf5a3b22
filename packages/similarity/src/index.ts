export { findSimilar } from './find-similar.js';
export { exportJplag } from './jplag.js';
export type { Comparison, Work } from './sources.js';
