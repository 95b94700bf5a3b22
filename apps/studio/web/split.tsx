import type { VNode } from 'preact';
import { useRemembered } from './remembered.js';

const [LEAST, MOST, STRIDE] = [25, 70, 2];

/** Two parts side by side, with a bar between them that can be moved. */
export function Split({ children: [left, right] }: { readonly children: readonly [VNode, VNode] }): VNode {
  const [percent, change] = useRemembered('split', 46);
  const set = (wanted: number): void => change(() => Math.round(Math.max(LEAST, Math.min(MOST, wanted))));
  return (
    <main class="split" style={{ '--left': `${percent}%` }}>
      {left}
      <div
        role="separator"
        tabIndex={0}
        aria-label="Width of the editor"
        aria-orientation="vertical"
        aria-valuenow={percent}
        aria-valuemin={LEAST}
        aria-valuemax={MOST}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={({ currentTarget, pointerId, clientX }) =>
          currentTarget.hasPointerCapture(pointerId) && set((100 * clientX) / innerWidth)
        }
        onKeyDown={({ key }) => set(percent + (key === 'ArrowLeft' ? -STRIDE : key === 'ArrowRight' ? STRIDE : 0))}
      />
      {right}
    </main>
  );
}
