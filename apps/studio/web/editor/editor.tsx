import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useRef } from 'preact/hooks';
import type { Place, Problem, Project } from '../../src/project.js';
import { useWork, type Work } from '../work/work.js';
import { Documents } from './documents.js';
import { FileBar } from './file-bar.js';
import { StatusLine } from './status-line.js';

interface EditorProps {
  readonly work: Work;
  readonly project: Project;
  /** Their underlines move with the text for as long as these are the same objects. */
  readonly problems: readonly Problem[];
  /** Each new object opens its file, flashes its line and takes the focus. */
  readonly reveal?: Place;
  /** The debugger's line, which is kept in view without taking the focus. */
  readonly current?: Place & { isReturn?: boolean };
  /** For a click on a line's number, or Alt-Enter on the line. */
  onLineClick?(place: Place): void;
}

export function Editor(props: EditorProps): VNode {
  const { work, project, problems, reveal, current, onLineClick } = props;
  useWork(work);
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  const latest = useRef(props);
  latest.current = props;
  const host = useRef<HTMLDivElement>(null);
  const documents = useMemo(
    () =>
      new Documents(work, project, {
        onUpdate: () => redraw(undefined),
        onLineClick: (place) => (latest.current.onLineClick?.(place), latest.current.onLineClick !== undefined),
      }),
    [work, project],
  );

  useLayoutEffect(() => {
    host.current?.append(documents.view.dom);
    documents.follow();
    // At once, and not at the next drawing: a key pressed in between would be applied to the old text.
    const stop = work.subscribe((cause) => cause !== 'status' && documents.follow());
    return () => (stop(), documents.close());
  }, [documents]);
  useLayoutEffect(() => documents.underline(problems), [documents, problems]);
  useLayoutEffect(() => reveal && documents.reveal(reveal), [documents, reveal]);
  useLayoutEffect(() => documents.markCurrent(current), [documents, current?.file, current?.line, current?.isReturn]);

  return (
    <div class={onLineClick ? 'editor-box editor-stepping' : 'editor-box'}>
      <FileBar work={work} project={project} documents={documents} problems={problems} />
      <div class="editor-text" ref={host} />
      <StatusLine documents={documents} hasLineClick={onLineClick !== undefined} />
    </div>
  );
}
