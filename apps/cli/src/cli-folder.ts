import { fileURLToPath } from 'node:url';

/** This package's own folder, which packs and autograders carry a copy of. */
export const CLI_FOLDER = fileURLToPath(new URL('..', import.meta.url));
