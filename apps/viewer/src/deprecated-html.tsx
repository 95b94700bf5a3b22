// The released way to write pages, over the components that have replaced it. Nothing of ours uses it.
import { randomUUID } from 'node:crypto';
import type { Playback } from '@ludus/core';
import type { Failure } from '@ludus/grading';
import { renderToString } from '#render-to-string';
import { ReplayWidget, type ReplaySettings } from './components/widgets.js';
import { viewable, type LoadedGame } from './loaded-game.js';
import { Page, renderPage, type PageProps } from './page.js';
import { FailedCase } from './reports/failures.js';

/**
 * Markup that is known to be ours. Anything else that is put into a page is escaped.
 * @deprecated Use Preact's `VNode`.
 */
export class Html {
  constructor(readonly markup: string) {}
}

/** @deprecated Use Preact's `ComponentChildren`. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** @deprecated Write Preact components. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(parts.reduce((markup, part, index) => markup + markupOf(values[index - 1]) + part));
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'object') return content.map(markupOf).join('');
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export interface PageSettings extends Omit<PageProps, 'children'> {
  readonly body: Html;
}

/** @deprecated Use `Page` and `renderPage`. */
export function page({ body, ...settings }: PageSettings): string {
  // Preact takes ready-made markup only as the whole of an element, and the body is to have no element around it.
  const placeholder = randomUUID();
  return renderPage(<Page {...settings}>{placeholder}</Page>).replace(placeholder, () => markupOf(body));
}

/** @deprecated Use `ReplayWidget`. */
export function replayWidget(loaded: LoadedGame, playback: Playback, settings: ReplaySettings = {}): Html {
  return new Html(renderToString(<ReplayWidget {...settings} game={viewable(loaded)} playback={playback} />));
}

/** @deprecated Use `FailedCase`. */
export function failureArticle(loaded: LoadedGame, stage: number, failure: Failure): Html {
  return new Html(renderToString(<FailedCase game={viewable(loaded)} stage={stage} failure={failure} />));
}
