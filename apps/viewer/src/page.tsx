import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gameEntry, type GamePackage } from '@ludus/runner';
import { transformSync } from 'esbuild';
import { Html, html } from './html.js';
import type { Widget } from './wire.js';

export interface PageSettings {
  readonly title: string;
  readonly body: Html;
  /** The game whose view the page's widgets use. A page without one has no script at all. */
  readonly gamePackage?: GamePackage;
  /** On top of the shared style sheet. */
  readonly css?: string;
  /** For one of many pages: the way to the folder with the `sharedFiles`, such as `../`, which it then does not hold itself. */
  readonly shared?: string;
}

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#0b66a8"/><path d="M5 3v10h7" fill="none" stroke="#fff" stroke-width="2.5"/></svg>`;

const asset = (name: string): string => readFileSync(new URL(`../dist/web/${name}`, import.meta.url), 'utf8');
const scripts = new Map<string, { readonly code: string; readonly hash: string }>();
let minified: string | undefined;
const style = (): string => (minified ??= transformSync(asset('app.css'), { loader: 'css', minify: true }).code);

/** By file name. */
export function sharedFiles(gamePackage: GamePackage): Record<string, string> {
  return { 'ludus.css': style(), 'ludus.js': scriptFor(gamePackage).code };
}

/** A whole page in one string. Its policy lets it run our script alone, and fetch nothing from anywhere. */
export function page({ title, body, gamePackage, css = '', shared }: PageSettings): string {
  const isWhole = shared === undefined;
  // Browsers disagree on whether a file beside the page is 'self'.
  const beside = `'self' file:`;
  const script = gamePackage && scriptFor(gamePackage);
  const policy = [
    `default-src 'none'; style-src 'unsafe-inline'${isWhole ? '' : ` ${beside}`}; img-src data:; base-uri 'none'; form-action 'self'`,
    script ? `; script-src ${isWhole ? `'sha256-${script.hash}'` : beside}; connect-src 'self'` : '',
  ].join('');
  // prettier-ignore
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<title>${title}</title>
${!isWhole && html`<link rel="stylesheet" href="${shared}ludus.css">`}<style>${new Html(isWhole ? style() + css : css)}</style>
</head>
<body>
${body}
${script && (isWhole ? html`<script>${new Html(script.code)}</script>` : html`<script src="${shared}ludus.js"></script>`)}
</body>
</html>
`.markup;
}

export function widget(data: Widget): Html {
  const json = new Html(JSON.stringify(data).replaceAll('<', '\\u003c'));
  // prettier-ignore
  return html`<div data-ludus><script type="application/json">${json}</script><noscript>Open this page in a browser with JavaScript to see the board.</noscript></div>`;
}

/** The game's view, turned into a function that the app calls with its own Preact; and then the app. */
function scriptFor(gamePackage: GamePackage): { readonly code: string; readonly hash: string } {
  const made = scripts.get(gamePackage.directory);
  if (made) return made;
  const file = gameEntry(gamePackage, './view');
  const view =
    file === undefined ? '' : transformSync(readFileSync(file, 'utf8'), { format: 'cjs', minify: true }).code;
  const code = `function ludusView(require,module){${view}}\n${asset('app.js')}`
    .replace(/<(?=\/script|!--)/gi, '\\x3c')
    .replace(/\r\n?/g, '\n');
  const script = { code, hash: createHash('sha256').update(code).digest('base64') };
  scripts.set(gamePackage.directory, script);
  return script;
}
