// Tries a line of code among the student's own.
import { listOf } from '@ludus/core';
import { readValues } from '@ludus/runner/portable';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Scene, TrialResult } from '../../src/wire.js';
import { Outcome } from '../outcome.js';
import { Value } from '../step/value.js';
import { useStudio } from '../studio.js';
import { ErrorNotice, useTask, Waiting } from '../task.js';

const KEPT_LINES = 20;

interface Props {
  readonly scene: Scene;
  /** The variables that the scene gives. */
  readonly names: readonly string[];
  readonly example: string;
}

export function LineBox({ scene, names, example }: Props): VNode {
  const { data, connection, work, spell } = useStudio();
  const [tried, setTried] = useState<readonly { readonly line: string; readonly result: TrialResult }[]>([]);
  const task = useTask<unknown>();
  const input = useRef<HTMLInputElement>(null);
  const recalled = useRef(-1);
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => void log.current?.firstElementChild?.scrollIntoView({ block: 'nearest' }), [tried]);

  /** The page writes values in the game's notation, which a student may well take for code. */
  function withAdvice(result: TrialResult): TrialResult {
    const { fault } = result;
    if (!fault || fault.trace?.length || !/NameError|ReferenceError|cannot find symbol/.test(fault.message))
      return result;
    const { types, language } = data.project;
    const used = types.questions
      .find(({ name }) => scene.kind === 'question' && name === scene.name)
      ?.params.map(({ type }) => type);
    const record = types.types.find(({ name }) => used?.some((type) => type.kind === 'named' && type.name === name));
    const fields = record?.kind === 'record' ? record.fields.map(({ name }) => spell(name)).join(', ') : '';
    const made =
      { python: `${record?.name}(${fields})`, java: `new ${record?.name}(${fields})` }[language as string] ??
      `{ ${fields} }`;
    const notation = fields && ` A line is code, and not the game's notation, so write a ${record?.name} as ${made}.`;
    return {
      ...result,
      fault: { ...fault, hint: `Check the spelling. What an earlier line made is gone.${notation}` },
    };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const line = input.current?.value.trim() || example;
    recalled.current = -1;
    task.start(async () => {
      const result = withAdvice(await connection.engine.trial(work.files, { scene, line }));
      setTried((before) => [{ line, result }, ...before].slice(0, KEPT_LINES));
      if (input.current?.value.trim() === line && !result.fault) input.current.value = '';
    });
  }

  function recall(event: KeyboardEvent): void {
    if (!input.current || !['ArrowUp', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    recalled.current = Math.max(-1, Math.min(tried.length - 1, recalled.current + (event.key === 'ArrowUp' ? 1 : -1)));
    input.current.value = tried[recalled.current]?.line ?? '';
  }

  return (
    <section class="line-box">
      <form class="row" onSubmit={submit}>
        <label for="line">Try a line</label>
        <input
          id="line"
          ref={input}
          placeholder={example}
          onKeyDown={recall}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-describedby="line-help"
        />
        <button>Try it</button>
      </form>
      <p class="muted" id="line-help">
        It can use all that is in your main file
        {scene.kind === 'question'
          ? names.length > 0
            ? `, and ${listOf(names)}`
            : ''
          : ', after init() and these moves'}
        . Each line starts afresh.
      </p>
      <ErrorNotice error={task.error} />
      {task.isRunning && <Waiting>Running…</Waiting>}
      <div ref={log} role="log" aria-label="Lines that you have tried">
        {tried.map((one) => {
          const { lineValues, notations } = one.result;
          const value = lineValues === undefined ? undefined : readValues(JSON.parse(lineValues) as []).at(-1);
          return (
            <div class="tried" key={one}>
              <code class="muted">› {one.line}</code>
              <Outcome result={one.result} />
              {value !== undefined && <Value value={value} notations={notations} />}
            </div>
          );
        })}
      </div>
    </section>
  );
}
