import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { writeFiles } from '../../system/player-files.js';
import { javascript } from '../javascript/javascript.js';
import type { WholeLanguage } from './whole-language.js';

/** What the bundle expects of its host. It lets the program take itself for the file that the student wrote. */
const PRELUDE = `const path = require('node:path');
const root = path.join(__dirname, 'source');
globalThis.__ludus = {
  require: require('node:module').createRequire(path.join(root, 'program.js')),
  enter(entry) {
    const filename = (process.argv[1] = path.join(root, entry));
    Object.assign(this, { filename, dirname: path.dirname(filename), url: require('node:url').pathToFileURL(filename).href });
  },
};
`;

export const wholeJavaScript: WholeLanguage = {
  async build(context) {
    const { bundlePlayer } = await import('../javascript/bundle.js');
    const { file, code, map } = await bundlePlayer(context);
    const files = {
      [file]: Buffer.concat([code, Buffer.from('\n//# sourceMappingURL=player.map\n')]),
      'player.map': JSON.stringify({ ...JSON.parse(Buffer.from(map).toString()), sourceRoot: 'source/' }),
      'prelude.cjs': PRELUDE,
    };
    return {
      key: createHash('sha256').update(code).update(map).update(PRELUDE).digest('hex'),
      runtime: `Node.js ${process.versions.node}`,
      write: async (directory) => writeFiles(directory, Object.entries(files)),
    };
  },

  launch(program, conditions) {
    const inBuild = (name: string): string => path.join(program.directory, name);
    const main = inBuild(existsSync(inBuild('player.mjs')) ? 'player.mjs' : 'player.cjs');
    const flags = [`--max-old-space-size=${conditions.limits.memoryMb}`, '--no-warnings', '--enable-source-maps'];
    return { ...javascript.launch(program, conditions), args: [...flags, '--require', inBuild('prelude.cjs'), main] };
  },
};
