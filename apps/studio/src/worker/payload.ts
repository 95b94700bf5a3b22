// What a studio file holds for its workers, beside their script.
import type { Game } from '@ludus/core';
import type { Files } from '../project.js';

/** The modules that are bundled into the workers' script for one course. */
export interface CourseModules {
  readonly game: Game;
  /** What a player may import by name. */
  readonly imports: Readonly<Record<string, object>>;
  /** The course's own stages, by their paths. */
  readonly stages: Readonly<Record<string, Record<string, unknown>>>;
}

export interface CoursePayload {
  /** The text of the course file that students get. */
  readonly settings: string;
  readonly packageName: string;
  readonly hasView: boolean;
  readonly playerFile: string;
  /** By the resource's name. */
  readonly resources: Readonly<Record<string, { readonly name: string; readonly text: string }>>;
  /** The public cases, and the opponents that students are given, by their paths in the course's folder. */
  readonly courseFiles: Files;
  /** The course's code that a player runs with, in base 64. */
  readonly provided: Files;
  /** What else a project has that goes into a zip, in base 64. */
  readonly support: Files;
  /** For a Python player: the kit, and the version that the course is graded with. */
  readonly python?: { readonly kit: Files; readonly gradedWith: string };
}

/** Pyodide's files. */
export interface PythonParts {
  /** It sets `ludusPyodide`. */
  readonly script: string;
  readonly wasm: Uint8Array<ArrayBuffer>;
  readonly library: Uint8Array<ArrayBuffer>;
}

/** Each is compressed with gzip, and then written in base 64. */
export type Packed = Readonly<Record<'script' | 'course', string>> &
  Readonly<Partial<Record<'pythonScript' | 'pythonWasm' | 'pythonLibrary', string>>>;

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

export function unpack(packed: string): Response {
  return new Response(new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream('gzip')));
}
