import { accept, flagOption, parsedOption, quote, refuse, type Checked, type OptionSchemas } from '@ludus/core';
import { FULL_DECK, TILE_RULE, tileNamed, type Tile } from './tiles.js';

export interface Options {
  readonly deck: readonly Tile[] | undefined;
  readonly rotation: boolean;
}

export const options: OptionSchemas<Options> = {
  deck: parsedOption(
    'The top of the pile, such as SWNE/NESW. Hands are dealt from it first, and the rest is shuffled.',
    parseDeck,
  ),
  rotation: flagOption('Whether a player may turn its tile before placing it.', true),
};

function parseDeck(text: string): Checked<Tile[]> {
  const names = text === '' ? [] : text.split('/');
  if (names.length > FULL_DECK.length)
    return refuse('bad-option', `it lists ${names.length} tiles, but the game has only ${FULL_DECK.length}.`);
  const deck: Tile[] = [];
  for (const name of names) {
    const tile = tileNamed(name.trim().toUpperCase());
    if (tile === undefined)
      return refuse(
        'bad-option',
        `item ${deck.length + 1}, ${quote(name)}, is not a tile. ${TILE_RULE} Put a / between tiles.`,
      );
    deck.push(tile);
  }
  return accept(deck);
}
