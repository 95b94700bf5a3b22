import type { Picture } from '@ludus/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameView } from '../viewer.js';
import { LitBoard } from './lit-board.js';
import { spotsOf } from './lights-of.js';
import { canDraw, MarkedPicture } from './marked-picture.js';
import { Picker } from './picker.js';

interface QuestionSetUpProps {
  readonly name: string;
  readonly args: readonly unknown[];
  readonly answer?: unknown;
  onChange(args: readonly unknown[]): void;
}

/** Fills the box that it is given. Just the picture if the question has no tools, and null if it has no picture. */
export function QuestionSetUp({ name, args, answer, onChange }: QuestionSetUpProps): VNode | null {
  const [label, setLabel] = useState<string>();
  const [chosen, setChosen] = useState('');
  const [refusal, setRefusal] = useState<{ args: readonly unknown[]; text: string }>();
  const [done, setDone] = useState('');
  const picture: Picture = { kind: 'question', name, args, answer };
  if (!canDraw(picture)) return null;
  const tools = gameView.setUp?.[name] ?? [];
  const tool = tools.find((other) => other.label === label) ?? tools[0];
  if (!tool) return <LitBoard picture={picture} lights={[]} />;

  const board = spotsOf(picture);
  const nameOf = (spot: string): string => board?.nameOf?.(spot) ?? spot;
  const choice = tool.choices?.includes(chosen) ? chosen : (tool.choices?.[0] ?? '');
  const open = new Set(tool.spots(args));
  const refused = refusal?.args === args ? refusal.text : undefined;
  const pick = (spot: string): void => {
    const result = tool.apply(args, spot, choice);
    if (typeof result === 'string') return setRefusal({ args, text: result });
    setDone(`${tool.label}: changed at ${nameOf(spot)}.`);
    onChange(result);
  };
  return (
    <div class="set-up">
      <div class="set-up-tools">
        <div role="group" aria-label="What picking on the board does">
          {tools.map((other) => (
            <button
              key={other.label}
              type="button"
              aria-pressed={other === tool}
              onClick={() => (setLabel(other.label), setRefusal(undefined))}
            >
              {other.label}
            </button>
          ))}
        </div>
        {tool.choices && (
          <select
            aria-label={`Choice for ${tool.label}`}
            value={choice}
            onChange={({ currentTarget }) => setChosen(currentTarget.value)}
          >
            {tool.choices.map((option) => (
              <option key={option}>{option}</option>
            ))}
          </select>
        )}
      </div>
      <MarkedPicture picture={picture}>
        {(boxes) => (
          <Picker
            label={tool.hint}
            boxes={new Map([...boxes].filter(([spot]) => open.has(spot)))}
            nameOf={nameOf}
            onPick={pick}
          />
        )}
      </MarkedPicture>
      <p class={refused ? 'set-up-hint refused' : 'set-up-hint'} aria-live="polite">
        {refused ?? tool.hint}
      </p>
      <p class="unseen" aria-live="polite">
        {done}
      </p>
    </div>
  );
}
