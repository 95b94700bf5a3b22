// The checks that have been run, and the one that is running.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Files } from '../../src/project.js';
import { plainError } from '../../src/rpc.js';
import type { Checked, EngineError, StudioData } from '../../src/wire.js';
import type { Connection } from '../connection.js';
import { useRemembered } from '../remembered.js';
import type { Work } from '../work/index.js';

export interface StageCheck {
  /** As they were checked. */
  readonly files: Files;
  readonly checked?: Checked;
  readonly error?: EngineError;
}

export interface Checks {
  readonly byStage: Readonly<Record<number, StageCheck>>;
  /** Each stage's last, even from an earlier visit, as long as the course is the same. */
  readonly scores: Readonly<
    Record<number, { readonly score: number; readonly passed: boolean; readonly stamp: number }>
  >;
  readonly running?: { readonly stage: number; readonly done?: number; readonly total?: number };
  /** It takes the place of a check that is still running. `onFailure` hears of the first stage that does not pass. */
  start(stages: readonly number[], onFailure?: (stage: number) => void): void;
}

export function useChecks({ project, edition }: StudioData, connection: Connection, work: Work): Checks {
  const [byStage, setByStage] = useState<Checks['byStage']>({});
  const [scores, changeScores] = useRemembered<Checks['scores']>(`${project.key}/${edition}/scores`, {});
  const [running, setRunning] = useState<Checks['running']>();
  const latest = useRef({ isRunning: false });
  useEffect(
    () => connection.on('onProgress', (done, total) => setRunning((before) => before && { ...before, done, total })),
    [],
  );

  async function run(stages: readonly number[], onFailure?: (stage: number) => void): Promise<void> {
    const { engine } = connection;
    const { files } = work;
    if (latest.current.isRunning) engine.stop().catch(() => undefined);
    const own: { isRunning: boolean } = (latest.current = { isRunning: true });
    let failed: number | undefined;
    for (const stage of stages) {
      setRunning({ stage });
      const outcome: Omit<StageCheck, 'files'> = await engine.check(files, stage).then(
        (checked) => ({ checked }),
        (error: unknown) => ({ error: plainError(error) }),
      );
      if (latest.current !== own) return;
      setByStage((before) => ({ ...before, [stage]: { files, ...outcome } }));
      const result = outcome.checked?.results[0]?.result;
      if (result) {
        changeScores((before) => ({
          ...before,
          [stage]: { score: result.score, passed: result.passed, stamp: stampOf(files) },
        }));
        if (work.files === files) work.keep(`Stage ${stage}: ${result.score}/${result.maxScore}`);
      }
      if (!result?.passed) failed ??= stage;
      if (outcome.error?.isStopped) break;
    }
    own.isRunning = false;
    setRunning(undefined);
    if (failed !== undefined) onFailure?.(failed);
  }

  const start = useMemo<Checks['start']>(() => (stages, onFailure) => void run(stages, onFailure), []);
  return { byStage, scores, running, start };
}

/** Differs for other files, as far as it matters for saying that a score is out of date. */
export function stampOf(files: Files): number {
  let stamp = 0;
  for (const letter of JSON.stringify(Object.entries(files).sort()))
    stamp = (Math.imul(stamp, 31) + letter.charCodeAt(0)) | 0;
  return stamp;
}
