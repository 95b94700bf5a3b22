export type { Files } from './wire.js';
