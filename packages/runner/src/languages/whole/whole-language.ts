import type { Language } from '../language.js';

/** How one language builds and starts a program that has a main function, and speaks no protocol of ours. */
export type WholeLanguage = Pick<Language, 'build' | 'launch'>;
