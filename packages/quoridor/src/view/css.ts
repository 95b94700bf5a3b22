export const css = `
.quoridor-view { display: flex; flex-direction: column; gap: 8px; width: 100%; height: 100%;
  --quoridor-seat: #fff6e0; }
.quoridor-board { flex: 1 1 0; min-height: 0; width: 100%; outline: none; user-select: none; -webkit-user-select: none;
  touch-action: manipulation; -webkit-tap-highlight-color: transparent; }
.quoridor-board:focus-visible { outline: none; }
.quoridor-board[tabindex="0"]:focus-visible .quoridor-frame { stroke: var(--accent); stroke-width: 14; }
.quoridor-board text { text-anchor: middle; dominant-baseline: central; font-weight: 700; }
.quoridor-ready { cursor: pointer; }
.quoridor-bar { display: flex; gap: 12px; align-items: center; justify-content: center; min-height: 40px;
  width: min(100%, max(92cqh, 340px)); margin: 0 auto; }
.quoridor-bar p { flex: 1; margin: 0; color: var(--muted); font-size: 14px; line-height: 1.3; }
.quoridor-question p { text-align: center; }
.quoridor-frame { fill: light-dark(#6d4227, #4a2e1d); }
.quoridor-grooves { fill: light-dark(#3a2214, #21140c); }
.quoridor-square { fill: light-dark(#d9b585, #8f6d4a); }
.quoridor-grain { fill: none; stroke: #3a1c06; stroke-opacity: .07; stroke-width: 1.6; }
.quoridor-label { fill: #f3dfc0; font-size: 23px; }
.quoridor-goal { fill: var(--quoridor-seat); }
.quoridor-trail { fill: var(--quoridor-seat); opacity: .38; }
.quoridor-plank { fill: var(--quoridor-seat); stroke: #fff9; stroke-width: 2; }
.quoridor-plain { --quoridor-seat: #fff6e0; }
.quoridor-owner { fill: var(--quoridor-on-seat); font-size: 20px; }
.quoridor-last .quoridor-plank { stroke: #fff; stroke-width: 5; }
.quoridor-body, .quoridor-head { fill: var(--quoridor-seat); }
.quoridor-body { stroke: #fffc; stroke-width: 2.5; }
.quoridor-pawn text { fill: var(--quoridor-on-seat); font-size: 30px; }
.quoridor-winner { fill: #ffd75e66; stroke: #ffd75e; stroke-width: 6; }
.quoridor-path polyline { fill: none; stroke: var(--quoridor-seat); stroke-width: 9; stroke-linejoin: round;
  stroke-linecap: round; }
.quoridor-path .quoridor-casing { stroke: #fffb; stroke-width: 14; }
.quoridor-path circle, .quoridor-dot { fill: var(--quoridor-seat); stroke: #fff; stroke-width: 3; }
.quoridor-path text { fill: var(--quoridor-on-seat); font-size: 24px; }
.quoridor-cursor { fill: var(--quoridor-seat); fill-opacity: .35; stroke: #fff; stroke-width: 5; }
.quoridor-cursor.quoridor-barred { fill: none; stroke-dasharray: 10 8; }
.quoridor-preview { opacity: .8; }
.quoridor-preview .quoridor-plank { stroke: #fff; stroke-width: 3; stroke-dasharray: 10 6; }
.quoridor-wall.quoridor-barred { --quoridor-seat: #8a8480; }
.quoridor-refused { --quoridor-seat: #e01b24; filter: drop-shadow(0 0 10px #e01b24); }
.quoridor-cross circle { fill: #d0121b; stroke: #fff; stroke-width: 3; }
.quoridor-cross path { stroke: #fff; stroke-width: 5; stroke-linecap: round; }
.quoridor-hop { animation: quoridor-hop var(--quoridor-time) ease-in-out; }
.quoridor-drop { animation: quoridor-drop var(--quoridor-time) cubic-bezier(.2, .8, .3, 1); }
@keyframes quoridor-hop {
  from { translate: var(--quoridor-x) var(--quoridor-y); }
  to { translate: 0 0; }
}
@keyframes quoridor-drop { from { transform: translateY(-40px) scale(1.4); opacity: 0; } }
`;
