import type { Marking } from '@ludus/grading';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useKeys } from './keys.js';
import { PieceView } from './piece-view.js';
import { downloadSheet } from './sheet.js';
import type { Source } from './source.js';
import { useMarking, type MarkingState } from './use-marking.js';

const STATES: Readonly<Record<Marking.PieceState, string>> = {
  unmarked: '',
  begun: 'begun',
  marked: 'marked',
  conflict: 'conflict',
};

export function App({ source, back }: { readonly source: Source; readonly back?: string }): VNode {
  const state = useMarking(source);
  const { list, piece, drafts, shown, openId } = state;
  const { bundle } = source;
  useKeys({ n: () => state.openUnmarked(), ']': () => state.step(1), '[': () => state.step(-1) });
  useEffect(() => document.querySelector('nav [aria-current="true"]')?.scrollIntoView({ block: 'nearest' }), [openId]);
  useEffect(() => {
    addEventListener('beforeunload', (event) => {
      if (state.drafts && !state.drafts.canStore && (bundle || !state.drafts.isSaved)) event.preventDefault();
    });
  }, []);
  return (
    <div class="marking">
      <header>
        <h1>{list ? `${list.title}, stage ${list.stage}` : 'Marking'}</h1>
        {list && (
          <p class="muted">
            {list.marker} · {shown.filter((one) => one.state === 'marked').length} of {shown.length} marked
          </p>
        )}
        <p class="end muted" role="status">
          {drafts &&
            (!drafts.isSaved ? 'Not saved yet' : bundle ? drafts.canStore && 'Saved in this browser' : 'Saved')}
        </p>
        {back !== undefined && <a href={back}>Back to the stage</a>}
        {bundle && drafts && (
          <button class="primary" onClick={() => downloadSheet(bundle, drafts)}>
            Download my marks
          </button>
        )}
      </header>
      <Notices state={state} />
      <nav aria-label="Work to mark">
        {list?.pieces.some(({ isMine }) => !isMine) && (
          <label>
            <input
              type="checkbox"
              checked={state.showsAll}
              onChange={({ currentTarget }) => state.showAll(currentTarget.checked)}
            />{' '}
            Other markers' too
          </label>
        )}
        {shown.map(({ id, label, state: marked }) => (
          <button
            key={id}
            aria-current={id === openId}
            tabIndex={id === openId ? 0 : -1}
            onClick={() => void state.open(id)}
          >
            <span>{label}</span> <small class={marked}>{STATES[marked]}</small>
          </button>
        ))}
      </nav>
      {list && piece && (
        <PieceView
          key={piece.id}
          {...{ piece, draft: piece.draft, rubric: list.rubric, phrases: state.phrases, canChoose: !bundle }}
          onChange={(changes) => state.change(changes)}
          onCommented={() => state.learn(state.piece?.draft)}
          onDone={() => state.openUnmarked()}
        />
      )}
    </div>
  );
}

function Notices({ state }: { readonly state: MarkingState }): VNode {
  const { list, drafts, problem, openId, shown, isFinished, source } = state;
  const staleIds = [...(drafts?.stale ?? [])];
  const elsewhere = list?.pieces.find(({ id }) => id !== openId && staleIds.includes(id));
  const isDone = shown.every((one) => one.state === 'marked');
  return (
    <div class="notices" role="alert">
      {problem !== undefined && problem !== drafts?.problem && <p class="notice bad">{problem}</p>}
      {drafts?.problem !== undefined && (
        <p class="notice bad">
          <b>Not saved yet.</b> {drafts.problem}{' '}
          {drafts.canStore ? 'This browser keeps what you have typed, and tries again.' : 'Keep this page open.'}
        </p>
      )}
      {source.bundle && drafts && !drafts.canStore && (
        <p class="notice bad">This browser keeps nothing for this page. Download your marks before you close it.</p>
      )}
      {staleIds.includes(openId ?? '') && (
        <p class="notice bad">
          Another window has saved other marks of yours for this work.{' '}
          <button onClick={() => void state.settle(true)}>Keep what is here</button>{' '}
          <button onClick={() => void state.settle(false)}>Take that window's</button>
        </p>
      )}
      {elsewhere && (
        <p class="notice bad">
          Your marks for {elsewhere.label} are not saved.{' '}
          <button onClick={() => void state.open(elsewhere.id)}>See why</button>
        </p>
      )}
      {list && shown.length === 0 && <p class="notice">There is no work for you to mark at this stage.</p>}
      {isFinished && (
        <p class="notice">
          {isDone ? 'All of this work is marked.' : 'This is the last that is not marked.'}{' '}
          {isDone && source.bundle && 'Download your marks, and send the sheet to your instructor.'}
        </p>
      )}
    </div>
  );
}
