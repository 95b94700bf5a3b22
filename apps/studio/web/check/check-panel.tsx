import './check.css';
import type { Failure } from '@ludus/grading/check';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Checked } from '../../src/wire.js';
import { useStudio } from '../studio.js';
import { ErrorNotice, Waiting } from '../task.js';
import { useWork } from '../work/index.js';
import { CaseList } from './case-list.js';
import { FailedCase, OtherCase } from './case-view.js';
import type { Checks } from './checks.js';
import { StageLine } from './stage-line.js';

interface Props {
  readonly checks: Checks;
  onStage(number: number): void;
}

export function CheckPanel({ checks, onStage }: Props): VNode {
  const { data, work, stage, check } = useStudio();
  const files = useWork(work);
  const { running } = checks;
  const last = checks.byStage[stage];
  const next = data.stages.find(({ number }) => number > stage);
  const hasPassed = last?.checked?.results.every(({ result }) => result.passed);
  const checkAll = (): void =>
    checks.start(
      data.stages.map(({ number }) => number),
      onStage,
    );
  if (running) return <Waiting {...running}>Checking stage {running.stage}…</Waiting>;
  return (
    <>
      {last && last.files !== files && <p class="stale">Your code has changed since this check.</p>}
      <ErrorNotice error={last?.error} />
      {last?.checked?.warnings.map((warning) => (
        <p class="notice">{warning}</p>
      ))}
      {last?.checked ? (
        <Results key={last} checked={last.checked} />
      ) : (
        <div class="empty">
          <h2>Check your code</h2>
          <p>
            This runs the practice cases of stage {stage} with the same checker that grades you, and shows what to fix
            first.
          </p>
          <button onClick={() => check(stage)}>Check it now</button>
        </div>
      )}
      {hasPassed && (
        <div class="empty">
          <h2>Stage {stage} passes</h2>
          <p>
            It counts only once you have handed it in: use Hand in, at the top. To watch your code at work, choose a
            case above.
          </p>
          <div class="row">
            {next && (
              <button
                class="primary"
                onClick={() => (onStage(next.number), document.getElementById('tab-Handout')?.click())}
              >
                Read stage {next.number}
              </button>
            )}
            {data.stages.length > 1 && <button onClick={checkAll}>Check every stage</button>}
          </div>
        </div>
      )}
    </>
  );
}

function Results({ checked: { results } }: { readonly checked: Checked }): VNode {
  const { stage } = useStudio();
  const lead = results.find(({ first }) => first);
  /** A failure, or the number of a case that has none. */
  const [chosen, choose] = useState<Failure | number | undefined>();
  useEffect(() => void document.querySelector('#panel-Check')?.scrollTo(0, 0), [chosen]);
  const first = lead?.first;
  const shown = chosen ?? first?.failure;
  return (
    <>
      {results.map(({ result, isOwn, remarks }) => (
        <>
          <StageLine result={result} isOwn={isOwn} />
          {remarks.map((remark) => (
            <p class="remark lines">{remark}</p>
          ))}
          {!isOwn && !first?.cannotStart && <CaseList result={result} chosen={shown} onChoose={choose} />}
        </>
      ))}
      {typeof shown === 'number' && <OtherCase key={shown} stage={stage} number={shown} />}
      {typeof shown === 'object' && (
        <FailedCase
          key={shown}
          stage={stage}
          failure={shown}
          heading={
            shown === first?.failure
              ? first.heading
              : shown.case === 0
                ? shown.title
                : `Case ${shown.case}: ${shown.title}.`
          }
        />
      )}
      {first && shown === first.failure && first.others.length > 0 && (
        <>
          <h3>Other things that went wrong in this stage:</h3>
          <ul class="others">
            {first.others.map(({ failure, text }) => (
              <li>
                <button class="link" onClick={() => choose(failure)}>
                  {text}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
