// The rubric's boxes, and the marks that other people have given.
import type { Marking } from '@ludus/grading';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EditorProps } from './code-view.js';

interface PointsProps extends Pick<EditorProps, 'draft' | 'onChange'> {
  readonly rubric: Marking.MarkingList['rubric'];
  /** Enter was pressed in the last box. */
  onDone(): void;
}

export function Points({ rubric, draft, onChange, onDone }: PointsProps): VNode {
  /** As typed, while that is not yet how the number is written, or is no number that fits. */
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const numberIn = (text: string, most: number): number | undefined => {
    const value = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : NaN;
    return value <= most ? value : undefined;
  };
  return (
    <div class="points">
      {rubric.map(({ title, points: most, about }, index) => {
        const saved = Object.hasOwn(draft.points, title) ? draft.points[title] : undefined;
        const own = Object.hasOwn(typed, title) ? typed[title] : undefined;
        const text = own !== undefined && numberIn(own, most) === saved ? own : String(saved ?? '');
        const isWrong = text !== '' && saved === undefined;
        const onInput = (value: string): void => {
          const points = numberIn(value.trim(), most);
          const others = Object.entries(draft.points).filter(([other]) => other !== title);
          setTyped({ ...typed, [title]: value.trim() });
          onChange({ points: Object.fromEntries(points === undefined ? others : [...others, [title, points]]) });
        };
        const onEnter = (box: HTMLInputElement): void => {
          const next = box.closest('.points')?.querySelectorAll('input')[index + 1];
          if (isWrong) box.select();
          else if (!next) onDone();
          else {
            next.focus();
            next.select();
          }
        };
        return (
          <label key={title}>
            <b>{title}</b>
            <input
              inputMode="decimal"
              autoComplete="off"
              aria-label={`${title}, out of ${most}`}
              aria-invalid={isWrong}
              value={text}
              onInput={({ currentTarget }) => onInput(currentTarget.value)}
              onKeyDown={({ key, repeat, currentTarget }) => key === 'Enter' && !repeat && onEnter(currentTarget)}
            />
            <span>/ {most}</span>
            {about && <small class="muted">{about}</small>}
            {isWrong && <small role="alert">Not saved: give a number from 0 to {most}.</small>}
          </label>
        );
      })}
    </div>
  );
}

interface GivenProps extends Pick<EditorProps, 'draft' | 'onChange'> {
  readonly given: readonly Marking.GivenPoints[];
  /** A bundle's sheet cannot say which was chosen. */
  readonly canChoose: boolean;
}

export function Given({ given, draft, onChange, canChoose }: GivenProps): VNode {
  const rivalsOf = (one: Marking.GivenPoints): Marking.GivenPoints[] =>
    given.filter((other) => other.key === one.key && (other.points !== one.points || other.outOf !== one.outOf));
  const text = ({ title, points, outOf }: Marking.GivenPoints): string =>
    points === 0 && outOf === 0 ? title : `${title} ${points}${outOf > 0 ? ` / ${outOf}` : ''}`;
  const inConflict = given.filter((one) => rivalsOf(one).length > 0);
  const others = given.filter((one) => !one.isOwn && !inConflict.includes(one));
  return (
    <>
      {inConflict.length > 0 && (
        <div class="notice bad" role="alert">
          <p>
            <b>These marks conflict,</b> so this work has no grade until one is chosen.
          </p>
          {inConflict.map((one) => (
            <p>
              {text(one)}, from {one.isOwn ? 'you' : one.source}{' '}
              {canChoose && (
                <button
                  aria-label={`Keep ${text(one)}, from ${one.source}`}
                  onClick={() =>
                    onChange({
                      overrules: [
                        ...draft.overrules.filter((token) => token !== one.token),
                        ...rivalsOf(one).map(({ token }) => token),
                      ],
                    })
                  }
                >
                  Keep this
                </button>
              )}
            </p>
          ))}
        </div>
      )}
      {others.map((one) => (
        <p class="muted lines">
          {text(one)}, from {one.source}
          {one.comment && `: ${one.comment}`}
        </p>
      ))}
      {draft.overrules.length > 0 && (
        <p class="muted">
          You have set other marks aside. <button onClick={() => onChange({ overrules: [] })}>Undo that</button>
        </p>
      )}
    </>
  );
}
