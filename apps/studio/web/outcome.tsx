// What came of one call of the student's code.
import type { VNode } from 'preact';
import type { TrialResult } from '../src/wire.js';
import { Findings, Trace } from './viewer.js';

export function Outcome({ result }: { readonly result: TrialResult }): VNode {
  const { fault, verdict, answerText, output } = result;
  const isBad = fault !== undefined || verdict?.passed === false;
  return (
    <>
      {(fault ?? verdict ?? answerText) !== undefined && (
        <div class={`notice ${isBad ? 'bad' : verdict ? 'good' : ''}`} role="status">
          {answerText !== undefined && (
            <p>
              <b>You returned:</b> <code>{answerText}</code>
            </p>
          )}
          {(fault ?? verdict) && <p class="lines">{fault?.message ?? verdict?.message}</p>}
          {verdict?.expectedText !== undefined && (
            <p>
              <b>A right answer:</b> <code>{verdict.expectedText}</code>
            </p>
          )}
          {fault && <Trace failure={fault} />}
          {fault && <Findings failure={fault} />}
        </div>
      )}
      <Printed output={output} />
    </>
  );
}

export function Printed({ output }: { readonly output: string | undefined }): VNode | null {
  if (!output?.trim()) return null;
  return (
    <div class="printed">
      <p>
        <b>Your player printed:</b>
      </p>
      <pre tabIndex={0}>{output}</pre>
    </div>
  );
}
