import { choiceOption, flagOption, integerOption, type OptionSchemas } from '@ludus/core';

export interface Options {
  readonly opening: 'standard' | 'varied';
  readonly presetWalls: number | undefined;
  readonly wallsToPlace: number;
  readonly maxTurns: number;
  readonly sideStepPastTwoPawns: boolean;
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
};
