/** On top of the viewer's style sheet, whose colours it uses. The viewer's widgets keep their own look. */
export const STYLE = `
body { display: flex; flex-direction: column; min-height: 100vh; }
.site-bar { background: #12263a; color: #fff; border-bottom: 3px solid var(--seat-1); }
.site-bar nav { display: flex; align-items: center; gap: 0 1.1rem; max-width: 68rem; margin: 0 auto; padding: 0.3rem 1rem; }
.site-bar a { padding: 0.6rem 0; color: inherit; text-decoration: none; white-space: nowrap; }
.site-bar a:hover { text-decoration: underline; }
.site-bar :focus-visible { outline-color: #fff; }
.site-bar .brand { display: flex; align-items: center; gap: 0.55rem; margin-right: auto; font-size: 1.1rem; font-weight: 700; }
.site-bar .who { overflow: hidden; text-overflow: ellipsis; }
.site-foot { padding: 1rem; border-top: 1px solid var(--line); color: var(--muted); font-size: 0.875rem; text-align: center; }
main.document { flex: 1; width: 100%; padding-top: 2rem; }
main > h1 { margin-bottom: 0.3rem; font-size: clamp(1.5rem, 5vw, 2.1rem); letter-spacing: -0.02em; }
main > h1 + :not(.lead) { margin-top: 1rem; }
.lead { margin: 0 0 1.5rem; max-width: 46rem; color: var(--muted); font-size: 1.08rem; overflow-wrap: anywhere; }
.trail { margin-bottom: 0.5rem; font-size: 0.9rem; overflow-wrap: anywhere; }
.trail a + a::before { content: '›'; display: inline-block; margin: 0 0.5em; color: var(--muted); }
.hero { margin-bottom: 2rem; padding: clamp(1.4rem, 5vw, 3rem); border-radius: 16px; color: #fff; background: #12263a linear-gradient(120deg, #12263a 40%, #0b66a8); }
.hero h1 { font-size: clamp(1.7rem, 6vw, 2.7rem); letter-spacing: -0.02em; }
.hero p { max-width: 38rem; font-size: 1.1rem; }
.hero .button { background: var(--seat-1); color: var(--on-seat-1); }
.card { min-width: 0; box-shadow: 0 1px 3px #0000000f; overflow-wrap: break-word; }
.card > :last-child { margin-bottom: 0; }
.card h2 { font-size: 1.15rem; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr)); gap: 1rem; margin: 1rem 0; }
.cards > .card { margin: 0; }
.cards .card p { margin: 0.5rem 0; }
.narrow { max-width: 28rem; margin: 0 auto; }
.actions { display: flex; flex-wrap: wrap; align-items: center; gap: 0.6rem; margin: 0.8rem 0; }
.field { display: grid; gap: 0.2rem; max-width: 28rem; margin-bottom: 0.9rem; }
.field > span, legend { font-weight: 600; }
.field small { color: var(--muted); font-size: 0.85rem; }
.field :is(input, select, textarea) { width: 100%; min-width: 0; min-height: 2.6rem; border-color: color-mix(in srgb, var(--muted) 70%, var(--panel)); }
.field [type='file'] { padding: 0.9rem; border-style: dashed; background: var(--paper); }
fieldset { min-width: 0; margin: 0 0 0.9rem; padding: 0; border: 0; }
.tick { display: flex; align-items: baseline; gap: 0.6rem; margin-bottom: 0.7rem; }
.button, form > button:is(.primary, .plain, .danger) { display: inline-block; min-height: 2.6rem; padding: 0.5rem 1.1rem; border-radius: 8px; }
.button { background: var(--accent); color: var(--panel); font-weight: 600; text-decoration: none; }
button.danger { border-color: var(--danger); color: var(--danger); font-weight: 600; }
td form > button:is(.primary, .plain, .danger) { min-height: 2rem; padding: 0.15rem 0.7rem; font-size: 0.9rem; white-space: nowrap; }
td .actions { flex-wrap: nowrap; margin: 0; }
.scroll { position: relative; margin: 0.8rem 0; overflow-x: auto; }
main > .scroll { background: var(--panel); border: 1px solid var(--line); border-radius: 12px; }
.document .scroll th { color: var(--muted); font-size: 0.85rem; white-space: nowrap; }
.document .scroll :is(th, td) { padding-block: 0.55em; vertical-align: middle; }
.document .scroll tbody tr:last-child td { border-bottom: 0; }
.scroll tbody tr:hover { background: var(--tint); }
.badge { --tone: var(--muted); display: inline-block; padding: 0.05em 0.6em; border: 1px solid color-mix(in srgb, var(--tone) 40%, var(--panel)); border-radius: 1em; background: color-mix(in srgb, var(--tone) 8%, var(--panel)); color: var(--tone); font-size: 0.8rem; font-weight: 600; letter-spacing: 0; white-space: nowrap; vertical-align: middle; }
.badge.good { --tone: var(--good); }
.badge.bad { --tone: var(--danger); }
.secret { display: block; margin: 0.8rem 0; padding: 0.8rem 1rem; background: var(--tint); border-radius: 8px; font-size: 1rem; user-select: all; }
.button.quiet { border: 1px solid var(--line); background: var(--panel); color: var(--ink); font-weight: 400; }
.button.quiet:hover { border-color: var(--accent); background: var(--tint); }
.button.whole { display: block; margin: 0.6rem 0; text-align: center; }
.tabs { display: flex; gap: 0.2rem; margin: 1rem 0 1.4rem; overflow-x: auto; box-shadow: inset 0 -1px var(--line); }
.tabs a { padding: 0.55rem 0.9rem; border-bottom: 3px solid transparent; color: var(--muted); text-decoration: none; white-space: nowrap; outline-offset: -3px; }
.tabs a:hover, .tabs a[aria-current] { color: var(--ink); }
.tabs a[aria-current] { border-color: var(--accent); font-weight: 600; }
.next { margin: 1rem 0; padding: 0; list-style: none; background: var(--tint); border-left: 4px solid var(--accent); border-radius: 8px; }
.next li { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.4rem 1rem; padding: 0.6rem 1rem; }
.next li + li { border-top: 1px solid var(--line); }
.next span { flex: 1 1 16rem; min-width: 0; overflow-wrap: anywhere; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr)); gap: 0.8rem; margin: 1rem 0; }
.figures > .card { margin: 0; padding: 0.8rem 1rem; color: var(--muted); }
.figures b, .grade { display: block; color: var(--ink); font-size: 1.7rem; font-weight: 700; line-height: 1.25; }
.grade small { color: var(--muted); font-size: 1rem; font-weight: 400; }
.stages { grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr)); }
.stages progress { display: block; width: 100%; accent-color: var(--accent); }
.fields { display: flex; flex-wrap: wrap; align-items: start; gap: 0 1rem; }
.fields > .field { flex: 1 1 12rem; min-width: 0; }
.filter { align-items: end; }
.filter > button { margin-bottom: 0.9rem; }
.field:has(.code) { max-width: none; }
.field .code { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 0.9rem; }
.facts { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.3rem 1.2rem; margin: 0.8rem 0; }
.facts dt { color: var(--muted); }
.facts dd { margin: 0; overflow-wrap: anywhere; }
main:not(.report) details { margin: 0.7rem 0; }
main:not(.report) details[open] > summary { margin-bottom: 0.7rem; }
details form + form { margin-top: 0.6rem; }
blockquote { margin: 0.6rem 0; padding-left: 0.9rem; border-left: 3px solid var(--line); }
.badge.warn { --tone: light-dark(#855400, #f2c063); }
.report-trail { max-width: 68rem; width: 100%; margin: 1.2rem auto -1.5rem; padding: 0 1rem; }
@media (max-width: 30rem) {
  .facts { grid-template-columns: minmax(0, 1fr); gap: 0; }
  .tabs { flex-wrap: wrap; gap: 0; }
  .facts dd { margin-bottom: 0.5rem; }
  main.document { padding: 1.2rem 0.75rem 2.5rem; }
  .card { padding: 0.9rem; }
  .document .scroll :is(th, td) { padding-inline: 0.3em; font-size: 0.82rem; }
  .document .scroll th { font-size: 0.72rem; white-space: normal; }
  .card > .scroll { margin-inline: -0.6rem; }
  .scroll .badge { padding-inline: 0.45em; font-size: 0.7rem; }
}
`;
