import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface Props<Name extends string> {
  readonly panels: Readonly<Record<Name, VNode>>;
  readonly current: Name;
  onChoose(name: Name): void;
  /** Beside the tabs. */
  readonly children: ComponentChildren;
}

/** A panel is made when it is first shown, and then keeps its state. */
export function Tabs<Name extends string>({ panels, current, onChoose, children }: Props<Name>): VNode {
  const names = Object.keys(panels) as Name[];
  const seen = useRef(new Set<Name>()).current.add(current);
  const onKey = (event: KeyboardEvent): void => {
    const index = names.indexOf(current);
    const moves: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    const next = event.key in moves ? names.at((moves[event.key] ?? 0) % names.length) : undefined;
    if (next === undefined) return;
    event.preventDefault();
    onChoose(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <section class="panels" aria-label="Handouts and tools">
      <div class="tab-bar">
        <div role="tablist" onKeyDown={onKey}>
          {names.map((name) => (
            <button
              role="tab"
              id={`tab-${name}`}
              aria-controls={`panel-${name}`}
              aria-selected={name === current}
              tabIndex={name === current ? 0 : -1}
              onClick={() => onChoose(name)}
            >
              {name}
            </button>
          ))}
        </div>
        {children}
      </div>
      {names.map((name) => (
        <div
          role="tabpanel"
          id={`panel-${name}`}
          aria-labelledby={`tab-${name}`}
          hidden={name !== current}
          tabIndex={0}
        >
          {seen.has(name) && panels[name]}
        </div>
      ))}
    </section>
  );
}
