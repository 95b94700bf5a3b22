// What the feedback page and the class report share.
import type { GradingConditions } from '@ludus/grading';
import { html, type Content, type Html } from '../html.js';

export const REPORT_CSS = `
.report { overflow-wrap: break-word }
.report header p { margin: .2em 0 }
.report header h1 { margin-bottom: .2em }
.report .score { font-size: 2.2rem; font-weight: 700; line-height: 1.2 }
.report .score small { font-size: 1rem; font-weight: 400; color: var(--muted) }
.report .good { color: var(--good) }
.report .poor { color: var(--danger) }
.report .wide { overflow-x: auto }
.report td.figure { white-space: nowrap }
.report tbody tr:last-child > * { border-bottom: 0 }
.report details { margin: .6em 0 }
.report dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .3em 1.2em }
.report dt { color: var(--muted) }
.report dd { margin: 0 }
.report .failure { margin-top: 1.2em; border-top: 1px solid var(--line) }
.report .command { white-space: pre-wrap; overflow-wrap: anywhere; user-select: all }
.report .tiles, .report .charts { display: grid; gap: .8rem; margin: 1rem 0 }
.report .tiles { grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr)) }
.report .charts { grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)) }
.report :is(.tiles, .charts) > .card { margin: 0; padding: .8rem 1rem }
.report .tiles b { display: block; font-size: 1.6rem; line-height: 1.2 }
.report .histogram { display: block; width: 100%; margin-top: .4em }
.report .histogram rect { fill: var(--accent) }
.report .histogram path { stroke: var(--muted) }
.report .histogram text { fill: var(--muted); font-size: 11px; text-anchor: middle }
@media print { .report .charts > * { break-inside: avoid } }
`;

export function points(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** A heading that starts with # is over a column of figures. */
export function table(label: string, headings: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const kinds = headings.map((heading) => heading.startsWith('#') && html` class="figure"`);
  // prettier-ignore
  return html`<div class="wide" role="region" aria-label="${label}" tabindex="0"><table>
<thead><tr>${headings.map((heading, column) => html`<th scope="col"${kinds[column]}>${heading.replace(/^#/, '')}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td${kinds[column]}>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}

export function conditionsList({ game, ludusVersion, limits, clock, sandbox }: GradingConditions): Html {
  const seconds = (ms: number): string => `${ms / 1000} s`;
  return html`<dl>
    <dt>Versions</dt>
    <dd>${game.title} ${game.version} (rules ${game.rulesVersion}), Ludus ${ludusVersion}</dd>
    <dt>Time</dt>
    <dd>
      ${seconds(limits.moveMs)} a move, ${seconds(limits.matchMs)} a match, ${seconds(limits.startMs)} to start and
      ${seconds(limits.stageMs)} a stage, in ${clock === 'cpu' ? 'processor time' : 'time on the clock'}
    </dd>
    <dt>Memory</dt>
    <dd>${limits.memoryMb} MB</dd>
    <dt>Processes</dt>
    <dd>${limits.processes}</dd>
    <dt>Sandbox</dt>
    <dd>${sandbox ? 'On' : 'Off'}</dd>
  </dl>`;
}
