import type { Playback } from '@ludus/core';
import type { Failure } from '@ludus/grading';
import type { LoadedGame } from './loaded-game.js';
import { matchFramesOf, type MatchFramesSettings } from './match-frames.js';
import { html, type Html } from './html.js';
import { page, widget } from './page.js';

export interface ReplaySettings extends MatchFramesSettings {
  /** The move to open at. */
  readonly at?: number;
}

/** A match with its controls, for use within a page. */
export function replayWidget(loaded: LoadedGame, playback: Playback, settings: ReplaySettings = {}): Html {
  return widget({ kind: 'replay', film: matchFramesOf(loaded, playback, settings), at: settings.at, alone: false });
}

export function replayPage(loaded: LoadedGame, playback: Playback, settings: ReplaySettings = {}): string {
  const film = matchFramesOf(loaded, playback, settings);
  return page({
    title: `${film.title}: ${film.names.join(' v ')}`,
    body: html`<main>${widget({ kind: 'replay', film, at: settings.at, alone: true })}</main>`,
    gamePackage: loaded.gamePackage,
  });
}

export type ShownFailure = Pick<
  Failure,
  'title' | 'message' | 'rule' | 'hint' | 'clue' | 'trace' | 'output' | 'picture' | 'question'
>;

/** What went wrong in one case, in the order of `ludus check`. `board` shows a match in place of its text picture. */
export function failureSection(failure: ShownFailure, board?: Html): Html {
  const { title, message, rule, hint, clue, trace = [], output, picture, question } = failure;
  const labelled = (label: string, text?: string): Html | undefined =>
    text ? html`<p class="lines"><b>${label}:</b> ${text}</p>` : undefined;
  const frames = trace.map(
    ({ file, line, function: name, source }, depth) =>
      `${depth === 0 ? 'at' : 'called from'} ${file}:${line}${name ? `, in ${name}` : ''}${source ? `\n    ${source}` : ''}`,
  );
  const preformatted = (text: string): Html => html`<pre tabindex="0">${text}</pre>`;
  const drawing = question
    ? widget({ kind: 'puzzle', puzzle: { ...question, title, picture } })
    : picture && preformatted(picture);
  return html`<div class="notice bad">
      <p class="lines">${message}</p>
      ${frames.length > 0 && preformatted(frames.join('\n'))}
    </div>
    ${labelled('The rule', rule)} ${labelled('A clue', clue)} ${labelled('What to try', hint)} ${board ?? drawing}
    ${output?.trim() && [html`<p><b>Your player printed:</b></p>`, preformatted(output)]}`;
}

export function failurePage({ game, gamePackage }: LoadedGame, failure: ShownFailure): string {
  return page({
    title: `${game.title}: ${failure.title}`,
    body: html`<main class="document">
      <p class="muted">${game.title}</p>
      <h1>You were asked for ${failure.title}</h1>
      ${failureSection(failure)}
    </main>`,
    gamePackage,
  });
}
