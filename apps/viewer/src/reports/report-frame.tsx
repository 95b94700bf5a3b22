import type { GradingConditions } from '@ludus/grading';
import type { ComponentChildren, VNode } from 'preact';

interface ReportFrameProps {
  readonly course: string;
  readonly title: string;
  /** A line under the title. */
  readonly details?: string;
  readonly children: ComponentChildren;
}

export function ReportFrame({ course, title, details, children }: ReportFrameProps): VNode {
  return (
    <main class="document report">
      <header>
        <p class="muted">{course}</p>
        <h1>{title}</h1>
        {details !== undefined && <p class="muted">{details}</p>}
      </header>
      {children}
    </main>
  );
}

export function courseTitle({ title, game }: GradingConditions): string {
  return title ?? game.title;
}
