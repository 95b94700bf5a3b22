const layout = `
.labyrinth { --labyrinth-side: clamp(120px, 19cqw, 250px); --labyrinth-size: min(100cqh - 32px, 100cqw - var(--labyrinth-side) - 14px);
  display: grid; grid-template: var(--labyrinth-size) 26px / var(--labyrinth-size) var(--labyrinth-side); gap: 6px 14px;
  place-content: center; width: 100%; height: 100%; outline: none; color: var(--ink); font-size: clamp(13px, 2.2cqmin, 22px);
  user-select: none; -webkit-user-select: none; touch-action: manipulation; -webkit-tap-highlight-color: transparent }
.labyrinth text, .labyrinth-question text { text-anchor: middle; dominant-baseline: central; font-weight: 700 }
.labyrinth small { display: block; color: var(--muted); font-size: .85em }
.labyrinth-board { width: 100%; height: 100%; border-radius: 3.8%; box-shadow: 0 6px 20px #0005 }
.labyrinth-hint { grid-column: 1; margin: 0; text-align: center; white-space: nowrap }
.labyrinth-panel { display: flex; flex-direction: column; justify-content: center; gap: 1em; min-width: 0; min-height: 0 }
.labyrinth-spare { display: grid; justify-items: center; gap: .35em }
.labyrinth-spare svg { display: block; width: min(var(--labyrinth-side), 16cqh); filter: drop-shadow(0 3px 4px #0006) }
.labyrinth-spare:has(button) svg { cursor: pointer }
.labyrinth-spare span { display: flex; gap: 4px }
.labyrinth-targets { display: grid; gap: .45em; margin: 0; padding: 0; list-style: none }
.labyrinth-targets li { display: flex; align-items: center; gap: .45em; padding: .4em; min-width: 0; line-height: 1.2;
  background: var(--panel); border: 1px solid var(--line); border-radius: .7em }
.labyrinth-targets li[aria-current=true] { border-color: var(--labyrinth-seat); box-shadow: 0 0 0 2px var(--labyrinth-seat) }
.labyrinth-targets svg { flex: none; width: 38%; max-width: 4.4em }
.labyrinth-dots { display: flex; flex-wrap: wrap; gap: 2px; margin-top: .25em }
.labyrinth-dots i { box-sizing: border-box; width: .5em; height: .5em; border-radius: 50%; border: 1px solid var(--muted) }
.labyrinth-dots .labyrinth-done { background: var(--labyrinth-seat); border-color: var(--labyrinth-seat) }
@container (max-aspect-ratio: 1) {
  .labyrinth { --labyrinth-size: min(100cqw, 100cqh - 140px); grid-template: var(--labyrinth-size) 20px 108px / 100cqw }
  .labyrinth-board { width: var(--labyrinth-size); justify-self: center }
  .labyrinth-panel { grid-row: 3; flex-direction: row; align-items: center; gap: 8px }
  .labyrinth-spare svg { width: 60px }
  .labyrinth-spare { min-width: 108px; gap: 2px }
  .labyrinth-spare:has(button) small { display: none }
  .labyrinth-spare button { padding-inline: 9px }
  .labyrinth-targets { flex: 0 1 420px; grid-template-columns: 1fr 1fr }
  .labyrinth-targets li { padding: .25em; gap: .25em }
  .labyrinth-targets svg { max-width: 3.2em }
  .labyrinth-targets small { display: none }
}
.labyrinth-small { --labyrinth-side: 13cqmin; --labyrinth-size: min(100cqh, 100cqw - var(--labyrinth-side) - 6px);
  grid-template: var(--labyrinth-size) / var(--labyrinth-size) var(--labyrinth-side); gap: 6px }
.labyrinth-small .labyrinth-panel { grid-area: 1 / 2 }
.labyrinth-small .labyrinth-spare { min-width: 0 }
.labyrinth-small .labyrinth-spare svg { width: var(--labyrinth-side) }
.labyrinth-small .labyrinth-hint { display: none }
.labyrinth-question { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); gap: 6px; width: 100%; height: 100%; margin: 0; text-align: center }
.labyrinth-question svg { width: 100%; height: 100% }
`;

const materials = `
.labyrinth-frame { fill: light-dark(#5d3d27, #3d2a1d); stroke: #2a1a10; stroke-width: 4 }
.labyrinth-inlay { fill: none; stroke: #e9c98a44; stroke-width: 2 }
.labyrinth-well { fill: #1c1512 }
.labyrinth-number { fill: #e6d0a8; font-size: 25px }
.labyrinth-wall { fill: light-dark(#74889a, #566a7e) }
.labyrinth-fixed .labyrinth-wall { fill: light-dark(#4e6074, #394859) }
.labyrinth-mortar { fill: none; stroke: #10182438; stroke-width: 1.4 }
.labyrinth-bevel { fill: none; stroke: #fff3; stroke-width: 2.5 }
.labyrinth-face { fill: #28323f }
.labyrinth-shade { fill: light-dark(#d3bd8e, #bba678) }
.labyrinth-floor { fill: light-dark(#f6e8c3, #e2d1a6) }
.labyrinth-icon { stroke: #2b2230; stroke-width: 1.4; stroke-linejoin: round; stroke-linecap: round; fill-rule: evenodd }
.labyrinth-body { fill: var(--labyrinth-seat); stroke: #fff; stroke-width: 3; stroke-linejoin: round }
.labyrinth-pawn { filter: drop-shadow(0 0 2px #000) }
.labyrinth-digit { fill: var(--labyrinth-on) }
.labyrinth-trail { fill: var(--labyrinth-seat); opacity: .75 }
.labyrinth-trail path { fill: none; stroke: var(--labyrinth-seat); stroke-width: 8; stroke-linejoin: round; stroke-dasharray: 1 }
.labyrinth-found circle { fill: #fffdf5; stroke: var(--labyrinth-seat); stroke-width: 5 }
.labyrinth-arrow { fill: #e9c98a30; stroke: #e9c98a77; stroke-width: 2.5; stroke-linejoin: round; stroke-linecap: round }
.labyrinth-arrow text { fill: #e6d0a8; stroke: none; font-size: 23px }
.labyrinth-banned { fill: none }
.labyrinth-used { fill: var(--labyrinth-seat); stroke: #fff }
.labyrinth-used text { fill: var(--labyrinth-on) }
.labyrinth-open { fill: #ffd24d; stroke: #fff3c4 }
.labyrinth-open text { fill: #2b2230 }
.labyrinth-choice { cursor: pointer }
.labyrinth .labyrinth-choice:focus { outline: none }
.labyrinth-lit { fill: transparent; stroke: #ffd24d; stroke-width: 5 }
.labyrinth-shadow { fill: #0c0a1459 }
.labyrinth-focus { fill: none; stroke: #fff; stroke-width: 10; filter: drop-shadow(0 0 3px #000) }
.labyrinth-lane { stroke: #ffe27a4d; stroke-width: 98 }
.labyrinth-ghost, .labyrinth-lane { display: none; pointer-events: none }
.labyrinth-choice:focus-visible .labyrinth-ghost, .labyrinth-choice:focus-visible + .labyrinth-lane { display: inline }
@media (hover: hover) { .labyrinth-choice:hover .labyrinth-ghost, .labyrinth-choice:hover + .labyrinth-lane { display: inline } }
.labyrinth-wrong-way { fill: none; stroke: #e0202c; stroke-width: 10; stroke-linecap: round; stroke-dasharray: 12 17; filter: drop-shadow(0 0 1.5px #fff) }
.labyrinth-refused { fill: #d0182a; stroke: #fff; stroke-width: 5; stroke-linecap: round }
.labyrinth-step { stroke: #1764c0; stroke-width: 13 }
.labyrinth-stop { fill: #1764c0 }
.labyrinth-stop text { fill: #fff; font-size: 22px }
.labyrinth-flag { fill: #1c1512; stroke: #fff; stroke-width: 2 }
.labyrinth-flag circle { fill: none; stroke: #1c1512; stroke-width: 6 }
.labyrinth-flag text { fill: #fff; stroke: none; font-size: 25px }
`;

/** A translation by so many cells in the direction of the shift. */
function cells(count: number): string {
  return `transform: translate(calc(${count} * var(--labyrinth-x)), calc(${count} * var(--labyrinth-y)))`;
}

const motion = `
.labyrinth-leaves { opacity: 0 }
.labyrinth-walks { offset-rotate: 0deg; offset-distance: 100% }
@media (prefers-reduced-motion: no-preference) {
  .labyrinth-slides { animation: labyrinth-slides var(--labyrinth-slide) ease-in-out }
  .labyrinth-enters { animation: labyrinth-slides var(--labyrinth-slide) ease-in-out, labyrinth-appears calc(var(--labyrinth-slide) / 3) }
  .labyrinth-leaves { animation: labyrinth-slides var(--labyrinth-slide) ease-in-out, labyrinth-appears var(--labyrinth-slide) ease-out reverse }
  .labyrinth-wraps { animation: labyrinth-wraps var(--labyrinth-slide) linear }
  .labyrinth-walks { animation: labyrinth-walks var(--labyrinth-walk) var(--labyrinth-slide) ease-in-out backwards }
  .labyrinth-shadow, .labyrinth-lit { animation: labyrinth-appears 150ms 200ms backwards }
  .labyrinth-moving .labyrinth-trail { animation: labyrinth-appears 1ms var(--labyrinth-slide) backwards }
  .labyrinth-moving .labyrinth-trail path { animation: labyrinth-trail var(--labyrinth-walk) var(--labyrinth-slide) ease-in-out backwards }
  .labyrinth-moving .labyrinth-found { animation: labyrinth-found calc(var(--labyrinth-walk) / 5) calc(var(--labyrinth-slide) + var(--labyrinth-walk)) ease-out backwards }
}
@keyframes labyrinth-slides { from { ${cells(-1)} } }
@keyframes labyrinth-appears { from { opacity: 0 } to { opacity: 1 } }
@keyframes labyrinth-wraps { from { ${cells(6)} } 50% { ${cells(6.5)}; opacity: 0 } 51% { ${cells(-0.5)}; opacity: 0 } }
@keyframes labyrinth-walks { from { offset-distance: 0% } }
@keyframes labyrinth-trail { from { stroke-dashoffset: 1 } }
@keyframes labyrinth-found { from { transform: scale(0) } }
`;

export const css = layout + materials + motion;
