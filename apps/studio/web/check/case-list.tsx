import type { Failure, StageResult } from '@ludus/grading/check';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Engine } from '../../src/wire.js';
import { useStudio } from '../studio.js';
import { useTask } from '../task.js';

interface Props {
  readonly result: StageResult;
  readonly chosen: Failure | number | undefined;
  onChoose(chosen: Failure | number): void;
}

const STATES = { passed: ['✓', 'passed'], failed: ['✕', 'failed'], skipped: ['', 'not run'] } as const;

/** One small button for each case. They are a single stop for the Tab key, and the arrows move among them. */
export function CaseList({ result, chosen, onChoose }: Props): VNode {
  const { connection } = useStudio();
  const { value: cases = [], start } = useTask<Awaited<ReturnType<Engine['cases']>>>();
  useEffect(() => start(() => connection.engine.cases(result.stage)), [result.stage]);
  const current = typeof chosen === 'object' ? chosen.case : chosen;
  const onKey = ({ key, target }: KeyboardEvent): void => {
    const { previousElementSibling, nextElementSibling } = target as HTMLElement;
    (
      (key === 'ArrowLeft'
        ? previousElementSibling
        : key === 'ArrowRight'
          ? nextElementSibling
          : null) as HTMLElement | null
    )?.focus();
  };
  return (
    <div class="cases" role="toolbar" aria-label="Cases" onKeyDown={onKey}>
      {cases.map(({ number, title }, index) => {
        const failure = result.failures.find((one) => one.case === number);
        const state = failure ? 'failed' : index < result.cases.run ? 'passed' : 'skipped';
        const [sign, words] = STATES[state];
        return (
          <button
            class={state}
            title={`Case ${number}, ${words}: ${title}`}
            aria-label={`Case ${number}, ${words}: ${title}`}
            aria-current={number === current}
            tabIndex={number === (current || cases[0]?.number) ? 0 : -1}
            onClick={() => onChoose(failure ?? number)}
          >
            {sign}
          </button>
        );
      })}
    </div>
  );
}
