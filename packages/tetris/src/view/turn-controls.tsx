import type { JSX } from 'preact';
import type { Aim, AimAction } from './aim.js';

const BUTTONS: readonly (readonly [action: AimAction, title: string, key: string])[] = [
  ['left', 'Left', '←'],
  ['right', 'Right', '→'],
  ['cw', 'Turn', '↑'],
  ['ccw', 'Turn back', 'Z'],
  ['drop', 'Drop', 'Space'],
];

/** The buttons stay while the other player moves, so that the focus does too. */
export function TurnControls({ aim }: { aim: Aim | undefined }): JSX.Element {
  return (
    <div class="tetris-controls">
      <div class="tetris-pads">
        <div class="tetris-pad">
          {BUTTONS.map(([action, title, key]) => (
            <button key={action} type="button" aria-disabled={!aim} onClick={() => aim?.act(action)}>
              <span>{title}</span> <kbd>{key}</kbd>
            </button>
          ))}
        </div>
      </div>
      <div class="tetris-tools">
        <p aria-live="polite">
          {aim ? `Rotation ${aim.move.rotation}, column ${aim.move.column}.` : 'Wait for your turn.'}
        </p>
        {aim && <p class="tetris-for-mouse">Right-click turns, and a click drops.</p>}
      </div>
    </div>
  );
}
