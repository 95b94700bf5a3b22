import type { StarterLanguage } from '../starter-language.js';
import { javaStubs } from './java.js';
import { scriptStubs } from './javascript.js';
import { pythonStubs } from './python.js';
import type { Stubs } from './stubs.js';

export const STUBS: Readonly<Record<StarterLanguage, Stubs>> = {
  ts: scriptStubs(true),
  js: scriptStubs(false),
  java: javaStubs,
  python: pythonStubs,
};
