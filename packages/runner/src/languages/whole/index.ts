// A whole program is run by the game's tester, and it is the tester that the referee takes for the player.
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { commandDialect } from '../../portable/dialects/command.js';
import { which } from '../../system/which.js';
import { NODE_FILES } from '../javascript/javascript.js';
import type { Language } from '../language.js';
import { wholeJava } from './java.js';
import { wholeJavaScript } from './javascript.js';
import { wholePython } from './python.js';
import type { WholeLanguage } from './whole-language.js';

const TESTER = 'tester.mjs';
const TESTER_MB = 96;
/** A command starts a whole program as it does a player. */
const WHOLE: Readonly<Record<string, WholeLanguage>> = {
  java: wholeJava,
  python: wholePython,
  javascript: wholeJavaScript,
};

/** The language as it is for a whole program of this name. Without a name, it stays as it is for players. */
export function underTester(language: Language, name: string | undefined): Language {
  if (name === undefined) return language;
  const whole = WHOLE[language.name] ?? language;
  return {
    ...language,
    ...commandDialect,
    locate: undefined,

    async build(context) {
      const { bundleTester } = await import('./tester-bundle.js');
      const tester = await bundleTester(context.gamePackage);
      const build = await whole.build(context);
      return {
        ...build,
        key: `whole ${createHash('sha256').update(tester).digest('hex')} ${build.key}`,
        async write(directory) {
          await build.write(directory);
          await writeFile(path.join(directory, TESTER), tester);
        },
      };
    },

    launch(program, conditions) {
      const own = whole.launch(program, { ...conditions, debug: false });
      // Outside the sandbox, nothing else would end a program that has killed its tester.
      const setpriv = conditions.sandbox ? undefined : which('setpriv');
      const command = [...(setpriv ? [setpriv, '--pdeathsig', 'KILL'] : []), own.command, ...own.args];
      return {
        command: process.execPath,
        args: [
          '--no-warnings',
          '--max-semi-space-size=2',
          path.join(program.directory, TESTER),
          name,
          own.command,
          ...command,
        ],
        env: own.env,
        channel: 'stdio',
        runtime: [...new Set([...own.runtime, ...NODE_FILES])],
        kit: own.kit,
        overheadMb: own.overheadMb + TESTER_MB,
        extraProcesses: 1 + (own.extraProcesses ?? 0),
        inBuild: own.inBuild,
        isTester: true,
      };
    },
  };
}
