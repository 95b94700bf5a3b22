import type { Failure } from '@ludus/grading';
import type { VNode } from 'preact';
import { WidgetSlot } from './widgets.js';

export type ShownFailure = Pick<
  Failure,
  'title' | 'message' | 'rule' | 'hint' | 'clue' | 'trace' | 'output' | 'picture' | 'question'
>;

interface FailureDetailsProps {
  readonly failure: ShownFailure;
  /** A match to show in place of the failure's own picture. */
  readonly board?: VNode;
}

/** What went wrong in one case, in the order of `ludus check`. */
export function FailureDetails({ failure, board }: FailureDetailsProps): VNode {
  const { message, rule, hint, clue, trace = [], output } = failure;
  return (
    <>
      <div class="notice bad">
        <p class="lines">{message}</p>
        {trace.length > 0 && <pre tabIndex={0}>{traceText(trace)}</pre>}
      </div>
      <Advice label="The rule" text={rule} />
      <Advice label="A clue" text={clue} />
      <Advice label="What to try" text={hint} />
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

function Advice({ label, text }: { readonly label: string; readonly text?: string }): VNode | null {
  return text ? (
    <p class="lines">
      <b>{label}:</b> {text}
    </p>
  ) : null;
}

function Picture({ failure: { title, picture, question } }: { readonly failure: ShownFailure }): VNode | null {
  if (question) return <WidgetSlot widget={{ kind: 'puzzle', puzzle: { ...question, title, picture } }} />;
  return picture ? <pre tabIndex={0}>{picture}</pre> : null;
}

function traceText(trace: NonNullable<Failure['trace']>): string {
  return trace
    .map(
      ({ file, line, function: name, source }, depth) =>
        `${depth === 0 ? 'at' : 'called from'} ${file}:${line}${name ? `, in ${name}` : ''}${source ? `\n    ${source}` : ''}`,
    )
    .join('\n');
}
