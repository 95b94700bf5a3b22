// The view of whichever game the page was made for.
import type { BoardProps, GameView } from '@ludus/core';
import * as preact from 'preact';
import * as hooks from 'preact/hooks';
import * as jsx from 'preact/jsx-runtime';

type View = GameView<unknown, preact.ComponentChildren>;

declare function ludusView(require: (name: string) => unknown, module: { exports: { view?: View } }): void;

const TEXT_VIEW: View = {
  css: '',
  Board: ({ view }) => <pre tabIndex={0}>{String(view)}</pre>,
  describe: () => '',
};

function load(): View {
  const modules: Record<string, unknown> = { preact, 'preact/hooks': hooks, 'preact/jsx-runtime': jsx };
  const module: { exports: { view?: View } } = { exports: {} };
  ludusView((name) => modules[name], module);
  const view = module.exports.view ?? TEXT_VIEW;
  document.head.append(Object.assign(document.createElement('style'), { textContent: view.css }));
  return view;
}

export const gameView = load();

const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** The box that a game draws in. A drawing that fails leaves the rest of the page working. */
export function BoardBox({ children }: { children: preact.ComponentChildren }): preact.VNode {
  const [error, retry] = hooks.useErrorBoundary((thrown) => console.error(thrown));
  return (
    <div class="board-box">
      {error ? <button onClick={retry}>This could not be drawn. Try again</button> : children}
    </div>
  );
}

export function Board(props: BoardProps): preact.VNode {
  const still = calm.matches ? { previous: undefined, animationMs: 0 } : {};
  return (
    <BoardBox>
      <gameView.Board {...props} {...still} />
    </BoardBox>
  );
}
