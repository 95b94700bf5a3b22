// Released names that have plainer ones now.
import { SequentialTest } from './statistics/sequential-test.js';

/** @deprecated Use `SequentialTest`. */
export const Comparison = SequentialTest;
/** @deprecated Use `SequentialTest`. */
export type Comparison = SequentialTest;
