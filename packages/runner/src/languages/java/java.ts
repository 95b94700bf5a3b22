import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { TraceFrame } from '@ludus/core';
import { typeModel } from '@ludus/core/codegen';
import { MAX_FRAMES } from '../../portable/protocol.js';
import { StartFailure, type Program, type RawFrame } from '../../portable/types.js';
import { countLineEndings } from '../../system/text.js';
import { compileKit, compilePlayer } from './compile.js';
import { findJava, foldersOf } from './runtime.js';
import { companions, readUnit, unitsNeeded } from './sources.js';
import { javaTypes, kitModel } from './types.js';
import { javaDialect } from '../../portable/dialects/java.js';
import type { Language } from '../language.js';

export const DEBUG_PORT = 5005;
export const LAUNCHER = 'TryStage1.java';

/** What a build keeps in kit.json, for the kit and for us. */
interface Settings {
  /** The folder of the compiled kit and types. */
  readonly kit: string;
  /** The student's name for each file, by the name that Java knows. */
  readonly files: Readonly<Record<string, string>>;
  /** The classes that may be the player. */
  readonly classes: readonly string[];
  readonly model: object;
}

export const JVM_FLAGS = [
  '-XX:+UseSerialGC',
  '-XX:CICompilerCount=2',
  // Each case loads the player anew. The slow compiler waits for ten times the usual work, which a search does at once.
  '-XX:Tier4InvocationThreshold=50000',
  '-XX:Tier4MinInvocationThreshold=6000',
  '-XX:Tier4CompileThreshold=150000',
  '-XX:Tier4BackEdgeThreshold=400000',
  '-XX:-UsePerfData',
  '-XX:-OmitStackTraceInFastThrow',
  '-XX:+DisplayVMOutputToStderr',
  '-Dfile.encoding=UTF-8',
  '-Duser.language=en',
  '-Duser.country=US',
  '-Djava.awt.headless=true',
  // Identity hashes by counting: the same in every new process, and all different, so that large sets stay fast.
  '-XX:+UnlockExperimentalVMOptions',
  '-XX:hashCode=3',
  // The kit fixes the order of Set.of(). Code that was compiled before then would keep the old one.
  '-XX:CompileCommand=quiet',
  '-XX:CompileCommand=CompileThresholdScaling,java.util.ImmutableCollections$*::*,50.0',
  // The slow compiler would spend longer on the kit's recursive methods than they run for in a whole grade.
  ...['Json', 'Values'].map((name) => `-XX:CompileCommand=CompileThresholdScaling,ludus.kit.${name}::*,20.0`),
  // So that the kit can seed Java's generators.
  '--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED',
  '--add-opens=java.base/java.lang=ALL-UNNAMED',
  '--add-opens=java.base/java.util=ALL-UNNAMED',
];

export const java: Language = {
  ...javaDialect,
  name: 'java',
  playerFiles: ['Player.java'],
  knownGood: {
    'Player.java':
      'public class Player { void init(Object setup) {} Object move() { return null; } void update(Object update) {} }',
  },
  owns: (name) => name.endsWith('.java'),
  companions,

  async build({ source, game, gamePackage, account, runtimes, isForeign }) {
    const jdk = findJava();
    const units = [...source.files]
      .filter(([file]) => file === source.entry || /\.java$/i.test(file))
      .map(([file, bytes]) => readUnit(file, bytes));
    const entry = units.find(({ file }) => file === source.entry);
    if (!entry?.types.length) {
      const hint = 'In Java, methods go inside a class: public class Player { ... }';
      throw new StartFailure({ code: 'compile-error', message: `There is no class in ${source.entry}.`, hint });
    }
    const needed = unitsNeeded(entry, units);
    const model = gamePackage.types ?? typeModel(game.schemas);
    const settings: Settings = {
      kit: await compileKit(jdk, javaTypes(game.name, model)),
      files: Object.fromEntries(needed.map(({ proper, file }) => [proper, file])),
      classes: entry.types.map((type) => (entry.packageName === '' ? type : `${entry.packageName}.${type}`)),
      model: kitModel(game.name, model),
    };
    const key = JSON.stringify(settings);
    return {
      key: `${runtimes?.java} ${key}`,
      runtime: `Java ${jdk.version}`,
      kit: settings.kit,
      async write(directory) {
        await compilePlayer({ java: jdk, wanted: runtimes?.java, isForeign }, settings.kit, needed, directory, account);
        await writeFile(path.join(directory, 'kit.json'), key);
      },
    };
  },

  launch(program, { limits, debug }) {
    const jdk = findJava();
    const { kit } = settingsOf(program);
    const address = `127.0.0.1:${DEBUG_PORT}`;
    const debugging = [
      `-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,quiet=y,address=${address}`,
      '-Dludus.debug=true',
    ];
    return {
      command: jdk.path,
      args: [
        `-Xmx${limits.memoryMb}m`,
        ...JVM_FLAGS,
        ...(debug ? debugging : []),
        ...['-cp', path.join(kit, 'classes'), 'ludus.kit.Main', program.directory],
      ],
      env: { MALLOC_ARENA_MAX: '2' },
      channel: 'stdio',
      runtime: foldersOf(jdk),
      kit,
      overheadMb: 160,
      debugHelp:
        `${program.name} is waiting for a debugger on ${address}. Set a breakpoint in your code, and then attach:\n` +
        `  IntelliJ: Run > Edit Configurations > + > Remote JVM Debug, with port ${DEBUG_PORT}. Then press Debug.\n` +
        '  VS Code: run "Attach to Ludus".\n' +
        `  A second terminal: jdb -connect com.sun.jdi.SocketAttach:hostname=127.0.0.1,port=${DEBUG_PORT}\n` +
        `    and in it: stop in ${settingsOf(program).classes[0]}.move, and then: run`,
    };
  },

  locate(program, frames) {
    const { files } = settingsOf(program);
    const own = frames.flatMap((frame): RawFrame[] => {
      if (frame.line === 0) return declarationOf(program, frame);
      const file = Object.hasOwn(files, frame.file) ? files[frame.file] : undefined;
      // Java has names of its own for constructors and lambdas.
      const isNamed = /^[^<$]+$/.test(frame.function ?? '');
      return file === undefined
        ? []
        : [{ file, line: frame.line, locals: frame.locals, ...(isNamed && { function: frame.function }) }];
    });
    return { frames: own, isWhole: frames.length < MAX_FRAMES };
  },
};

function settingsOf(program: Program): Settings {
  return JSON.parse(readFileSync(path.join(program.directory, 'kit.json'), 'utf8')) as Settings;
}

/** Where the player's main file declares the method or class that the frame names. */
function declarationOf({ directory, entry }: Program, { function: name = '' }: RawFrame): TraceFrame[] {
  if (!/^\w+$/.test(name)) return [];
  const { code } = readUnit(entry, readFileSync(path.join(directory, 'source', entry)));
  const declaration = new RegExp(`[\\w>\\]](?<!return|new|->)[ \\t]{1,100}${name}[ \\t]{0,100}[({]`);
  const index = code.search(declaration);
  return index < 0 ? [] : [{ file: entry, line: countLineEndings(code.slice(0, index)) + 1 }];
}
