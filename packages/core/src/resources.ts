import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { accept, type Checked } from './checked.js';

/** Text that the rules need and a course may replace, such as a word list. */
export interface ResourceDeclaration<State = unknown> {
  readonly description: string;
  /** The text that is used unless the host is given a file. */
  builtIn(): Promise<string>;
  /** Turns a file as people save it into the form that the rules read. A refusal names the line. */
  clean?(text: string): Checked<string>;
  /** The part that a replay keeps. With it in place of the whole, the same seed and moves give the same match. */
  excerpt(start: State): string;
}

export interface Resource {
  readonly text: string;
  readonly sha256: string;
}

export type Resources = Readonly<Record<string, Resource>>;
export type ResourceTexts = Readonly<Record<string, string>>;

const builtIns = new WeakMap<ResourceDeclaration, Promise<Resource>>();

function hashed(text: string): Resource {
  return { text, sha256: bytesToHex(sha256(utf8ToBytes(text))) };
}

/** A resource from a user's file. */
export function readResource(declaration: ResourceDeclaration, text: string): Checked<Resource> {
  const cleaned = declaration.clean?.(text) ?? accept(text);
  return cleaned.ok ? accept(hashed(cleaned.value)) : cleaned;
}

/** Every resource of a game: those that are given, and the built-in text for the rest. */
export async function loadResources(
  game: { readonly resources?: Readonly<Record<string, ResourceDeclaration>> },
  given: Resources = {},
): Promise<Resources> {
  const loaded: Record<string, Resource> = {};
  for (const [name, declaration] of Object.entries(game.resources ?? {})) {
    loaded[name] = given[name] ?? (await builtIn(declaration));
  }
  return loaded;
}

function builtIn(declaration: ResourceDeclaration): Promise<Resource> {
  const resource = builtIns.get(declaration) ?? declaration.builtIn().then(hashed);
  builtIns.set(declaration, resource);
  return resource;
}

export function textsOf(resources: Readonly<Record<string, { readonly text: string }>>): ResourceTexts {
  return Object.fromEntries(Object.entries(resources).map(([name, { text }]) => [name, text]));
}
