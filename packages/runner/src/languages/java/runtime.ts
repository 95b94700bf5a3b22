import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '@ludus/core';
import { which } from '../../system/which.js';

const OLDEST = 17;
const EXE = process.platform === 'win32' ? '.exe' : '';
const INSTALL =
  `Install a JDK, version ${OLDEST} or later, from https://adoptium.net (on Debian or Ubuntu: sudo apt install ` +
  'default-jdk), and open a new terminal. If you have one already, set JAVA_HOME to its folder.';

export interface Java {
  /** The real path of the `java` program. */
  readonly path: string;
  readonly version: string;
}

const found = new Map<string, Java>();

/** The JDK in JAVA_HOME, or else the one on the PATH. */
export function findJava(): Java {
  const { JAVA_HOME = '' } = process.env;
  const known = found.get(JAVA_HOME);
  if (known) return known;
  const programs = [
    JAVA_HOME && path.join(JAVA_HOME, 'bin', `java${EXE}`),
    which('javac') && besideJavac(),
    which('java'),
  ];
  let problem: string | undefined;
  for (const program of programs) {
    const java = program && existsSync(program) ? identify(realpathSync(program)) : undefined;
    if (!java) continue;
    const objection = objectionTo(java);
    if (objection === undefined) {
      found.set(JAVA_HOME, java);
      return java;
    }
    problem ??= objection;
  }
  throw new InputError(`${problem ?? 'Java players need Java, and it is not installed.'} ${INSTALL}`);
}

export function majorOf({ version }: Java): number {
  return parseInt(version.replace(/^1\./, ''));
}

/** If this Java is older than the course's: that, and how to mend it. */
export function javaShortfall(java: Java, wanted: number | undefined): string | undefined {
  if (wanted === undefined || majorOf(java) >= wanted) return undefined;
  return `The course uses Java ${wanted}, and this machine has Java ${majorOf(java)}. Install a JDK, version ${wanted} or later, from https://adoptium.net, and set JAVA_HOME to its folder.`;
}

export function compilerOf(java: Java): string {
  return path.join(path.dirname(java.path), `javac${EXE}`);
}

/** The JDK's folder, and those in /etc where Linux distributions keep its settings. */
export function foldersOf(java: Java): string[] {
  const home = path.resolve(java.path, '..', '..');
  const settings = ['conf/security/java.security', 'lib/jvm.cfg']
    .map((file) => path.join(home, file))
    .filter((file) => existsSync(file))
    .flatMap((file) => /^\/etc\/[^/]+/.exec(realpathSync(file)) ?? []);
  return [...new Set([home, ...settings])];
}

/** An old JRE often comes before the JDK on the PATH. */
function besideJavac(): string {
  return path.join(path.dirname(realpathSync(which('javac') ?? '')), `java${EXE}`);
}

function objectionTo(java: Java): string | undefined {
  if (majorOf(java) < OLDEST) return `${java.path} is Java ${java.version}, which is too old.`;
  if (!existsSync(compilerOf(java))) return `${java.path} can run Java but not compile it: it is a JRE, with no javac.`;
  return undefined;
}

/** A JDK states its version in a file. Only a stand-in, such as that of macOS or a version manager, has to be run. */
function identify(program: string): Java | undefined {
  const release = path.resolve(program, '..', '..', 'release');
  const stated = existsSync(release) ? /^JAVA_VERSION="(.+)"/m.exec(readFileSync(release, 'utf8'))?.[1] : undefined;
  if (stated !== undefined) return { path: program, version: stated };
  const { stderr, error } = spawnSync(program, ['-XshowSettings:properties', '-version'], {
    encoding: 'utf8',
    timeout: 30_000,
    windowsHide: true,
  });
  if (error) return undefined;
  const home = /^\s*java\.home = (.+)/m.exec(stderr)?.[1];
  const version = /^\s*java\.version = (.+)/m.exec(stderr)?.[1];
  if (home === undefined || version === undefined) return undefined;
  return { path: realpathSync(path.join(home, 'bin', `java${EXE}`)), version };
}
