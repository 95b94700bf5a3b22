import type { VNode } from 'preact';

const GOLD = '#f6c22e';
const RED = '#d63c35';
const WHITE = '#fffdf5';
const BROWN = '#9a5b2c';
const STEEL = '#b9c6d3';
const GREEN = '#3fae5a';
const PURPLE = '#7b4bb7';
const BLUE = '#3f9be0';
const BLACK = '#2b2230';
const PINK = '#f6b4a5';
const LINE = 'none';

function disc(x: number, y: number, width: number, height = width): string {
  return `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0z`;
}

function pair(x: number, y: number, width: number, height = width): string {
  return disc(-x, y, width, height) + disc(x, y, width, height);
}

/** From back to front, each a colour and then a path within 20 units of the origin. */
const ICONS: Readonly<Record<string, readonly string[]>> = {
  book: [
    `${RED} M-19-9h38v24h-38z`,
    `${WHITE} M0-10q-7-6-16-3v23q9-2 16 3q7-5 16-3v-23q-9-3-16 3v23`,
    `${LINE} M-12-6l8 1M-12-1l8 1M-12 4l8 1M12-6l-8 1M12-1l-8 1M12 4l-8 1`,
  ],
  purse: [
    `${BROWN} M-5-8l-5-9q5 3 10 0q5 3 10 0l-5 9q13 8 11 19q-1 7-16 7t-16-7q-2-11 11-19z`,
    `${RED} M-7-10h14v4h-14z`,
    `${GOLD} ${disc(0, 6, 7)}M0 3v6`,
  ],
  map: [
    `${WHITE} M-18-12l12-4 12 4 12-4v28l-12 4-12-4-12 4z`,
    `#bfe0b0 M-6-16l12 4v28l-12-4z`,
    `${LINE} M-14 8l3-3m3-2l3-1m3 0l3-1`,
    `${RED} M6-8l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z`,
  ],
  crown: [
    `${GOLD} M-14 14l-4-23 10 9 8-14 8 14 10-9-4 23zM-15 8h30`,
    `${RED} ${pair(17, -10, 2.6)}${disc(0, -14, 3)}${disc(0, 2, 3)}`,
  ],
  keys: [
    `${STEEL} M5-5v23h11v-4h-6v-3h5v-4h-5v-12z${disc(8, -10, 7.5)}${disc(8, -10, 3)}`,
    `${GOLD} M-5-5v23h-12v-4h7v-3h-6v-4h6v-12z${disc(-7, -11, 7.5)}${disc(-7, -11, 3)}`,
  ],
  skull: [
    `${WHITE} M-9 9q-7-3-7-11a16 15 0 0 1 32 0q0 8-7 11v8h-18zM-3 12v5M3 12v5`,
    `${BLACK} ${pair(7, -1, 4)}M0 4l2 4h-4z`,
  ],
  ring: [`${GOLD} ${disc(0, 6, 13)}${disc(0, 6, 8)}`, `${RED} M-5-18h10l5 6-10 9-10-9zM-10-12h20`],
  chest: [
    `${BROWN} M-18 15v-20q0-9 9-9h18q9 0 9 9v20zM-18-2h36`,
    `${GOLD} M-13-13h4v28h-4zM9-13h4v28h-4zM-4-5h8v10h-8z`,
  ],
  emerald: [
    `#17a673 M-8-18h16l7 8v20l-7 8h-16l-7-8v-20z`,
    `#8af0c2 M-4-11h8l4 4v14l-4 4h-8l-4-4v-14z`,
    `${LINE} M-8-18l4 7M8-18l-4 7M-8 18l4-7M8 18l-4-7`,
  ],
  sword: [
    `${STEEL} M18-18l-2 9-18 17-6-6 17-18zM-4 4l15-15`,
    `${BROWN} M-9 5l4 4-8 8-4-4z`,
    `${GOLD} M-11-4l15 15-3 3-15-15z${disc(-15, 15, 3.5)}`,
  ],
  candlestick: [
    `${WHITE} M-4-7h8v15h-8z`,
    `#ff8a1f M0-20q9 11 0 12q-9-1 0-12z`,
    `${GOLD} M-10 6h20l-7 5v3l11 5h-28l11-5v-3z`,
  ],
  helmet: [
    `${RED} M-2-10q0-14 18-7q-9 1-11 9z`,
    `${STEEL} M-14 15v-13a14 14 0 0 1 28 0v13l-14 4z`,
    `${BLACK} M-10 0h20v3h-8.5v10h-3v-10h-8.5z`,
  ],
  spider: [
    `${LINE} M0 0l-11-8-2-10M0 0l11-8 2-10M0 2l-14-4-5 4M0 2l14-4 5 4M0 4l-14 3-3 7M0 4l14 3 3 7M0 6l-9 6-1 7M0 6l9 6 1 7`,
    `${BLACK} ${disc(0, 5, 7, 9)}`,
    `${BLACK} ${disc(0, -7, 5)}`,
    `${RED} M0 0l4 5-4 6-4-6z`,
  ],
  moth: [
    `#ffd98a M0 0q-20 4-13 14q9 6 13-8q4 14 13 8q7-10-13-14z`,
    `#f08a2c M0-2q-10-14-19-11q-2 18 19 15q21 3 19-15q-9-3-19 11z`,
    `${WHITE} ${pair(11, -5, 3)}`,
    `${BROWN} ${disc(0, 1, 2.5, 10)}M-1-9l-4-8M1-9l4 -8`,
  ],
  owl: [
    `${BROWN} M-14-18l7 4h14l7-4v22q0 14-14 14t-14-14z`,
    `#ecc994 ${disc(0, 10, 7)}`,
    `${WHITE} ${pair(6.5, -5, 6)}`,
    `${BLACK} ${pair(6.5, -5, 1.8)}`,
    `${GOLD} M-3 0h6l-3 6z`,
  ],
  mouse: [
    `${PINK} ${pair(11, -9, 8)}`,
    `#a9a6b0 M-12 0a12 10 0 0 1 24 0q-2 9-12 16q-10-7-12-16z`,
    `${BLACK} ${pair(5, 2, 1.2)}${disc(0, 14, 2)}`,
    `${LINE} M-6 10l-11-1M-5 12l-10 5M6 10l11-1M5 12l10 5`,
  ],
  lizard: [
    `#8cc63f M0-7l-9 0-4-7-3 2 5 9h22l5-9-3-2-4 7zM-11 3l-5 8 3 2 4-6h18l4 6 3-2-5-8z`,
    `#8cc63f M0-20q8 6 4 11q4 9-1 18q-1 8 10 9q-15 5-16-9q-5-9-1-18q-4-5 4-11z`,
    `${BLACK} ${pair(2.5, -14, 0.5)}`,
  ],
  beetle: [
    `${LINE} M-16-7l32 13M16-7l-32 13M-15 16l15-14 15 14M-3-13l-5-6M3-13l5-6`,
    `${BLACK} ${disc(0, -9, 6)}`,
    `#1fa7b8 ${disc(0, 5, 11, 13)}M0-8v26`,
    `${GOLD} ${pair(5, 1, 2.3)}${pair(5, 9, 2.3)}`,
  ],
  bat: [
    `#564a78 M-4-4q-5-8-12-8q-5 7-4 18q5-5 8 1q5-4 8 2l4 5 4-5q3-6 8-2q3-6 8-1q1-11-4-18q-7 0-12 8l1-9-4 4h-2l-4-4z`,
    `${GOLD} ${pair(2.6, -2, 2)}`,
  ],
  dragon: [
    `${GOLD} M2-9l8-10 0 12zM9-5l10-5-5 11zM13 3l7 3-6 5z`,
    `${RED} M-19-5l10-1q6-8 16-4q11 7 7 28h-17q5-8 1-12l-13 3-1-3 8-4-11-1z`,
    `${WHITE} ${disc(-1, -5, 2.6)}`,
  ],
  ghost: [
    `${WHITE} M-14 18v-22a14 14 0 0 1 28 0v22l-5-5-4 5-5-5-5 5-4-5z`,
    `${BLACK} ${pair(5.5, -5, 1.8, 3)}${disc(0, 5, 2, 2.6)}`,
  ],
  genie: [
    `${GOLD} M-19 7l10 3h22q5 0 4 3l-7 1-5 3 3 2h-16l3-2q-8-2-14-10z`,
    `${BLUE} M-11-5h26q0 11-14 10q-7 0-14 3q2-5 7-6q-5-2-5-7z`,
    `${BLUE} ${disc(2, -10, 6)}`,
    `${WHITE} M-5-12q-1-8 7-8t7 8z`,
  ],
  sorceress: [
    `#d9692b M-9-2l-5 20h28l-5-20z`,
    `${PINK} ${disc(0, 6, 8, 9)}`,
    `${PURPLE} M-19 1l10-5 7-14 11-2-5 5 5 11 10 5q-19 4-38 0z`,
    `${BLACK} ${pair(3, 7, 0.6)}`,
    `${GOLD} M0-11l3 4-3 4-3-4z`,
  ],
  troll: [
    `${GREEN} M-11-6l-9-4 4 12h32l4-12-9 4z`,
    `${GREEN} M-11-8q1-8 11-8t11 8l4 16q0 9-15 9t-15-9zM-8 10h16`,
    `${WHITE} M-10 10l1-8 4 8zM10 10l-1-8-4 8z${pair(5, -5, 3)}`,
    `${BLACK} ${pair(5, -5, 0.6)}${pair(1.6, 2, 0.5)}`,
  ],
  home: [`${WHITE} M-13-2h26v19h-26z`, `${RED} M-19-1l19-17 19 17z`, `${BROWN} M-4 17v-11h8v11z`],
};

/** A treasure, or "home". */
export function Icon({ name, scale = 1 }: { name: string; scale?: number }): VNode {
  const shapes = Object.hasOwn(ICONS, name) ? ICONS[name] : undefined;
  return (
    <g class="labyrinth-icon" transform={`scale(${scale})`}>
      {shapes?.map((shape) => (
        <path fill={shape.slice(0, shape.indexOf(' '))} d={shape.slice(shape.indexOf(' ') + 1)} />
      ))}
    </g>
  );
}
