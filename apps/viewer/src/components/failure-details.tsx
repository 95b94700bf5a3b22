import type { Failure } from '@ludus/grading';
import type { VNode } from 'preact';
import { Boards, FailureNotice, Findings, type Explained } from './findings.js';
import { WidgetSlot } from './widgets.js';

export type ShownFailure = Explained & Pick<Failure, 'title' | 'output' | 'picture' | 'question'>;

interface FailureDetailsProps {
  readonly failure: ShownFailure;
  /** A match to show in place of the failure's own picture. */
  readonly board?: VNode;
}

/** What went wrong in one case, and why. */
export function FailureDetails({ failure, board }: FailureDetailsProps): VNode {
  const { output } = failure;
  return (
    <>
      <FailureNotice failure={failure} />
      <Findings failure={failure} />
      <Boards failure={failure} />
      {board ?? <Picture failure={failure} />}
      {output?.trim() && (
        <>
          <p>
            <b>Your player printed:</b>
          </p>
          <pre tabIndex={0}>{output}</pre>
        </>
      )}
    </>
  );
}

function Picture({ failure: { title, picture, question } }: { readonly failure: ShownFailure }): VNode | null {
  if (question) return <WidgetSlot widget={{ kind: 'puzzle', puzzle: { ...question, title, picture } }} />;
  return picture ? <pre tabIndex={0}>{picture}</pre> : null;
}
