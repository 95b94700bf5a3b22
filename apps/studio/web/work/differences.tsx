import { structuredPatch } from 'diff';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Change, Files } from '../../src/project.js';
import { changesBetween } from './files.js';

interface Props {
  readonly before: Files;
  readonly after: Files;
  /** What the marks mean. */
  readonly legend?: readonly [removed: string, added: string];
  /** Shows every line of `after`, and no differences. */
  readonly isWhole?: boolean;
  /** Goes beside a file's name. */
  action?(name: string): VNode | null;
}

const MAX_LINES = 3000;
const DIFF_MS = 300;

export function Differences({ before, after, legend, isWhole, action }: Props): VNode {
  const [removed, added] = legend ?? ['would go', 'would come in'];
  const files = useMemo(
    () =>
      changesBetween(isWhole ? {} : before, after).map((change) => ({
        ...change,
        lines: isWhole ? marked(' ', change.text) : linesOf(change),
      })),
    [before, after, isWhole],
  );
  return (
    <div class="work-differences" tabIndex={0} role="group" aria-label={isWhole ? 'Files' : 'Differences'}>
      {files.length === 0 && <p class="muted">This is the same as what you have now.</p>}
      {files.length > 0 && !isWhole && (
        <p class="work-legend">
          <del>− {removed}</del> <ins>+ {added}</ins>
        </p>
      )}
      {files.map(({ name, base, text, lines }) => (
        <section key={name}>
          <h3>
            <span>
              {name}
              {!isWhole && (text === null || base === null) && <small> (the whole file)</small>}
            </span>
            {action?.(name)}
          </h3>
          <pre>
            {lines.slice(0, MAX_LINES).map((line) => {
              const Line = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span';
              return <Line class={line.startsWith('…') ? 'work-gap' : undefined}>{line.replace(/^[-+ ]/, '$& ')}</Line>;
            })}
            {lines.length > MAX_LINES && <span class="work-gap">… and {lines.length - MAX_LINES} more lines</span>}
          </pre>
        </section>
      ))}
    </div>
  );
}

function linesOf({ base, text }: Change): string[] {
  const patch = structuredPatch('', '', base ?? '', text ?? '', '', '', { context: 3, timeout: DIFF_MS });
  if (!patch) return [...marked('-', base), ...marked('+', text)];
  return patch.hunks.flatMap(({ oldStart, lines }) => [
    ...(oldStart > 1 ? [`… line ${oldStart}`] : []),
    ...lines.filter((line) => !line.startsWith('\\')),
  ]);
}

function marked(mark: string, text: string | null): string[] {
  return text?.split('\n').map((line) => mark + line) ?? [];
}
