/** The colours have the names that a game's view expects. */
export const SITE_CSS = `
:root { color-scheme: light dark;
  --paper: light-dark(#f4f2ed, #14171c); --panel: light-dark(#fff, #1f242c); --ink: light-dark(#1d232b, #e9ecf1);
  --muted: light-dark(#565f6b, #a3adbb); --line: light-dark(#d5d2ca, #38404c); --accent: light-dark(#0b66a8, #74bdf5);
  --danger: light-dark(#bb1f2a, #ff8a8a); --tint: color-mix(in srgb, var(--accent) 10%, var(--panel));
  font: 106.25%/1.6 system-ui, 'Segoe UI', Roboto, 'Helvetica Neue', 'Liberation Sans', Arial, sans-serif;
  background: var(--panel); color: var(--ink) }
*, ::before, ::after { box-sizing: border-box }
body { display: flex; justify-content: center; align-items: start; gap: 3rem; margin: 0; padding: 2.5rem 1.5rem 4rem }
a { color: var(--accent); text-underline-offset: .15em }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 1px }

nav { position: sticky; top: 2.5rem; flex: 0 0 14rem; min-width: 0; font-size: .9rem; line-height: 1.3; overflow-wrap: anywhere }
nav p { margin: 0 0 .6rem; font-size: 1.05rem; font-weight: 700 }
nav ul { margin: 0; padding: 0; list-style: none }
nav a { display: block; padding: .45rem .7rem; border-radius: 8px; color: inherit; text-decoration: none }
nav a:hover { background: var(--paper) }
nav li a[aria-current] { background: var(--tint); color: var(--accent); font-weight: 600 }

main { flex: 0 1 42rem; min-width: 0; overflow-wrap: break-word }
h1, h2, h3 { line-height: 1.2; break-after: avoid }
h1 { margin: 0 0 .6em; font-size: 2rem; letter-spacing: -.01em }
h2 { margin: 1.7em 0 .5em; padding-bottom: .25em; border-bottom: 1px solid var(--line); font-size: 1.35rem }
h3 { margin: 1.5em 0 .5em; font-size: 1.1rem }
h3 code { padding: 0; background: none; font-size: 1em; font-weight: 700 }
p, ul, ol { margin: .8em 0 }
main > ul > li, main > ol > li { margin: .35em 0 }
code, pre { font-family: ui-monospace, 'Cascadia Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace }
code { padding: .1em .3em; border-radius: 4px; background: var(--paper); font-size: .86em }
pre { padding: .7em 1em; overflow: auto; border: 1px solid var(--line); border-radius: 8px; background: var(--paper);
  font-size: .86rem; line-height: 1.3 }
pre.line { white-space: pre-wrap }
pre code { padding: 0; font-size: 1em }
blockquote { margin: 1em 0; padding: .1em 1em; border-left: 4px solid var(--accent); border-radius: 0 8px 8px 0; background: var(--tint) }
blockquote p { margin: .5em 0 }
img { max-width: 100% }
.table { margin: 1em 0; overflow-x: auto }
table { border-collapse: collapse; font-size: .92rem; line-height: 1.4 }
th, td { padding: .4em 1.2em .4em 0; border-bottom: 1px solid var(--line); vertical-align: top }
th { border-bottom-width: 2px }
th:not([align]) { text-align: left }
.blank { display: inline-block; width: 11em; max-width: 100%; height: 1.5em; border-bottom: 1px solid var(--muted); vertical-align: baseline }

.figures { display: flex; flex-wrap: wrap; justify-content: center; gap: 1rem 1.5rem; margin: 1.4em 0 }
.figures > figure { flex: 1 1 16rem; min-width: 0; max-width: 22rem; margin: 0 }
.figures > figure:only-child:has(.position) { max-width: 30rem }
.figures > figure > figcaption { margin-top: .4em; color: var(--muted); font-size: .88rem; line-height: 1.4; text-align: center }
.drawing { container-type: size; position: relative; aspect-ratio: 1; font-size: 16px; line-height: 1.5;
  -webkit-print-color-adjust: exact; print-color-adjust: exact }
.drawing.question:has(ul) { container-type: inline-size; aspect-ratio: auto }
.drawing * { animation: none !important }
/* A view's hints and controls are for a live page. Here the handout's caption speaks in their place. */
.drawing :is(p, figcaption, div:has(> p, > button:only-of-type):not(:has(> :not(p, button)))) { display: none !important }

.stages { display: grid; gap: .8rem; padding: 0; list-style: none }
main > .stages > li { position: relative; margin: 0; padding: .9rem 1.1rem; border: 1px solid var(--line); border-radius: 12px }
.stages li:hover { border-color: var(--accent) }
.stages a { font-size: 1.15rem; font-weight: 700; text-decoration: none }
.stages a::after { content: ''; position: absolute; inset: 0 }
.stages p { margin: .15em 0 }
.stages small { color: var(--muted) }

@media screen and (max-width: 56rem) {
  :root { font-size: 100% }
  body { display: block; max-width: 44rem; margin: auto; padding: .8rem 1rem 3rem }
  nav { position: static; margin-bottom: 1.4rem; padding-bottom: .8rem; border-bottom: 1px solid var(--line); font-size: .82rem }
  nav p { margin: 0 }
  nav p a { padding-left: 0 }
  nav ul { display: flex; flex-wrap: wrap; gap: .35rem }
  nav li a { padding: .35rem .6rem; background: var(--paper) }
  h1 { font-size: 1.6rem }
}

@page { margin: 16mm }
@media print {
  :root { color-scheme: light; font-size: 10.5pt; line-height: 1.45 }
  body { display: block; padding: 0 }
  nav { display: none }
  a { color: inherit }
  pre { white-space: pre-wrap }
  pre, tr, li, blockquote, .figures { break-inside: avoid }
  .table { overflow: visible }
  .figures > figure { max-width: 70mm }
  .figures > figure:only-child:has(.position) { max-width: 100mm }
  .sheet { font-size: 10pt; line-height: 1.35 }
  .sheet h1 { margin-bottom: .3em; font-size: 17pt }
  .sheet h2 { clear: both; margin: .8em 0 .3em; font-size: 12pt }
  .sheet :is(p, ol, ul) { margin: .4em 0 }
  .sheet .figures { margin: .4em 0 }
  .sheet .figures:has(> figure:only-child) { float: right; width: 104mm; margin: 0 0 0 5mm }
  .sheet .figures > figure { max-width: none }
  .sheet ol { padding-left: 1.6em }
  .sheet li .blank { display: flow-root; width: auto }
}
`;
