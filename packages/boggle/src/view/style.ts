export const css = `
.boggle-table { display: flex; justify-content: center; gap: 2.5cqmin; width: 100%; height: 100%; color: var(--ink);
  font-size: max(.88em, min(2.4cqmin, 26px)); }
.boggle-stage { display: flex; flex: 0 1 min(56cqw, 86cqh); flex-direction: column; justify-content: center; gap: .4em;
  min-width: 0; min-height: 0; }
.boggle-question { width: 100%; height: 100%; }
.boggle-tray { flex: 0 1 auto; width: 100%; min-height: 0; user-select: none; -webkit-user-select: none;
  font-weight: 800; text-anchor: middle; }
.boggle-traceable { cursor: pointer; touch-action: none; }
.boggle-rim { stroke: #ffffff38; stroke-width: 2; }
.boggle-faulty .boggle-rim { stroke: var(--danger); stroke-width: 10; }
.boggle-side { fill: #b3a380; }
.boggle-top { fill: #ece2c9; }
.boggle-face { fill: #fdf9ee; stroke: #5a3c1018; stroke-width: 1.5; }
.boggle-lit .boggle-side { fill: #b97c0c; }
.boggle-lit .boggle-top { fill: #f7bb38; }
.boggle-lit .boggle-face { fill: #ffdf85; }
.boggle-offered { stroke: #b45309; stroke-width: 3; stroke-dasharray: 6 6; }
.boggle-letter { fill: #17263f; }
.boggle-path { fill: none; stroke: #f08a1d; stroke-width: 17; stroke-linecap: round; stroke-linejoin: round;
  opacity: .7; stroke-dasharray: 1 2; animation: boggle-draw var(--boggle-ms) ease-out; }
@keyframes boggle-draw { from { stroke-dashoffset: 1; } }
.boggle-step circle { fill: #17263f; stroke: #ffdf85; stroke-width: 1.5; }
.boggle-step text { fill: #fff; font-size: 14px; }
.boggle-stray circle { fill: #c01c28; stroke: #fff; stroke-width: 3; stroke-dasharray: 4 3; }
.boggle-axes { fill: var(--muted); font-size: 22px; font-weight: 500; }
.boggle-caption { flex: none; min-height: 2.2em; margin: 0; text-align: center; overflow-wrap: anywhere; }
.boggle-caption strong { font-size: 1.7em; line-height: 1.2; letter-spacing: .08em; text-transform: uppercase; }
.boggle-hint { flex: none; margin: 0; color: var(--muted); font-size: .88em; text-align: center; overflow-wrap: anywhere; }
.boggle-fault { color: var(--danger); font-weight: 600; }
.boggle-note { color: var(--muted); font-size: .88em; }
.boggle-lists { display: flex; flex: 1 1 0; flex-direction: column; justify-content: safe center; gap: .6em;
  min-width: 0; max-width: 40em; min-height: 0; overflow-y: auto; }
.boggle-list { display: flex; flex: none; flex-direction: column; box-sizing: border-box; max-height: 100%;
  border: 1px solid var(--line); border-left: 4px solid var(--boggle-seat, var(--muted)); border-radius: .6em;
  background: var(--panel); }
.boggle-refused { --boggle-seat: var(--danger); max-height: 9em; }
.boggle-refused ul { margin: 0; padding: 0 .7em .6em; overflow-y: auto; list-style: none; overflow-wrap: anywhere; }
.boggle-long { flex: 1 1 0; min-height: 8em; max-height: max-content; }
.hall .boggle-hint, .hall .boggle-heading button { visibility: hidden; }
.boggle-live .boggle-list { flex: 1 1 0; min-height: 0; max-height: none; }
.boggle-heading { display: flex; flex-wrap: wrap; align-items: center; gap: .1em .5em; padding: .5em .7em;
  overflow-wrap: anywhere; }
.boggle-heading .boggle-note { margin-left: auto; }
.boggle-heading button { min-height: 24px; padding: 0 .6em; font-size: .85em; }
.boggle-seat { width: 1.5em; border-radius: 50%; background: var(--boggle-seat); color: var(--boggle-on);
  font-weight: 700; line-height: 1.5; text-align: center; }
.boggle-words { display: flex; flex-wrap: wrap; align-content: start; gap: .25em; min-height: 0; margin: 0;
  padding: .2em .7em .7em; overflow-y: auto; list-style: none; }
.boggle-words:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; border-radius: .5em; }
.boggle-word { padding: .12em .5em; border: 1px solid var(--line); border-radius: .4em; background: var(--paper);
  cursor: pointer; }
.boggle-word small { margin-left: .1em; color: var(--muted); font-size: .75em; font-weight: 700; }
.boggle-word s { color: var(--muted); text-decoration-color: var(--danger); text-decoration-thickness: .1em; }
.boggle-word[aria-selected='true'] { border-color: #b97c0c; background: #ffdf85; color: #17263f; }
.boggle-word[aria-selected='true'] * { color: inherit; text-decoration-color: currentcolor; }
.boggle-clock { display: flex; flex: none; align-items: center; gap: .7em; padding: 0 .5em; }
.boggle-clock strong { font-size: 1.8em; line-height: 1.1; font-variant-numeric: tabular-nums; }
.boggle-glass { flex: 1; height: .55em; overflow: hidden; border-radius: 1em; background: var(--line); }
.boggle-sand { display: block; height: 100%; border-radius: 1em; background: #e9a21f; }
.boggle-hurry { color: var(--danger); }
.boggle-hurry .boggle-sand { background: var(--danger); }
.boggle-entry { display: flex; flex: none; gap: .4em; padding: 0 .5em; white-space: nowrap; }
.boggle-entry input { flex: 1; width: 0; padding: .35em .6em; border: 1px solid var(--muted); border-radius: .45em;
  background: var(--panel); color: var(--ink); font: inherit; font-size: max(16px, 1.15em); font-weight: 700;
  letter-spacing: .06em; text-transform: uppercase; }
.boggle-entry input::placeholder { color: var(--muted); font-weight: 400; letter-spacing: 0; text-transform: none; }
@container (aspect-ratio < 1.05) {
  .boggle-table { flex-direction: column; }
  .boggle-table .boggle-stage { flex: 0 0 52%; }
  .boggle-list { flex: 1 1 0; min-height: 4.8em; max-height: max-content; }
  .boggle-live .boggle-stage { flex: 0 0 82%; }
  .boggle-lists { max-width: none; justify-content: start; gap: .3em; }
}
@media (max-width: 760px) {
  .theatre > .board-box:has(> .boggle-table) { container-type: normal; height: auto; }
  .theatre .boggle-table { flex-direction: column; font-size: 1em; }
  .theatre .boggle-table .boggle-stage { flex: none; }
  .theatre .boggle-table .boggle-tray { max-height: 48dvh; }
  .theatre .boggle-table :is(.boggle-lists, .boggle-list) { flex: none; max-width: none; min-height: 0; max-height: none; }
  .theatre .boggle-words { max-height: 12.5em; }
}
`;
