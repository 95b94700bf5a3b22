import type { Command } from 'commander';
import {
  debugOption,
  sandboxOption,
  examples,
  jobsOption,
  lazily,
  moveMsOption,
  setOption,
  trackOption,
  wholeNumber,
  withPageOptions,
  withSiteOptions,
} from './parts.js';

/** The commands for someone who is writing a player. */
export function addPlayerCommands(program: Command): void {
  program.commandsGroup('Writing a player:');

  program
    .command('games')
    .description('list the installed games, or describe one')
    .addHelpText(
      'after',
      examples(['games', 'list them'], ['games -g NAME', "see one game's notation, options and stages"]),
    )
    .action(lazily(() => import('../commands/games.js')));

  program
    .command('new')
    .description('start a project: starter code, types for your editor, handouts')
    .argument('<dir>', 'the folder to make')
    .option('--lang <language>', 'ts, js, python or java', 'ts')
    .addOption(trackOption())
    .option('--update', 'renew the types and handouts of a project, and keep your code')
    .option('--workflow', 'add a GitHub Actions workflow that runs the checks at each push')
    .addHelpText('after', examples(['new my-player --lang ts', 'a TypeScript project in the folder my-player']))
    .action(lazily(() => import('../commands/new.js')));

  withPageOptions(program.command('studio'))
    .description('write, check and step through your player in the browser')
    .argument('[dir]', "your player's folder", '.')
    .addOption(trackOption())
    .addHelpText('after', examples(['studio', 'work on the player in this folder']))
    .action(lazily(() => import('../commands/studio.js')));

  withSiteOptions(program.command('play'))
    .description('play matches')
    .argument('<players...>', 'in seat order: each a file, a folder, random, basic, strong, strong:N or human')
    .option('--games <n>', 'how many', wholeNumber(1, 1_000_000), 1)
    .option('--seed <text>', 'the same seed gives the same game (default: a new one)')
    .addOption(setOption())
    .option('--rotate', 'move everyone on by one seat after each game')
    .option('--replay <file>', 'save the game; several games are numbered')
    .option('--watch', 'show the game in the browser')
    .option('--slowdown <n>', 'against the clock, programs act this many times more slowly', wholeNumber(1, 1000))
    .option('--client-port <n>', 'in a game with a server, where the player "client" connects', wholeNumber(0, 65_535))
    .addOption(moveMsOption())
    .addOption(jobsOption())
    .addOption(sandboxOption())
    .addOption(debugOption())
    .addHelpText(
      'after',
      examples(
        ['play . random', 'the player in this folder against the random bot'],
        ['play human .', 'you against your player, in the browser'],
        ['play . basic --games 100 --rotate', 'a hundred games, from both seats'],
        ['play old.ts new.ts --seed 7 --replay game.json', 'one repeatable game, saved'],
      ),
    )
    .action(lazily(() => import('../commands/play.js')));

  program
    .command('show')
    .description('draw a position, and list its legal moves')
    .argument('[replay]', 'a saved game (default: a new game)')
    .option(
      '--at <move>',
      'in a replay, the position after this many moves (default: the end)',
      wholeNumber(0, 10_000_000),
    )
    .option('--players <n>', 'how many players (default: 2)', wholeNumber(1, 100))
    .option('--seed <text>', 'which deal (default: 1)')
    .addOption(setOption())
    .option('--moves <moves>', 'moves to play first, with spaces between them')
    .addHelpText(
      'after',
      examples(
        ['show', 'the starting position'],
        ['show game.json --at 12', 'a saved game, after move 12'],
        ['show --moves "MOVE MOVE"', 'try moves, and hear why one is illegal'],
      ),
    )
    .action(lazily(() => import('../commands/show.js')));

  withSiteOptions(program.command('view'))
    .description('show a replay, a failed case, a class report or a tournament in the browser')
    .argument('<path>', 'the file or folder')
    .option('--at <move>', 'open a replay after this many moves', wholeNumber(0, 10_000_000))
    .option('--export <file>', "write one page that can be mailed, or a tournament's site, instead")
    .addHelpText(
      'after',
      examples(['view game.json', 'step through a saved game'], ['view game.json --export game.html', 'share it']),
    )
    .action(lazily(() => import('../commands/view.js')));

  program
    .command('check')
    .description('run the checks that grade a player')
    .argument('[player]', 'a file or folder', '.')
    .addOption(trackOption())
    .option('--stage <n>', 'only this stage', wholeNumber(1, 99))
    .option('--case <n>', 'only this case of the stage', wholeNumber(1, 10_000))
    .option('--seed <text>', 'other practice cases; with --case, the seed of that case')
    .option('--watch', 'check again whenever you save a file')
    .option('--own', 'only the cases that you keep in the folder cases')
    .option('--hidden', "for instructors: the course's hidden cases too")
    .addOption(moveMsOption())
    .addOption(jobsOption())
    .addOption(sandboxOption())
    .addOption(debugOption())
    .addHelpText(
      'after',
      examples(
        ['check', 'every stage, for the player in this folder'],
        ['check my-player --stage 2', 'one stage'],
        ['check --stage 1 --case 7', 'one case again'],
        ['check --stage 1 --watch', 'after every save, until you press Ctrl-C'],
      ),
    )
    .action(lazily(() => import('../commands/check.js')));

  program
    .command('keep')
    .description('keep a case that failed, so that every check runs it')
    .argument('[file]', 'a failed case that "ludus check" saved')
    .option('--stage <n>', 'its stage', wholeNumber(1, 99))
    .option('--case <n>', 'its number', wholeNumber(1, 10_000))
    .option('--seed <text>', 'its seed, as on a feedback page')
    .option('--title <text>', 'what to call it')
    .option('--hidden', "for instructors: among the course's hidden cases")
    .option('--in <dir>', "the player's folder, if it is not this one")
    .addOption(trackOption())
    .addHelpText(
      'after',
      examples(
        ['keep ludus-replays/stage-1-case-7.json', 'a case that has just failed'],
        ['keep --stage 1 --case 7 --seed 3f9a --hidden', 'one from the class report, for next time'],
      ),
    )
    .action(lazily(() => import('../commands/keep.js')));

  program
    .command('zip')
    .description('make the file to hand in, and check it')
    .argument('[player]', 'a file or folder', '.')
    .requiredOption('--stage <n>', 'the stage that you are handing in', wholeNumber(1, 99))
    .option('--out <zip>', 'the file to write (default: GAME-stage-N.zip)')
    .addOption(trackOption())
    .addOption(jobsOption())
    .addHelpText('after', examples(['zip --stage 1', 'the player in this folder, ready to upload']))
    .action(lazily(() => import('../commands/zip.js')));

  program
    .command('submit')
    .description('send a player to an arena, and see its check')
    .argument('[player]', 'a file or folder', '.')
    .option('--to <url>', "the address of a stage's page, or of a competition's; only a competition is remembered")
    .addHelpText(
      'after',
      examples(
        ['submit --to https://arena.example/courses/1/stages/2', 'hand in; the first time, it asks for your token'],
        ['submit --to https://arena.example/competitions/1', 'upload to a ladder'],
        ['submit', 'to that ladder again'],
      ),
    )
    .action(lazily(() => import('../commands/submit.js')));

  program
    .command('doctor')
    .description('say which languages and protections this machine has')
    .action(lazily(() => import('../commands/doctor.js')));
}
