import type { GamePackage } from '@ludus/runner';
import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from '#render-to-string';
import { InlineScript, InlineStyle } from './components/inline.js';
import { WidgetSlot } from './components/widgets.js';
import { scriptFor, styleSheet, type Script } from './page-assets.js';
import type { Widget } from './wire.js';

export interface PageProps {
  readonly title: string;
  /** The game whose view the page's widgets use. A page without one has no script at all. */
  readonly gamePackage?: GamePackage;
  /** In place of a game's, for a page that is an app of its own. */
  readonly script?: Script;
  /** On top of the shared style sheet. It is not escaped, so it must be your own. */
  readonly css?: string;
  /** For one of many pages: the way to the folder with the `sharedFiles`, such as `../`, which it then does not hold itself. */
  readonly shared?: string;
  /** In place of the usual content policy, for a page that brings its own scripts. */
  readonly policy?: string;
  readonly children: ComponentChildren;
}

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#0b66a8"/><path d="M5 3v10h7" fill="none" stroke="#fff" stroke-width="2.5"/></svg>`;

/** A whole page. Its policy lets it run our script alone, and fetch nothing from anywhere. */
export function Page({
  title,
  gamePackage,
  script = gamePackage && scriptFor(gamePackage),
  css = '',
  shared,
  policy,
  children,
}: PageProps): VNode {
  const isWhole = shared === undefined;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy ?? policyFor(script, isWhole)} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href={`data:image/svg+xml,${encodeURIComponent(ICON)}`} />
        <title>{title}</title>
        {!isWhole && <link rel="stylesheet" href={`${shared}ludus.css`} />}
        <InlineStyle css={isWhole ? styleSheet() + css : css} />
      </head>
      <body>
        {children}
        {script && (isWhole ? <InlineScript code={script.code} /> : <script src={`${shared}ludus.js`} />)}
      </body>
    </html>
  );
}

/** The text of a `Page`, or of a component that draws one. */
export function renderPage(page: VNode): string {
  return `<!doctype html>\n${renderToString(page)}\n`;
}

/** A page that is all one widget. */
export function widgetPage(widget: Widget, settings: Omit<PageProps, 'children'>): string {
  return renderPage(
    <Page {...settings}>
      <main>
        <WidgetSlot widget={widget} />
      </main>
    </Page>,
  );
}

function policyFor(script: Script | undefined, isWhole: boolean): string {
  // Browsers disagree on whether a file beside the page is 'self'.
  const beside = `'self' file:`;
  return [
    `default-src 'none'; style-src 'unsafe-inline'${isWhole ? '' : ` ${beside}`}; img-src data:; base-uri 'none'; form-action 'self'`,
    script ? `; script-src ${isWhole ? `'sha256-${script.hash}'` : beside}; connect-src 'self'` : '',
  ].join('');
}
