import { accept, listOf, refuse, type Checked, type Deal } from '@ludus/core';
import { ownersFor } from './board.js';
import type { Options } from './options.js';
import { firstTable, type State } from './state.js';
import { FULL_DECK, nameOf, waysToLay, type Tile } from './tiles.js';

export function start({ players, options, random }: Deal<Options>): Checked<State> {
  const { deck: top = [], rotation } = options;
  let rest = FULL_DECK;
  for (const [i, tile] of top.entries()) {
    const left = withoutTile(rest, tile, rotation);
    if (!left) {
      const ways = waysToLay(tile, rotation);
      const copies = FULL_DECK.filter((other) => ways.includes(other)).length;
      const others =
        ways.length > 1 ? `, counting those that are turned to ${listOf(ways.slice(1).map(nameOf), 'or')}` : '';
      return refuse(
        'bad-option',
        `Option deck: item ${i + 1} is one ${nameOf(tile)} too many. The game has ${copies}${others}.`,
      );
    }
    rest = left;
  }
  const deck = [...top, ...random.shuffle(rest)];
  const hands = deck.slice(0, players).map(nameOf);
  return accept({ ...firstTable({ hands, owners: ownersFor(players), rotation }), pile: deck.slice(players) });
}

/** Takes out one such tile, or failing that one that may be turned into it. Undefined if there is neither. */
export function withoutTile(tiles: readonly Tile[], tile: Tile, rotation: boolean): Tile[] | undefined {
  const found = waysToLay(tile, rotation).find((way) => tiles.includes(way));
  return found === undefined ? undefined : tiles.toSpliced(tiles.indexOf(found), 1);
}
