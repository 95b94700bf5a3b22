import { Command } from './usage/commander.js';
import { addCourseCommands } from './usage/course.js';
import { examples } from './usage/parts.js';
import { addGradingCommands } from './usage/grading.js';
import { addNewGameCommand } from './usage/new-game.js';
import { addPlayerCommands } from './usage/player.js';
import { addStatisticsCommands } from './usage/statistics.js';
import { addWorkerCommand } from './usage/worker.js';
import { addTournamentCommand } from './usage/tournament.js';
import { VERSION } from './version.js';

/** Every command and option of `ludus`, apart from the games' own. */
export function createProgram(): Command {
  const program = new Command('ludus')
    .description('Write a player for a game. Ludus plays it, checks it and says what went wrong.')
    .version(VERSION)
    .option('-g, --game <name>', "which game (default: the course's, or the only one installed)")
    .option('--json', 'print one JSON document, and nothing else, on standard output')
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Add --help to see how this command is used.')
    .exitOverride()
    .addHelpText(
      'after',
      examples(
        ['new my-player --lang ts', 'start a project'],
        ['play my-player random', 'play one game'],
        ['check my-player', 'run the checks that grade it'],
      ),
    );
  addPlayerCommands(program);
  addStatisticsCommands(program);
  addGradingCommands(program);
  addTournamentCommand(program);
  addCourseCommands(program);
  addWorkerCommand(program);
  addNewGameCommand(program);
  return program;
}
