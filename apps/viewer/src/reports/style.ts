/** The reports' look, on top of the shared style sheet. */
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
.report .steps { max-width: 34rem }
.report .comment { margin: .8em 0 }
.report .comment p { margin: .2em 0 }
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
