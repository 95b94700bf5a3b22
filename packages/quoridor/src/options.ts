import { choiceOption, flagOption, integerOption, parsedOption, type OptionSchemas } from '@ludus/core';
import { readPawns, readWalls, readWallsLeft } from './set-position.js';
import type { Square, Wall } from './types.js';

export interface Options {
  readonly opening: 'standard' | 'varied';
  readonly presetWalls: number | undefined;
  readonly wallsToPlace: number;
  readonly maxTurns: number;
  readonly sideStepPastTwoPawns: boolean;
  readonly pawns?: Square[];
  readonly walls?: Wall[];
  readonly wallsLeft?: number[];
}

/** Few enough that there is always room for them, and for the players' own. */
export const MAX_PRESET_WALLS = 20;

export const options: OptionSchemas<Options> = {
  opening: choiceOption(
    'How the game starts: standard, or varied, with start squares and walls drawn by lot and alike for every seat.',
    ['standard', 'varied'],
  ),
  presetWalls: integerOption(
    'How many walls a varied opening puts on the board for each player. Default: 8 for one player, 2 for two, 1 for four.',
    0,
    MAX_PRESET_WALLS,
  ),
  wallsToPlace: integerOption('How many walls a lone player is asked to place. Stage 2 checks that it did.', 0, 10, 0),
  maxTurns: integerOption('Turns for each player, after which whoever is nearest their goal wins.', 1, 1000, 100),
  sideStepPastTwoPawns: flagOption('Whether a pawn may step round a pawn that has another pawn behind it.', true),
  pawns: parsedOption("Where the pawns start, by seat, in place of the opening's squares: e2/e8.", readPawns),
  walls: parsedOption(
    "The walls that the game starts with, in place of the opening's: e3h/d2v, or - for none.",
    readWalls,
  ),
  wallsLeft: parsedOption('How many walls each player may place, by seat: 3/10.', readWallsLeft),
};
