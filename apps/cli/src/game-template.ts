// The folder game-template holds a whole game, called "mygame". A new game is a copy of it under another name.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, quote } from '@ludus/core';

interface GameNames {
  readonly name: string;
  readonly title: string;
}

const TEMPLATE = fileURLToPath(new URL('../game-template', import.meta.url));
/** Under their real names, npm would act on these two when it packs the CLI. */
const REAL_NAMES: Readonly<Record<string, string>> = {
  'package.template.json': 'package.json',
  'gitignore.template': '.gitignore',
};
const LONGEST_NAME = 40;
/** A game's name is also a Python module and a Java package. These are keywords there, or modules that players need. */
const TAKEN = new Set(
  `abstract and as assert async await boolean break byte case catch char class const continue def default del do double
  elif else enum except extends false final finally float for from global goto if implements import in instanceof int
  interface is lambda long native new nonlocal not null or package pass private protected public raise return short
  static strictfp super switch synchronized this throw throws transient true try void volatile while with yield
  abc array ast bisect collections copy dataclasses functools heapq importlib inspect io itertools json keyword ludus
  math operator os pathlib player queue random re select signal string sys threading time token traceback types
  typing`.split(/\s+/),
);

/** The folder "drop-four" gives the name "dropfour" and the title "Drop Four". */
export function nameGame(folder: string): GameNames {
  const words = folder.split(/[-_. ]+/).filter((word) => word !== '');
  const name = words.join('').toLowerCase();
  if (!/^[a-z][a-z0-9]*$/.test(name) || name.length > LONGEST_NAME) {
    throw new InputError(
      `A game is named after its folder, and ${quote(folder)} will not do. Start with a letter, and use up to ${LONGEST_NAME} letters (a to z), digits and hyphens, as in drop-four.`,
    );
  }
  if (TAKEN.has(name)) {
    throw new InputError(
      `A game is named after its folder, and ${quote(name)} already means something in Python or Java. Try ${name}-game.`,
    );
  }
  return { name, title: words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ') };
}

/** The text of each file, by its path with forward slashes. The game depends on this Ludus's own copy of core. */
export function gameFiles({ name, title }: GameNames): Map<string, string> {
  const core = realpathSync(path.dirname(createRequire(import.meta.url).resolve('@ludus/core/package.json')));
  const replacements: Readonly<Record<string, string>> = {
    mygame: name,
    'My Game': title,
    CORE_FOLDER: JSON.stringify(forwardSlashes(core)).slice(1, -1),
  };
  const placeholders = new RegExp(Object.keys(replacements).join('|'), 'g');
  return new Map(
    readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(path.join(TEMPLATE, file)).isFile())
      .sort()
      .map((file) => [
        REAL_NAMES[file] ?? forwardSlashes(file),
        readFileSync(path.join(TEMPLATE, file), 'utf8').replace(placeholders, (found) => replacements[found] ?? found),
      ]),
  );
}

function forwardSlashes(file: string): string {
  return file.replaceAll(path.sep, '/');
}
