// What the tutor has found, for a page and for the panel beside a board.
import type { Failure } from '@ludus/grading';
import type { VNode } from 'preact';
import { Place } from './place.js';

export type Explained = Pick<
  Failure,
  'message' | 'rule' | 'hint' | 'clue' | 'trace' | 'variables' | 'diagnosis' | 'facts' | 'boards' | 'review'
>;

/** What went wrong, and where. */
export function FailureNotice({ failure, role }: { readonly failure: Explained; readonly role?: 'alert' }): VNode {
  return (
    <div class="notice bad" role={role}>
      <p class="lines">{failure.message}</p>
      <Trace failure={failure} />
    </div>
  );
}

export function Trace({ failure: { trace = [], variables = [] } }: { readonly failure: Explained }): VNode | null {
  const frames = trace.map(({ file, line, function: name, source }, depth) => {
    const below = [
      ...(source ? [source] : []),
      ...(depth === 0 ? variables.map((one) => `${one.name} = ${one.value}`) : []),
    ];
    return [
      depth === 0 ? 'at ' : '\ncalled from ',
      <Place file={file} line={line} />,
      `${name ? `, in ${name}` : ''}${below.map((text) => `\n    ${text}`).join('')}`,
    ];
  });
  return frames.length > 0 ? <pre tabIndex={0}>{frames}</pre> : null;
}

export function Findings({ failure }: { readonly failure: Explained }): VNode {
  const { rule, hint, clue, diagnosis, facts = [], review } = failure;
  return (
    <>
      {diagnosis && (
        <div class="notice cause">
          <Advice label="The cause" text={diagnosis.message} />
          {diagnosis.file !== undefined && (
            <pre tabIndex={0}>
              {['at ', <Place file={diagnosis.file} line={diagnosis.line ?? 1} />, `\n    ${diagnosis.source ?? ''}`]}
            </pre>
          )}
          {diagnosis.evidence && <p class="muted">{diagnosis.evidence}</p>}
        </div>
      )}
      {review?.turn && <p>{review.turn.message}</p>}
      <Advice label="The rule" text={rule} />
      <Advice label="A clue" text={clue} />
      {facts.length > 0 && (
        <>
          <p>
            <b>What stands out:</b>
          </p>
          <ul>
            {facts.map((fact) => (
              <li>{fact}</li>
            ))}
          </ul>
        </>
      )}
      <Advice label="What to try" text={hint} />
    </>
  );
}

export function Boards({ failure: { boards } }: { readonly failure: Explained }): VNode | null {
  if (!boards) return null;
  return (
    <div class="boards">
      {Object.entries({ 'Your position': boards.yours, "The referee's": boards.real }).map(([caption, picture]) => (
        <figure>
          <figcaption>{caption}</figcaption>
          <pre tabIndex={0}>{picture}</pre>
        </figure>
      ))}
    </div>
  );
}

/** Code in the text stands between backticks. */
function Advice({ label, text }: { readonly label: string; readonly text?: string }): VNode | null {
  return text ? (
    <p class="lines">
      <b>{label}:</b> {text.split(/`([^`]+)`/).map((piece, index) => (index % 2 === 1 ? <code>{piece}</code> : piece))}
    </p>
  ) : null;
}
