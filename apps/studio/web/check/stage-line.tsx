import type { StageResult } from '@ludus/grading/check';
import type { VNode } from 'preact';

export function StageLine({
  result,
  isOwn = false,
}: {
  readonly result: StageResult;
  readonly isOwn?: boolean;
}): VNode {
  const { stage, title, passed, score, maxScore, summary } = result;
  return (
    <div class={`stage-line ${passed ? 'passed' : 'failed'}`} role="status">
      <span class="mark">{passed ? 'PASS' : 'FAIL'}</span>
      <span class="words">
        <b>
          Stage {stage}: {title}
        </b>{' '}
        <span class="summary">{isOwn ? `These earn no points: ${summary}` : summary}</span>
      </span>
      {!isOwn && (
        <span class="points">
          {score}
          <span class="muted">/{maxScore}</span>
        </span>
      )}
    </div>
  );
}
