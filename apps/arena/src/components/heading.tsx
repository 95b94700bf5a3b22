import type { ComponentChildren, VNode } from 'preact';

export interface Link {
  readonly href: string;
  readonly label: string;
}

interface HeadingProps {
  readonly title: string;
  /** The way back up, from the top. */
  readonly trail?: readonly Link[];
  /** A sentence under the title. */
  readonly children?: ComponentChildren;
}

/** The top of a page. */
export function Heading({ title, trail, children }: HeadingProps): VNode {
  return (
    <>
      {trail && (
        <nav class="trail" aria-label="You are in">
          {trail.map(({ href, label }) => (
            <a href={href}>{label}</a>
          ))}
        </nav>
      )}
      <h1>{title}</h1>
      {children && <p class="lead">{children}</p>}
    </>
  );
}
