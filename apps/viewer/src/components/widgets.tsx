import type { Playback } from '@ludus/core';
import type { VNode } from 'preact';
import { matchFramesOf, type MatchFramesSettings, type ViewableGame } from '../match-frames.js';
import type { Commentary, Widget } from '../wire.js';
import { InlineJson } from './inline.js';

/** The place where the browser app draws a widget. */
export function WidgetSlot({ widget }: { readonly widget: Widget }): VNode {
  return (
    <div data-ludus="">
      <InlineJson value={widget} />
      <noscript>Open this page in a browser with JavaScript to see the board.</noscript>
    </div>
  );
}

export interface ReplaySettings extends MatchFramesSettings, Commentary {
  /** The move to open at. */
  readonly at?: number;
}

interface ReplayWidgetProps extends ReplaySettings {
  readonly game: ViewableGame;
  readonly playback: Playback;
}

/** A match with its controls, for use within a page. */
export function ReplayWidget({ game, playback, at, failure, review, ...settings }: ReplayWidgetProps): VNode {
  const film = matchFramesOf(game, playback, settings);
  return <WidgetSlot widget={{ kind: 'replay', film, at, alone: false, failure, review }} />;
}
