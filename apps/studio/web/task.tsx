// Something that the engine has been asked for, and that takes a while.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { plainError } from '../src/rpc.js';
import type { EngineError } from '../src/wire.js';
import { useStudio } from './studio.js';
import { Place } from './viewer.js';

const SLOW_MS = 3000;

export interface Task<Value> {
  readonly isRunning: boolean;
  /** The last one, which stays while the next is on its way. */
  readonly value?: Value;
  readonly error?: EngineError;
  /** What an earlier start still brings is dropped. */
  start(work: () => Promise<Value>): void;
  clear(): void;
}

export function useTask<Value>(): Task<Value> {
  const [state, setState] = useState<Pick<Task<Value>, 'isRunning' | 'value' | 'error'>>({ isRunning: false });
  const latest = useRef(0);
  return {
    ...state,
    start(work) {
      const number = ++latest.current;
      setState(({ value }) => ({ isRunning: true, value }));
      work().then(
        (value) => number === latest.current && setState({ isRunning: false, value }),
        (error: unknown) => number === latest.current && setState({ isRunning: false, error: plainError(error) }),
      );
    },
    clear() {
      latest.current++;
      setState({ isRunning: false });
    },
  };
}

export function ErrorNotice({ error }: { readonly error: EngineError | undefined }): VNode | null {
  if (!error) return null;
  return (
    <div class={error.isStopped ? 'notice' : 'notice bad'} role="alert">
      <p class="lines">{error.message}</p>
      {error.place && (
        <pre>
          at <Place {...error.place} />
        </pre>
      )}
    </div>
  );
}

/** With a button that stops the student's code. Without `total`, nobody knows how far it has got. */
export function Waiting(props: {
  readonly children: ComponentChildren;
  readonly done?: number;
  readonly total?: number;
}): VNode {
  const { connection } = useStudio();
  const { children, done, total } = props;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, [done]);
  return (
    <div class="waiting">
      <label>
        <span role="status">{children}</span>
        {total ? <progress key="known" value={done} max={total} /> : <progress key="unknown" />}
        {isSlow && (
          <span class="muted">
            This is taking a while. If a loop never ends, it is stopped at the time limit, and you are told its line.
          </span>
        )}
      </label>
      <button onClick={() => void connection.engine.stop().catch(() => undefined)}>Stop</button>
    </div>
  );
}
