// What an engine-track starter holds, whatever its language.
import { isEngineQuestion, type Game } from '@ludus/core';
import { typeModel, type FunctionModel, type TypeModel } from '@ludus/core/codegen';
import { typesOf } from '../stubs/stubs.js';

export interface Outline {
  readonly game: Game;
  readonly model: TypeModel;
  /** The functions of stage 1. */
  readonly first: readonly FunctionModel[];
  /** The types that the starter names, in alphabetical order. */
  readonly types: readonly string[];
  readonly heading: string;
}

export const ABOUT = {
  referee: 'One game. A new Referee is made for each, so keep all that you remember inside it.',
  start: 'Stage 2. Set up the table. Copy from start whatever you will need later.',
  play: 'Stage 2. Make this move for the seat whose turn it is. The rules always accept it.',
  position: 'Stage 2. The position as it is now. Return copies of your lists, or later moves will change this answer.',
  isLegal: 'Stage 3. Whether the seat whose turn it is may make this move. Only judge it: change nothing.',
  status: 'Stage 4. Whose turn it is (null once the game is over), and the scores and ranks by seat.',
  positions: 'The position at the start, and after each move.',
  verdicts: 'The moves in tries[n] are judged after n moves.',
  statuses: 'The status at the start, and after each move.',
  calls: 'Ludus calls these three. They are finished, and only put your Referee to work',
};

export function outlineOf(game: Game): Outline {
  const model = typeModel(game.schemas);
  const first = model.questions.filter(({ name }) => name !== 'position' && !isEngineQuestion(name));
  const types = [...new Set([...typesOf(first), 'Move', 'Position', 'Start', 'Status'])].sort();
  const heading = `Your ${game.title} referee. Start with the handout for stage 1, and test your work with: ludus check --stage 1`;
  return { game, model, first, types, heading };
}
