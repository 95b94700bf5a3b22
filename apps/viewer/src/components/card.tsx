import type { ComponentChildren, VNode } from 'preact';

interface CardProps {
  readonly title: ComponentChildren;
  /** For links to it. */
  readonly id?: string;
  readonly children: ComponentChildren;
}

export function Card({ title, id, children }: CardProps): VNode {
  return (
    <section class="card" id={id}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
