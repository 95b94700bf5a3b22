import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** They work anywhere but in a comment. A box for points takes only digits, so they work there too. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isModified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      const action = Object.hasOwn(latest.current, event.key) ? latest.current[event.key] : undefined;
      if (!action || isModified || event.defaultPrevented || event.target instanceof HTMLTextAreaElement) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

const KEYS = [
  ['Enter', 'the next box, then the next unmarked work'],
  ['n', 'the next unmarked work'],
  ['[ ]', 'the work before, and after'],
  ['j k', 'down a line, and up'],
  ['l', 'go to a line by its number'],
  ['c', 'comment on this line'],
  ['g', 'comment on the whole work'],
  ['↓ Enter', 'in a comment, use an earlier one'],
  ['m', 'back to the points'],
  ['f', 'the next file'],
  ['s', 'similar code, and back'],
] as const;

export function KeyList(): VNode {
  return (
    <details open>
      <summary>Keys</summary>
      <dl class="keys">
        {KEYS.map(([keys, meaning]) => (
          <>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </details>
  );
}
