// The style sheet and the script that go into pages.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gameEntry, type GamePackage } from '@ludus/runner';
import { toCommonJs } from '@ludus/runner/common-js';

export interface Script {
  readonly code: string;
  /** SHA-256, in base 64. */
  readonly hash: string;
}

const asset = (name: string): string => readFileSync(new URL(`../dist/web/${name}`, import.meta.url), 'utf8');
const scripts = new Map<string, Script>();
let css: string | undefined;

export function styleSheet(): string {
  return (css ??= asset('app.css'));
}

/** By file name. */
export function sharedFiles(gamePackage: GamePackage): Record<string, string> {
  return { 'ludus.css': styleSheet(), 'ludus.js': scriptFor(gamePackage).code };
}

export function scriptFor(gamePackage: GamePackage): Script {
  const script = scripts.get(gamePackage.directory) ?? scriptWithView(gamePackage, asset('app.js'));
  scripts.set(gamePackage.directory, script);
  return script;
}

/** The game's view, turned into a function that the app calls with its own Preact; and then the app. */
export function scriptWithView(gamePackage: GamePackage, app: string): Script {
  const file = gameEntry(gamePackage, './view');
  const view = file === undefined ? '' : toCommonJs(readFileSync(file, 'utf8'));
  return inlineScript(`function ludusView(require,module){(function(exports){${view}\n})(module.exports)}\n${app}`);
}

/** The marking page's own app, which no student's page needs. */
export function markingAssets(): { script: Script; css: string } {
  return { script: inlineScript(asset('marking.js')), css: asset('marking.css') };
}

function inlineScript(source: string): Script {
  const code = source.replace(/<(?=\/script|!--)/gi, '\\x3c').replace(/\r\n?/g, '\n');
  return { code, hash: createHash('sha256').update(code).digest('base64') };
}
