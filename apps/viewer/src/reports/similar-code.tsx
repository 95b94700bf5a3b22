// The class report's section on similar code.
import { plural, type SimilarFile, type Similarity, type SimilarPair, type SimilarSide } from '@ludus/core';
import { html, type Html } from '../html.js';
import { percent, table } from './parts.js';

export const SIMILAR_CSS = `
.similar .sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: .8rem }
.similar .sides > * { min-width: 0 }
.similar h3 { margin: .6em 0 .3em; font-size: 1rem }
.similar pre { max-height: 32rem; margin: 0; padding: 0; overflow: auto; font-size: .75rem; white-space: pre; tab-size: 4 }
.similar pre > * { display: block; width: max-content; min-width: 100%; box-sizing: border-box; padding: 0 .5em; border-left: 3px solid transparent }
.similar pre > b { padding-block: .5em }
.similar mark { color: inherit; background: light-dark(#fff0b8, #453b14); border-color: light-dark(#9a6b00, #e0b84a) }
.similar [data-line]::before { content: attr(data-line); display: inline-block; width: 4ch; margin-right: 1ch; text-align: right; color: var(--muted) }
`;

const KINDS = {
  submission: '',
  earlier: 'Earlier work: ',
  example: 'Public example: ',
  bots: 'The reference bots in ',
};
const titleOf = ({ kind, name }: SimilarSide): string => KINDS[kind] + name;

export function similarCode({ compared, pairs, problems }: Similarity): Html {
  const further = pairs.filter(({ left }) => !left.files);
  const causes = problems.map((problem) => html`<p class="notice">${problem}</p>`);
  if (!compared)
    return html`<section class="card" id="similar">
      <h2>Similar code</h2>
      <p>The code was not compared.</p>
      ${causes}
    </section>`;
  return html`<section class="card similar" id="similar">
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
      Compared ${plural(compared.submissions, 'submission')} with each other,
      ${compared.earlier > 0 && `${compared.earlier} from earlier terms,`} the examples and the bots.
      ${pairs.length > 0 ? `Found ${plural(pairs.length, 'pair')}, the strongest first.` : 'Nothing stood out.'}
    </p>
    ${pairs.filter(({ left }) => left.files).map(pairView)}
    ${
      further.length > 0 &&
      html`<details>
        <summary><b>Further pairs: ${further.length}</b></summary>
        ${table(
          'Further pairs',
          ['#Shared', 'Submission', 'Is like'],
          further.map(({ share, left, right }) => [percent(share), titleOf(left), titleOf(right)]),
        )}
      </details>`
    }
    ${
      problems.length > 0 &&
      html`<details open>
        <summary><b>Left undone: ${problems.length}</b></summary>
        ${causes}
      </details>`
    }
  </section>`;
}

function pairView({ share, left, right }: SimilarPair, rank: number): Html {
  return html`<details ${rank === 0 && 'open'}>
    <summary><b>${percent(share)}</b> ${titleOf(left)} · ${titleOf(right)}</summary>
    <div class="sides">${[left, right].map(sideView)}</div>
  </details>`;
}

function sideView(side: SimilarSide): Html {
  const absent =
    side.kind === 'example'
      ? "Only its fingerprints come with Ludus. Its code is in this folder of Ludus's repository."
      : "Their code is minified, in that package's dist folder.";
  // prettier-ignore
  const code = side.files && html`<pre tabindex="0" role="group" aria-label="Code of ${side.name}">${side.files.map(fileView)}</pre>`;
  return html`<div>
    <h3>${titleOf(side)}</h3>
    ${code ?? html`<p class="muted">${absent} The marked lines match it.</p>`}
    ${!!side.linesLeftOut && html`<p class="muted">And ${plural(side.linesLeftOut, 'more line')}.</p>`}
  </div>`;
}

function fileView({ name, lines }: SimilarFile): Html {
  const rows = lines.map(({ number, text, shared }, index) => [
    index > 0 && lines[index - 1]?.number !== number - 1 && html`<span data-line="⋮"></span>`,
    shared ? html`<mark data-line="${number}">${text}</mark>` : html`<span data-line="${number}">${text}</span>`,
  ]);
  return html`<b>${name}</b>${rows}`;
}
