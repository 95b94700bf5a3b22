import type { VNode } from 'preact';

export interface Step {
  readonly text: string;
  readonly href: string;
  /** Of its link. */
  readonly label: string;
  /** Whether somebody's grade waits for it. */
  readonly isAboutGrades?: boolean;
}

/** What to do next, the most pressing first. */
export function NextSteps({ steps }: { readonly steps: readonly Step[] }): VNode | null {
  if (steps.length === 0) return null;
  return (
    <ul class="next" aria-label="What to do next">
      {steps.map(({ text, href, label }, index) => (
        <li>
          <span>{text}</span>
          <a class={index === 0 ? 'button' : 'button quiet'} href={href}>
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}
