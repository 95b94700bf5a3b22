import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

export interface MenuItem {
  readonly label: string;
  readonly detail?: string;
  run(): void;
}

interface Props {
  /** For a button that shows no words. */
  readonly label?: string;
  readonly class?: string;
  readonly items: readonly MenuItem[];
  readonly children: ComponentChildren;
}

/** A button that drops down a list of actions. */
export function Menu({ label, class: className, items, children }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const choices = (): HTMLElement[] => [...(box.current?.querySelectorAll<HTMLElement>('[role=menuitem]') ?? [])];
  useEffect(() => {
    if (!isOpen) return undefined;
    choices()[0]?.focus();
    const closeIfOutside = ({ target }: Event): void => void (box.current?.contains(target as Node) || setOpen(false));
    document.addEventListener('pointerdown', closeIfOutside);
    return () => document.removeEventListener('pointerdown', closeIfOutside);
  }, [isOpen]);

  function close(): void {
    button.current?.focus();
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const all = choices();
    const index = all.indexOf(event.target as HTMLElement);
    const next = { ArrowDown: (index + 1) % all.length, ArrowUp: index - 1, Home: 0, End: -1 }[event.key];
    if (isOpen && (event.key === 'Escape' || event.key === 'Tab')) close();
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (isOpen) all.at(next)?.focus();
    else setOpen(true);
  }

  return (
    <div class="work-menu" ref={box} onKeyDown={onKeyDown}>
      <button
        ref={button}
        class={className}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {children}
      </button>
      {isOpen && (
        <div role="menu" aria-label={label ?? button.current?.textContent ?? undefined}>
          {items.map(({ label, detail, run }) => (
            <button key={label} role="menuitem" onClick={() => (close(), run())}>
              {label} {detail && <small>{detail}</small>}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
