// A game's view, drawn once and for all into the pages of the handouts.
import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import type { GameView } from '@ludus/core';
import type { HandoutDrawing } from '@ludus/grading/pack';
import { gameEntry, type GamePackage } from '@ludus/runner';
import { toCommonJs } from '@ludus/runner/common-js';
import * as preact from 'preact';
import * as hooks from 'preact/hooks';
import * as jsx from 'preact/jsx-runtime';
import { renderToString } from '#render-to-string';
import { styleSheet } from './page-assets.js';

type View = GameView<unknown, preact.ComponentChildren>;

export function handoutDrawing(gamePackage: GamePackage): HandoutDrawing {
  const file = gameEntry(gamePackage, './view');
  let loaded: View | undefined;
  const view = (): View | undefined => (loaded ??= file === undefined ? undefined : loadView(file));
  return {
    get css() {
      const seats = styleSheet().match(/--(on-)?seat-\d: ?#\w+/g) ?? [];
      return `:root{${seats.join(';')}}\n${view()?.css ?? ''}`;
    },
    draw(picture) {
      try {
        const { Board, Question } = view() ?? {};
        if (picture.kind === 'question') return Question && renderToString(<Question {...picture.question} />);
        const names = Array.from({ length: picture.players }, (_, seat) => `Seat ${seat}`);
        return Board && renderToString(<Board view={picture.view} names={names} animationMs={0} />);
      } catch (error) {
        // A view is written for a browser, and may count on having one.
        if (error instanceof ReferenceError) return undefined;
        throw error;
      }
    },
  };
}

/** As in a page, the view is given our Preact: its hooks work only with the copy that draws them. */
function loadView(file: string): View | undefined {
  const code = toCommonJs(readFileSync(file, 'utf8'));
  const modules: Record<string, unknown> = { preact, 'preact/hooks': hooks, 'preact/jsx-runtime': jsx };
  const module: { exports: { view?: View } } = { exports: {} };
  compileFunction(code, ['require', 'module', 'exports'], { filename: file })(
    (name: string) => modules[name],
    module,
    module.exports,
  );
  return module.exports.view;
}
