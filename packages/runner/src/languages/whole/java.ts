import { readFileSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { java, JVM_FLAGS } from '../java/java.js';
import { mainClassOf, readUnit } from '../java/sources.js';
import type { WholeLanguage } from './whole-language.js';

const MAIN_CLASS = 'main-class.txt';

export const wholeJava: WholeLanguage = {
  async build(context) {
    const { entry, files } = context.source;
    const { kit, ...build } = await java.build(context);
    return {
      ...build,
      kit,
      async write(directory) {
        await build.write(directory);
        // It may share classes with a player, which use the game's types.
        if (kit !== undefined)
          await cp(path.join(kit, 'classes'), path.join(directory, 'classes'), { recursive: true, force: false });
        const unit = readUnit(entry, files.get(entry) ?? new Uint8Array());
        await writeFile(path.join(directory, MAIN_CLASS), mainClassOf(unit));
      },
    };
  },

  launch(program, conditions) {
    const main = readFileSync(path.join(program.directory, MAIN_CLASS), 'utf8');
    const heap = `-Xmx${conditions.limits.memoryMb}m`;
    return {
      ...java.launch(program, conditions),
      args: [heap, ...JVM_FLAGS, '-cp', path.join(program.directory, 'classes'), main],
      kit: undefined,
    };
  },
};
