import { InvalidArgumentError, type Command } from './commander.js';
import {
  examples,
  jobsOption,
  lazily,
  moveMsOption,
  redisOption,
  sandboxOption,
  setOption,
  wholeNumber,
} from './parts.js';

function percentage(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+(\.\d+)?%?$/.test(text) ? parseFloat(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It has to be a percentage from ${min} to ${max}.`);
  };
}

/** The commands for someone whose player works, and who wants a stronger one. */
export function addStatisticsCommands(program: Command): void {
  program.commandsGroup('Making a player stronger:');

  program
    .command('compare')
    .description('play two players against each other until it is clear which is stronger')
    .argument('<a>', 'a file, a folder, random, basic, strong or strong:N')
    .argument('<b>', 'the same')
    .option('--confidence <percent>', 'how sure to be', percentage(80, 99.99), 95)
    .option('--margin <percent>', 'a share of the points this close to 50% counts as even', percentage(0.1, 25), 5)
    .option('--max-pairs <n>', 'give up after so many pairs of games', wholeNumber(1, 1_000_000), 1000)
    .option('--seed <text>', 'the same seed gives the same games (default: a new one)')
    .addOption(setOption())
    .addOption(moveMsOption())
    .addOption(jobsOption())
    .addOption(redisOption())
    .addOption(sandboxOption())
    .addHelpText(
      'after',
      examples(
        ['compare new old', 'did your change help?'],
        ['compare . strong --confidence 99', 'your player against the strong bot, with more certainty'],
      ),
    )
    .action(lazily(() => import('../commands/compare.js')));

  program
    .command('tune')
    .description("search for better numbers for a player's weights.json")
    .argument('[player]', 'a file or folder', '.')
    .option('--generations <n>', 'rounds of the search', wholeNumber(1, 1000), 8)
    .option('--population <n>', 'sets of weights to try in each round', wholeNumber(4, 1000), 12)
    .option('--deals <n>', 'deals that each set plays', wholeNumber(1, 1000), 3)
    .option('--test-deals <n>', 'unseen deals for the final test', wholeNumber(1, 10_000), 30)
    .option('--seed <text>', 'the same seed gives the same search (default: a new one)')
    .option('--out <dir>', 'the folder for the new weights and the chart', 'ludus-tuning')
    .option('--write', 'replace your weights.json, if the final test shows that the new weights are better')
    .addOption(setOption())
    .addOption(moveMsOption())
    .addOption(jobsOption())
    .addOption(sandboxOption())
    .addHelpText(
      'after',
      examples(
        ['tune', 'the player in this folder; its files stay as they are'],
        ['tune my-player --generations 20 --deals 10 --write', 'search for longer, and keep the result'],
      ),
    )
    .action(lazily(() => import('../commands/tune.js')));
}
