// The class report's section on similar code.
import { plural, type SimilarFile, type Similarity, type SimilarPair, type SimilarSide } from '@ludus/core';
import type { VNode } from 'preact';
import { Card } from '../components/card.js';
import { DataTable } from '../components/data-table.js';
import { percent } from './figures.js';

const KINDS = {
  submission: '',
  earlier: 'Earlier work: ',
  example: 'Public example: ',
  bots: 'The reference bots in ',
};
const titleOf = ({ kind, name }: SimilarSide): string => KINDS[kind] + name;

export function SimilarCode({ similarity: { compared, pairs, problems } }: { readonly similarity: Similarity }): VNode {
  const causes = problems.map((problem) => <p class="notice">{problem}</p>);
  if (!compared)
    return (
      <Card title="Similar code" id="similar">
        <p>The code was not compared.</p>
        {causes}
      </Card>
    );
  const withCode = pairs.filter(({ left }) => left.files);
  const further = pairs.filter(({ left }) => !left.files);
  return (
    <section class="card similar" id="similar">
      <h2>Similar code</h2>
      <p>
        <b>A hint, not proof. It has changed no grade, and students do not see it.</b> Short solutions to one task often
        look alike, so read the code before you judge. The percentage is how much of the smaller side is also in the
        other. Starter code is ignored, and partners are not compared.
      </p>
      <p class="notice">
        <b>Ludus's examples are public.</b> They solve these assignments, and any student can find them. The reference
        bots are on every student's computer too, minified.
      </p>
      <p class="muted">
        Compared {plural(compared.submissions, 'submission')} with each other,{' '}
        {compared.earlier > 0 && `${compared.earlier} from earlier terms, `}the examples and the bots.{' '}
        {pairs.length > 0 ? `Found ${plural(pairs.length, 'pair')}, the strongest first.` : 'Nothing stood out.'}
      </p>
      {withCode.map((pair, rank) => (
        <SideBySide pair={pair} open={rank === 0} />
      ))}
      {further.length > 0 && <FurtherPairs pairs={further} />}
      {problems.length > 0 && (
        <details open>
          <summary>
            <b>Left undone: {problems.length}</b>
          </summary>
          {causes}
        </details>
      )}
    </section>
  );
}

function FurtherPairs({ pairs }: { readonly pairs: readonly SimilarPair[] }): VNode {
  return (
    <details>
      <summary>
        <b>Further pairs: {pairs.length}</b>
      </summary>
      <DataTable
        label="Further pairs"
        rows={pairs}
        columns={[
          { heading: 'Shared', figures: true, cell: ({ share }) => percent(share) },
          { heading: 'Submission', cell: ({ left }) => titleOf(left) },
          { heading: 'Is like', cell: ({ right }) => titleOf(right) },
        ]}
      />
    </details>
  );
}

function SideBySide({ pair, open }: { readonly pair: SimilarPair; readonly open: boolean }): VNode {
  const { share, left, right } = pair;
  return (
    <details open={open}>
      <summary>
        <b>{percent(share)}</b> {titleOf(left)} · {titleOf(right)}
      </summary>
      <div class="sides">
        <Side side={left} />
        <Side side={right} />
      </div>
    </details>
  );
}

function Side({ side }: { readonly side: SimilarSide }): VNode {
  const { kind, name, files, linesLeftOut = 0 } = side;
  const whyNoCode =
    kind === 'example'
      ? "Only its fingerprints come with Ludus. Its code is in this folder of Ludus's repository."
      : "Their code is minified, in that package's dist folder.";
  return (
    <div>
      <h3>{titleOf(side)}</h3>
      {files ? (
        <pre tabIndex={0} role="group" aria-label={`Code of ${name}`}>
          {files.map((file) => (
            <Listing file={file} />
          ))}
        </pre>
      ) : (
        <p class="muted">{whyNoCode} The marked lines match it.</p>
      )}
      {linesLeftOut > 0 && <p class="muted">And {plural(linesLeftOut, 'more line')}.</p>}
    </div>
  );
}

function Listing({ file: { name, lines } }: { readonly file: SimilarFile }): VNode {
  return (
    <>
      <b>{name}</b>
      {lines.map(({ number, text, shared }, index) => (
        <>
          {index > 0 && lines[index - 1]?.number !== number - 1 && <span data-line="⋮" />}
          {shared ? <mark data-line={number}>{text}</mark> : <span data-line={number}>{text}</span>}
        </>
      ))}
    </>
  );
}
