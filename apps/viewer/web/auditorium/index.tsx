import './auditorium.css';
import './presenter.css';
import type { VNode } from 'preact';
import { useReducer } from 'preact/hooks';
import type { Command, PresenterState, Role, Scene, ToScreen } from '../../src/auditorium/wire.js';
import { patch } from '../../src/delta.js';
import type { Frame } from '../../src/wire.js';
import { useJsonSocket } from '../json-socket.js';
import { BracketScreen } from './bracket-screen.js';
import { GameScreen, type Picture } from './game-screen.js';
import { usePresenterKeys } from './keys.js';
import { Presenter } from './presenter.js';

interface Known {
  readonly scene?: Scene;
  readonly desk?: PresenterState;
  readonly picture: Picture;
}

function learn(known: Known, message: ToScreen): Known {
  if (message.type === 'scene') return { ...known, scene: message.scene, desk: message.desk };
  const { move, stepMs, delta } = message;
  const { frame } = known.picture;
  const previous = move === known.picture.move + 1 ? frame : undefined;
  return { ...known, picture: { frame: patch(frame, delta) as Frame | undefined, previous, move, stepMs } };
}

export function Auditorium({ role }: { role: Role }): VNode {
  const [{ scene, desk, picture }, receive] = useReducer(learn, { picture: { move: 0, stepMs: 0 } });
  const { lost, send } = useJsonSocket<ToScreen, Command>(receive);
  usePresenterKeys(scene?.title, desk && send);
  if (!scene) return <h1 class="document">Connecting…</h1>;
  if (desk) return <Presenter scene={scene} state={desk} picture={picture} lost={lost} send={send} />;
  const fillScreen = (): void => void document.documentElement.requestFullscreen().catch(() => undefined);
  return (
    <div class="hall" data-phase={scene.phase} onDblClick={fillScreen}>
      {role === 'game' ? <GameScreen scene={scene} picture={picture} /> : <BracketScreen scene={scene} />}
      {role !== 'game' && scene.footnote && <p class="footnote">{scene.footnote}</p>}
      {lost && (
        <p class="lost" role="status">
          Reconnecting…
        </p>
      )}
    </div>
  );
}
