// One of the stages' functions, called with arguments of the student's choosing.
import type { FunctionModel } from '@ludus/core/codegen';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { QuestionScene, TrialResult } from '../../src/wire.js';
import { QuestionSetUp } from '../board/index.js';
import { Outcome } from '../outcome.js';
import { useStudio } from '../studio.js';
import { ErrorNotice, useTask, Waiting } from '../task.js';
import { LineBox } from './line-box.js';

interface Arguments {
  /** Absent where the course has no example, until the student has typed some. */
  readonly args?: readonly unknown[];
  readonly texts: readonly string[];
}

export function QuestionRun({
  question: { name, params },
  choice,
}: {
  readonly question: FunctionModel;
  readonly choice: VNode;
}): VNode {
  const { connection, work, step, spell } = useStudio();
  const { engine } = connection;
  const [given, setGiven] = useState<Arguments>();
  const reading = useTask<unknown>();
  const run = useTask<TrialResult>();
  const examples = useRef(0);
  const sceneOf = (args: readonly unknown[]): QuestionScene => ({ kind: 'question', name, args, seed: 'run' });
  const call = (args: readonly unknown[]): void => run.start(() => engine.trial(work.files, { scene: sceneOf(args) }));

  /** Once the function has answered, it is asked again at each change. */
  function change(find: () => Promise<readonly unknown[] | null>, then?: (args: readonly unknown[]) => void): void {
    const follows = run.value !== undefined && !run.value.fault;
    reading.start(async () => {
      const args = await find();
      if (!args) return setGiven((before) => before ?? { texts: [] });
      setGiven({ args, texts: await engine.writeArguments(name, args) });
      run.clear();
      (then ?? (follows ? call : undefined))?.(args);
    });
  }
  const anotherExample = (): void => change(() => engine.example(name, examples.current++));
  useEffect(anotherExample, []);

  const form = useRef<HTMLFormElement>(null);
  const typed = (): Promise<readonly unknown[]> =>
    engine.readArguments(name, new FormData(form.current ?? undefined).getAll('argument').map(String));
  const stepThrough = (args: readonly unknown[]): void =>
    step({ title: `${spell(name)}, as you set it up`, scene: sceneOf(args) });

  return (
    <>
      <div class="fields">
        {choice}
        <button onClick={anotherExample}>Another example</button>
      </div>
      <div class="run-scene">
        <div class="run-board">
          {given?.args && (
            <QuestionSetUp
              name={name}
              args={given.args}
              answer={run.value?.answer}
              onChange={(args) => change(async () => args)}
            />
          )}
        </div>
        <form ref={form} class="run-side" onSubmit={(event) => (event.preventDefault(), change(typed, call))}>
          {params.map((param, index) => (
            <label title={param.description}>
              <code>{spell(param.name)}</code>
              <input
                key={given}
                name="argument"
                defaultValue={given?.texts[index]}
                autocomplete="off"
                spellcheck={false}
              />
            </label>
          ))}
          <div class="row">
            <button class="primary" disabled={!given}>
              Run it
            </button>
            <button type="button" disabled={!given} onClick={() => change(typed, stepThrough)}>
              Step through it
            </button>
          </div>
          <ErrorNotice error={reading.error ?? run.error} />
          {run.isRunning ? <Waiting>Running…</Waiting> : run.value && <Outcome result={run.value} />}
        </form>
      </div>
      {given?.args && (
        <LineBox
          scene={sceneOf(given.args)}
          names={params.map((param) => spell(param.name))}
          example={`${spell(name)}(${params.map((param) => spell(param.name)).join(', ')})`}
        />
      )}
    </>
  );
}
