import type { Playback } from '@ludus/core';
import { FailureDetails, type ShownFailure } from './components/failure-details.js';
import type { ReplaySettings } from './components/widgets.js';
import { viewable, type LoadedGame } from './loaded-game.js';
import { matchFramesOf } from './match-frames.js';
import { Page, renderPage, widgetPage } from './page.js';

export function replayPage(loaded: LoadedGame, playback: Playback, settings: ReplaySettings = {}): string {
  const match = matchFramesOf(viewable(loaded), playback, { failedCase: settings.failure, ...settings });
  const { failure, at = failure?.afterMoves, review = failure?.review } = settings;
  return widgetPage(
    { kind: 'replay', film: match, at, alone: true, failure, review },
    { title: `${match.title}: ${match.names.join(' v ')}`, gamePackage: loaded.gamePackage },
  );
}

export function failurePage({ game, gamePackage }: LoadedGame, failure: ShownFailure): string {
  return renderPage(
    <Page title={`${game.title}: ${failure.title}`} gamePackage={gamePackage}>
      <main class="document">
        <p class="muted">{game.title}</p>
        <h1>You were asked for {failure.title}</h1>
        <FailureDetails failure={failure} />
      </main>
    </Page>,
  );
}
