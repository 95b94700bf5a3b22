// Everything beside the wells is measured in --square, the side of one square.
export const css = `
.tetris { display: flex; flex-direction: column; gap: 8px; width: 100%; height: 100%; color: var(--ink); }
.tetris [data-seat='0'] { --seat: var(--seat-0); --on-seat: var(--on-seat-0); }
.tetris [data-seat='1'] { --seat: var(--seat-1); --on-seat: var(--on-seat-1); }
.tetris-stage { flex: 1; min-height: 0; container-type: size; }
.tetris-sides { --square: min(100cqh / 26.6, 100cqw / 17); display: flex; justify-content: center; align-items: center;
  gap: var(--square); height: 100%; font-size: max(11px, var(--square) * .6); line-height: 1.2; user-select: none; }
.tetris-sides-2 { --square: min(100cqh / 26.6, 100cqw / 33); }
.tetris-side { display: grid; grid-template: 'well facts' auto 'name .' calc(var(--square) * 1.5)
  / calc(var(--square) * 11) calc(var(--square) * 4.4); column-gap: calc(var(--square) * .3); }
.tetris-shaft { grid-area: well; position: relative; }
.tetris-well { display: block; width: 100%; height: calc(var(--square) * 25); overflow: visible; }
.tetris-mine .tetris-well { touch-action: none; cursor: pointer; }
.tetris-wall { fill: #39435f; filter: drop-shadow(0 .15px .25px #0006); }
.tetris-grid { stroke: #fff; stroke-opacity: .07; stroke-width: .04; }
.tetris-rim { stroke: var(--seat); stroke-width: .12; stroke-dasharray: .5; stroke-dashoffset: .75; }
.tetris-column { fill: #d3daf0; font-size: .52px; text-anchor: middle; text-rendering: geometricPrecision; }
.tetris-settled { fill: color-mix(in oklab, var(--seat) 88%, #fff); }
.tetris-received { fill: #858b98; }
.tetris-refused { fill: #e5303a; }
.tetris-lit { fill: #fff; opacity: .38; }
.tetris-shaded { fill: #000; opacity: .3; }
.tetris-cross { fill: none; stroke: #3c414d; stroke-width: .08; stroke-linecap: round; }
.tetris-refused .tetris-cross { stroke: #fff; }
.tetris-last > :first-child { stroke: #fff; stroke-width: .09; }
.tetris-falling { filter: drop-shadow(0 0 .22px currentColor); }
.tetris-ghost { fill-opacity: .16; stroke: currentColor; stroke-width: .06; }
.tetris-cleared rect { fill: #fff; opacity: 0; }
.tetris-cleared path { fill: #ffd34d; stroke: #ffd34d; stroke-width: .08; }
@media (prefers-reduced-motion: no-preference) {
  .tetris-live .tetris-fading { animation: tetris-fade .5s ease-out forwards; }
  .tetris-live .tetris-cleared rect { opacity: .9; }
}
@keyframes tetris-fade { to { opacity: 0; } }
.tetris-caution, .tetris-banner { position: absolute; left: 50%; translate: -50%; white-space: nowrap; pointer-events: none;
  border-radius: .35em; text-align: center; }
.tetris-caution { top: calc(var(--square) * 4.5); padding: .25em .7em; background: #ffd34d; color: #241b00;
  box-shadow: 0 0 1em #ffd34d66; }
.tetris-caution b { display: block; font-size: 1.25em; letter-spacing: .08em; text-transform: uppercase; }
.tetris-banner { top: 45%; padding: .3em .6em; background: #0b1020; color: #fff; border: 1px solid #ffffff55;
  font-size: calc(var(--square) * 1.25); font-weight: 700; }
[data-phase='countdown'] .tetris-banner { font-size: calc(var(--square) * 3); padding: 0 .45em; }
.tetris-name { grid-area: name; display: flex; justify-content: center; align-items: center; gap: .45em; font-size: 1.15em;
  font-weight: 600; }
.tetris-name span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.tetris-badge { flex: none; display: grid; place-items: center; width: 1.4em; height: 1.4em; border-radius: 50%;
  background: var(--seat); color: var(--on-seat); }
.tetris-facts { grid-area: facts; padding-top: calc(var(--square) * 4); }
.tetris-next { padding: .4em; border-radius: .5em; background: linear-gradient(#0b1020, #1b2442); background-color: #0b1020;
  color: #d3daf0; box-shadow: inset 0 0 0 .15em #39435f; text-align: center; }
.tetris-next svg { display: block; width: 100%; }
.tetris-next span, .tetris-facts dt { font-size: .85em; letter-spacing: .08em; text-transform: uppercase; }
.tetris-facts dl { display: grid; gap: .9em; margin: 1em 0 0; text-align: center; }
.tetris-facts dt { color: var(--muted); }
.tetris-facts dd { margin: 0; font-size: 1.65em; font-weight: 700; font-variant-numeric: tabular-nums; }
@container (max-aspect-ratio: 1) {
  .tetris-sides-2 { --square: min(100cqh / 30.4, 100cqw / 22.6); gap: calc(var(--square) * .5); }
  .tetris-sides-2 .tetris-side { grid-template: 'well' auto 'name' calc(var(--square) * 1.6) 'facts' calc(var(--square) * 3.6)
    / calc(var(--square) * 11); }
  .tetris-sides-2 .tetris-facts { display: flex; align-items: center; gap: .6em; padding: 0 .4em; }
  .tetris-sides-2 .tetris-next { flex: none; width: calc(var(--square) * 3.5); padding: .2em; box-sizing: border-box; }
  .tetris-sides-2 .tetris-next span { display: none; }
  .tetris-sides-2 .tetris-facts dl { flex: 1; gap: 0; margin: 0; }
  .tetris-sides-2 .tetris-facts dl div { display: flex; justify-content: space-between; align-items: baseline; }
  .tetris-sides-2 .tetris-facts dd { font-size: 1em; }
}
.tetris-controls { display: grid; gap: 6px; font-size: 13px; }
.tetris-pads { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 20px; }
.tetris-pad { flex: 1 1 330px; display: flex; align-items: center; gap: 3px; max-width: 520px; min-width: 0; }
.tetris .tetris-pad button { flex: 1 1 auto; display: grid; place-items: center; gap: 1px; min-width: 0; height: auto;
  min-height: 44px; padding: 3px 2px; font-size: 12px; line-height: 1.2; white-space: nowrap; touch-action: none; user-select: none; }
.tetris-pad kbd { padding: 0; border: 0; background: none; font: inherit; font-size: 14px; font-weight: 700; }
.tetris-editing .tetris-pad button { border: 1px dashed var(--accent); }
.tetris-pad .tetris-asked { outline: 2px solid var(--accent); }
.tetris-tools { display: flex; justify-content: center; align-items: center; gap: 8px; }
.tetris-tools p { margin: 0; color: var(--muted); }
.tetris-tools button { flex: none; }
.tetris-still .tetris-fading .tetris-tail { display: none; }
.tetris[role='application'] { outline: none; }
.tetris[role='application']:focus-visible .tetris-mine .tetris-wall { stroke: var(--accent); stroke-width: .2; }
.tetris-pad [aria-disabled='true'] { opacity: .5; cursor: default; }
.tetris-for-touch { display: none; }
@media (pointer: coarse) { .tetris-for-touch { display: inline; } .tetris-for-mouse { display: none; } }
.tetris-question { box-sizing: border-box; width: 100%; height: 100%; margin: 0; overflow: auto; color: var(--ink); }
.tetris-question p { margin: 0 0 8px; font-weight: 600; }
.tetris-question ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(92px, 1fr)); gap: 6px; margin: 0;
  padding: 0; list-style: none; }
.tetris-question .tetris-many { grid-template-columns: repeat(auto-fill, minmax(58px, 1fr)); gap: 4px; }
.tetris-question li { display: grid; align-content: center; padding: 4px; border: 2px solid transparent; border-radius: 8px;
  background: #141b33; color: #fff; text-align: center; overflow-wrap: anywhere; }
.tetris-question svg { width: 100%; }
.tetris-question code { background: none; color: inherit; }
.tetris-question small { font-size: 11px; }
.tetris-question .tetris-wrong { border-color: #ff5c64; background: #4a1219; }
`;
