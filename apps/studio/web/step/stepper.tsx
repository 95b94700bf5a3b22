// One recording: the controls, the board with its lights, the calls and the variables.
import type { RecordedStep } from '@ludus/runner/portable';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Place } from '../../src/project.js';
import type { TrialResult } from '../../src/wire.js';
import { LightSwatch, LitBoard, lightsOf, type Picture } from '../board/index.js';
import { Outcome } from '../outcome.js';
import { useStudio, type Subject } from '../studio.js';
import { CallStack } from './call-stack.js';
import { StepControls, useStepKeys, usePosition } from './controls.js';
import { atLine, before, lastChange, type Timeline } from './timeline.js';
import { Value } from './value.js';
import { Variables } from './variables.js';

/** What the editor shows of the stepping. */
export interface EditorLink {
  readonly current: Place & { readonly isReturn: boolean };
  onLineClick(place: Place): void;
}

interface Props {
  readonly subject: Subject;
  readonly result: TrialResult;
  readonly timeline: Timeline;
  readonly isShown: boolean;
  /** The lines in the editor are no longer those that were recorded. */
  readonly isStale: boolean;
  onLink(link: EditorLink | undefined): void;
}

export function Stepper({
  subject: { scene, opensAtStart },
  result,
  timeline,
  isShown,
  isStale,
  onLink,
}: Props): VNode {
  const { spell } = useStudio();
  const { steps, parts, isCut } = timeline;
  const { notations, fault } = result;
  // A crash is best understood backwards.
  const position = usePosition(
    steps,
    fault && !isCut ? steps.length - 1 : opensAtStart ? 0 : (parts.at(-1)?.start ?? 0),
    isShown,
  );
  const { index, seek } = position;
  const top = steps[index] as RecordedStep;
  const [outer, setOuter] = useState<{ readonly top: RecordedStep; readonly frame: RecordedStep }>();
  const frame = outer?.top === top ? outer.frame : top;
  const frameIndex = frame === top ? index : steps.lastIndexOf(frame, index);
  const [dark, setDark] = useState<ReadonlySet<string>>(new Set());
  const [swapsPairs, setSwapsPairs] = useState(false);

  const picture = useMemo((): Picture => {
    if (scene.kind === 'question') return scene;
    const names = Array.from({ length: scene.players }, (_, seat) =>
      seat === scene.seat ? 'your player' : `Seat ${seat}`,
    );
    return { kind: 'match', view: result.frame?.view, names, seat: scene.seat };
  }, []);
  const lights = lightsOf(frame, picture, swapsPairs);
  const toggle = (name: string): void =>
    setDark(new Set(dark.has(name) ? [...dark].filter((one) => one !== name) : [...dark, name]));

  const [unreached, setUnreached] = useState<number>();
  useLayoutEffect(() => {
    const current = { file: frame.file, line: frame.line, isReturn: frame.returned !== undefined };
    const onLineClick: EditorLink['onLineClick'] = (place) => {
      const found = atLine(steps, index, place);
      if (found === undefined) setUnreached(place.line);
      else seek(found);
    };
    setUnreached(undefined);
    onLink(isStale ? undefined : { current, onLineClick });
  }, [frame, isStale]);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest('.move-number'))
      root.current?.querySelector<HTMLElement>('[type=range]')?.focus();
    return () => onLink(undefined);
  }, []);

  const isLast = index === steps.length - 1;
  const where = `line ${frame.line}${frame.function === undefined ? '' : `, in ${frame.function}()`}`;
  return (
    <div class="stepper" ref={root} onKeyDown={useStepKeys(steps, position)}>
      <StepControls steps={steps} position={position} where={where} />
      <p class="now">
        <span>
          {unreached !== undefined
            ? `Line ${unreached} ${isCut ? 'is not reached before this recording stops' : 'has no step in this recording'}.`
            : frame.returned === undefined
              ? `About to run ${where}.`
              : `Returning from ${where}.`}
        </span>
        {parts.length > 1 &&
          parts.map(({ name, start }) => (
            <button
              aria-pressed={start === parts.findLast((part) => part.start <= index)?.start}
              onClick={() => seek(start)}
            >
              {spell(name)}()
            </button>
          ))}
      </p>
      <div class="views">
        <div class="lit">
          <div class="lit-board">
            <LitBoard picture={picture} lights={lights.filter(({ name }) => !dark.has(name))} />
          </div>
          <div class="legend" role="group" aria-label="Lit on the board">
            {lights.map((light) => (
              <button
                key={light.name}
                aria-pressed={!dark.has(light.name)}
                title={light.words}
                onClick={() => toggle(light.name)}
              >
                <LightSwatch light={light} /> {light.name}
                <span class="unseen">: {light.words}</span>
              </button>
            ))}
            {lights.some(({ hasPairs }) => hasPairs) && (
              <label title="Two bare numbers could be meant either way round">
                <input type="checkbox" checked={swapsPairs} onChange={() => setSwapsPairs(!swapsPairs)} /> swap rows and
                columns
              </label>
            )}
          </div>
        </div>
        <div class="state" tabIndex={0} role="group" aria-label="Calls and variables">
          {isLast && !isCut && <Outcome result={result} />}
          <CallStack top={top} chosen={frame} onChoose={(chosen) => setOuter({ top, frame: chosen })} />
          <h3>{frame === top ? 'Variables' : 'Variables, as they were when it made its call'}</h3>
          {frame.returned !== undefined && (
            <div class="returned">
              <Value label="It returns" value={frame.returned} notations={notations} />
            </div>
          )}
          <Variables
            {...{ frame, lights, notations }}
            earlier={before(steps, frameIndex)}
            onBack={(name) =>
              seek(lastChange(steps, frameIndex, name) ?? steps.findIndex(({ call }) => call === frame.call))
            }
          />
          <p class="hint">Click a line's number to go to the next time that it runs.</p>
        </div>
      </div>
    </div>
  );
}
