export const css = `
.cablecars-view { display: flex; flex-direction: column; justify-content: center; gap: 6px; width: 100%; height: 100%; }
.cablecars-view svg { --cablecars-stone: light-dark(#f1e6cd, #39464b); --cablecars-iron: light-dark(#8a7c63, #8b9a9e); }
.cablecars-view text { text-anchor: middle; dominant-baseline: central; font-weight: 700; }
.cablecars-table { display: flex; flex: 1 1 0; min-height: 0; gap: 12px; justify-content: center; align-items: center; }
.cablecars-board { width: min(100cqw - 104px, 100cqh - 44px); flex: none; outline: none; touch-action: manipulation;
  user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent; }
.cablecars-board:focus-visible { outline: none; }
.cablecars-board[tabindex="0"]:focus-visible .cablecars-frame { stroke: var(--accent); stroke-width: 10; }
.cablecars-question .cablecars-board { flex: 1 1 0; min-height: 0; width: 100%; }
.cablecars-ready { cursor: pointer; }
.cablecars-hint { display: grid; place-items: center; margin: 0; min-height: 36px; color: var(--muted); font-size: 14px;
  line-height: 1.25; text-align: center; }
.cablecars-question .cablecars-hint { color: var(--ink); font-size: 18px; font-weight: 600; }
.cablecars-hands { display: flex; flex-direction: column; gap: 8px; align-items: center; width: 92px; font-size: 12px; }
.cablecars-hand { position: relative; box-sizing: content-box; width: min(80px, (100cqh - 120px) / var(--cablecars-players) - 36px); min-width: 40px; padding: 3px;
  border: 2px solid var(--line); border-radius: 10px; background: var(--panel); text-align: center; white-space: nowrap; }
.cablecars-hand svg { display: block; width: 100%; margin-bottom: 3px; --cablecars-iron: light-dark(#4a3f2c, #dbe5e7); }
.cablecars-hand b { position: absolute; top: -6px; left: -6px; font-size: 12px; padding: 0 4px; border-radius: 4px; background: var(--cablecars-seat); color: var(--cablecars-on-seat); }
.cablecars-next { border-color: var(--cablecars-seat); box-shadow: 0 0 0 2px var(--cablecars-seat); }
.cablecars-pile { display: grid; gap: 4px; color: var(--muted); text-align: center; white-space: nowrap; }
@container (aspect-ratio < 1.02) {
  .cablecars-table { flex-direction: column; gap: 6px; }
  .cablecars-table .cablecars-board { width: min(100cqw, 100cqh - 126px); }
  .cablecars-hands { flex-direction: row; justify-content: center; width: 100%; gap: 6px; font-size: 10px; }
  .cablecars-hand { flex: 0 1 50px; min-width: 0; padding: 2px; }
}
.cablecars-small .cablecars-table { flex-direction: row; gap: 8px; }
.cablecars-small .cablecars-table .cablecars-board { width: min(100cqw - 52px, 100cqh); }
.cablecars-small .cablecars-hands { flex-direction: column; width: 44px; font-size: 10px; }
.cablecars-small .cablecars-hand { flex: none; width: min(36px, 100cqh / var(--cablecars-players) - 34px); min-width: 0; padding: 2px; }
.cablecars-small :is(.cablecars-hint, .cablecars-pile) { display: none; }
.cablecars-frame { fill: light-dark(#24505a, #193239); stroke: #c9a559; stroke-width: 3; }
.cablecars-well { fill: light-dark(#8fa39b, #0c1518); }
.cablecars-cell { fill: light-dark(#b7c7bd, #172327); }
.cablecars-coordinate { fill: light-dark(#7d928a, #42565c); font-size: 19px; }
.cablecars-power text { fill: #f6dc9a; font-size: 50px; }
.cablecars-tile { fill: var(--cablecars-stone); }
.cablecars-bevel { fill: none; stroke: #0002; stroke-width: 3; }
.cablecars-track { fill: none; }
.cablecars-bed { stroke: var(--cablecars-stone); stroke-width: 16; }
.cablecars-ties { stroke: var(--cablecars-iron); stroke-width: 15; stroke-dasharray: 2.5 6; opacity: .5; }
.cablecars-rails { stroke: var(--cablecars-iron); stroke-width: 10; }
.cablecars-slot { stroke: var(--cablecars-stone); stroke-width: 6; }
.cablecars-route { stroke: var(--cablecars-seat); stroke-width: 12; transition: opacity .15s; }
.cablecars-faint { opacity: .13; }
.cablecars-arrow { stroke: var(--cablecars-iron); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.cablecars-lit { stroke: #fffd; }
.cablecars-platform { fill: #ffffff17; }
.cablecars-siding { fill: none; stroke: #b9c4c4; stroke-width: 6; }
.cablecars-house { fill: var(--cablecars-seat); stroke: #fffd; stroke-width: 2.5; stroke-linejoin: round; }
.cablecars-owner { fill: var(--cablecars-on-seat); font-size: 24px; }
.cablecars-number { fill: #c5d6d6; font-size: 20px; }
.cablecars-points circle { fill: #f8dd8f; stroke: #8a6719; stroke-width: 2; }
.cablecars-points text { fill: #33250a; font-size: 24px; }
.cablecars-gain { pointer-events: none; filter: drop-shadow(0 3px 5px #0009); }
.cablecars-gain text { fill: var(--cablecars-on-seat); font-size: 31px; }
.cablecars-last, .cablecars-cursor { fill: none; stroke: light-dark(#16262b, #fff); stroke-width: 5; pointer-events: none; }
.cablecars-cursor { stroke: var(--accent); stroke-width: 7; }
.cablecars-barred { stroke: var(--danger); stroke-dasharray: 12 9; }
.cablecars-legal { fill: var(--cablecars-seat); fill-opacity: .2; stroke: var(--cablecars-seat); stroke-width: 3;
  stroke-dasharray: 8 7; }
.cablecars-trial { opacity: .88; }
.cablecars-refused { filter: drop-shadow(0 0 10px #e01b24); }
.cablecars-stain { fill: #e01b2466; stroke: #e01b24; stroke-width: 7; }
.cablecars-refused circle { fill: #d0121b; stroke: #fff; stroke-width: 3; }
.cablecars-cross { stroke: #fff; stroke-width: 4.5; stroke-linecap: round; }
.cablecars-drop { animation: cablecars-drop calc(var(--cablecars-time) * .3) ease-out; }
.cablecars-run { animation: cablecars-run calc(var(--cablecars-time) * var(--cablecars-length)) linear
  calc(var(--cablecars-time) * var(--cablecars-start)) backwards; }
.cablecars-arrive { animation: cablecars-arrive calc(var(--cablecars-time) * .2) calc(var(--cablecars-time) * .65) backwards; }
@media (prefers-reduced-motion: no-preference) { .cablecars-spin { animation: cablecars-spin .16s ease-out; } }
@keyframes cablecars-drop { from { transform: scale(1.4); opacity: 0; } }
@keyframes cablecars-run { from { stroke-dasharray: 0 2; } to { stroke-dasharray: 1 2; } }
@keyframes cablecars-arrive { from { opacity: 0; } }
@keyframes cablecars-spin { from { transform: rotate(-90deg); } }
`;
