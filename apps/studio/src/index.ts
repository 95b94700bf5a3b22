export type { Files } from './project.js';
