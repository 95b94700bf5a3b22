// The end of the dialog for handing in, where an arena takes the work.
import { plural } from '@ludus/core';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Files } from '../src/project.js';
import type { ArenaStore, Receipt, Terms } from './arena.js';
import { useStudio } from './studio.js';
import { ErrorNotice, useTask } from './task.js';

interface SendInProps {
  readonly arena: ArenaStore;
  /** In base 64, once they are ready. */
  readonly files: Files | undefined;
  onClose(): void;
}

export function SendIn({ arena, files, onClose }: SendInProps): VNode {
  const { work, stage } = useStudio();
  const [terms, sent] = [useTask<Terms>(), useTask<Receipt>()];
  useEffect(() => terms.start(() => arena.terms(stage)), []);
  const { value: receipt } = sent;
  const isStaff = terms.value !== undefined && terms.value.terms === undefined;
  const refusal = isStaff ? 'Only students can hand work in.' : terms.value?.refusal;

  function send(): void {
    work.keep(`Handed in for stage ${stage}`);
    void work.flush();
    sent.start(() => arena.handIn(stage, files ?? {}));
  }

  return (
    <>
      <div role="status">
        {receipt ? (
          <p class="notice">
            <b>{receipt.isRepeat ? 'You had handed in these very files already.' : `Stage ${stage} is handed in.`}</b>{' '}
            It arrived {receipt.arrived}, {receipt.daysLate > 0 ? `${plural(receipt.daysLate, 'day')} late` : 'on time'}
            . <a href={receipt.url}>Receipt {receipt.receipt}</a>
          </p>
        ) : (
          <p class={refusal === undefined ? undefined : 'notice bad'}>{refusal ?? terms.value?.terms?.join(' ')}</p>
        )}
      </div>
      <ErrorNotice error={sent.error} />
      <div class="row end">
        <button onClick={onClose}>Close</button>
        {!receipt && (
          <button class="primary" disabled={!files || refusal !== undefined || sent.isRunning} onClick={send}>
            Hand in stage {stage}
          </button>
        )}
      </div>
    </>
  );
}
