// Random tic-tac-toe through our match loop and through boardgame.io's client. Ours does the whole of a match each
// time: it seeds the deal and both bots, checks every move against its schema, sends updates, and writes a replay.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { createRandom, playMatch } from '../../packages/core/dist/index.js';
import { compareRates } from './measure.mjs';

const require = createRequire(import.meta.url);
const core = new URL('../../packages/core/', import.meta.url);

/** The game of core's tests, compiled against core as it ships. */
async function loadTicTacToe() {
  const shipped = { path: new URL('dist/index.js', core).href, external: true };
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('test/tic-tac-toe.ts', core))],
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [
      { name: 'core', setup: (plugin) => plugin.onResolve({ filter: /^\.\.\/src\/index\.js$/ }, () => shipped) },
    ],
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}

function peerGames(hasLine) {
  const { Client } = require('boardgame.io/client');
  const { INVALID_MOVE } = require('boardgame.io/core');
  const game = {
    setup: () => ({ cells: Array(9).fill(null) }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      mark({ G, playerID }, cell) {
        if (G.cells[cell] !== null) return INVALID_MOVE;
        G.cells[cell] = playerID;
      },
    },
    endIf: ({ G, ctx }) => hasLine(G.cells, ctx.currentPlayer) || !G.cells.includes(null) || undefined,
  };
  const client = Client({ game, numPlayers: 2, debug: false });
  const random = createRandom('peer');
  return () => {
    client.reset();
    const free = random.shuffle([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    while (!client.getState().ctx.gameover) client.moves.mark(free.pop());
    return 9 - free.length;
  };
}

export default async function bench() {
  const { ticTacToe, hasLine } = await loadTicTacToe();
  let played = 0;
  const ourGames = async () =>
    (await playMatch(ticTacToe, { players: ['random', 'random'], seed: String(played++) })).moves.length;
  const { ours, theirs, ratio, detail } = await compareRates(ourGames, peerGames(hasLine));
  return [
    { name: 'Ludus, random tic-tac-toe', value: ours, unit: 'moves/s' },
    { name: 'boardgame.io 0.50.2, the same game', value: theirs, unit: 'moves/s' },
    { name: 'Ludus against boardgame.io', value: ratio, unit: 'times', atLeast: 15, detail },
  ];
}
