import type { Command } from 'commander';
import { examples, lazily } from './parts.js';

export function addNewGameCommand(program: Command): void {
  program
    .command('new-game')
    .helpGroup('Running a course:')
    .description('start a game of your own, from a small one that already works')
    .argument('<dir>', 'a new or empty folder; the game is named after it')
    .addHelpText('after', examples(['new-game drop-four', 'make the game dropfour, in the folder drop-four']))
    .action(lazily(() => import('../commands/new-game.js')));
}
