import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Files, Problem } from '../src/project.js';
import type { StageCheck } from './check/checks.js';
import type { Connection } from './connection.js';

/** A line that is still being typed is no mistake. */
const PAUSE_MS = 1500;

/** What can be found without running the code, and the line that the last check blamed, while its file is unchanged. */
export function useProblems({ engine }: Connection, files: Files, last: StageCheck | undefined): readonly Problem[] {
  const [found, setFound] = useState<readonly Problem[]>([]);
  useEffect(() => {
    let isWanted = true;
    const look = (): void =>
      void engine.problems(files).then(
        (problems) => isWanted && setFound(problems),
        () => undefined,
      );
    const timer = setTimeout(look, PAUSE_MS);
    return () => ((isWanted = false), clearTimeout(timer));
  }, [files]);

  const failure = last?.checked?.results.find(({ first }) => first)?.first?.failure;
  const { diagnosis, trace } = failure ?? {};
  const { file, line } = diagnosis?.file === undefined ? (trace?.[0] ?? {}) : diagnosis;
  const isCurrent = file !== undefined && files[file] === last?.files[file] && !failure?.code.endsWith('/not-written');
  return useMemo(() => {
    if (!failure || !isCurrent || line === undefined || found.some((one) => one.file === file && one.line === line))
      return found;
    return [...found, { file, line, severity: 'error', message: diagnosis?.message ?? failure.message }];
  }, [found, failure, isCurrent]);
}
