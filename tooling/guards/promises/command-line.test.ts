import { expect, test } from 'vitest';
import { run } from './commands.js';
import { expectKept } from './promises.js';

/** The rows under each heading of a help text, with wrapped lines joined again. */
function sectionsOf(help: string): [heading: string, rows: string[]][] {
  return [...help.replace(/\n {3,}/g, ' ').matchAll(/^(\S.*):\n((?: {2}.*\n)+)/gm)].map(([, heading, rows]) => [
    heading!,
    rows!.trim().split(/\n +/),
  ]);
}

/** Names of arguments may change, but each number of them that was accepted must still be. */
function argumentCounts(usage: string): string[] {
  const given = usage.match(/[<[](?!options|command\])\S+/g) ?? [];
  const needed = given.filter((word) => word.startsWith('<')).length;
  const counts = Array.from({ length: given.length - needed + 1 }, (_, extra) => `arguments: ${needed + extra}`);
  return usage.includes('...') ? [...counts, 'arguments: any number more'] : counts;
}

function flagsIn(row: string): string[] {
  const [, short, long, value] = /^(?:(-\w), )?(--[\w-]+)( [<[])?/.exec(row) ?? expect.fail(`Not a flag: ${row}`);
  const choices = /choices: ((?:"[^"]+",? ?)+)/.exec(row)?.[1]!.match(/(?<=")[\w-]+(?=")/g) ?? [];
  return [
    `${long}${value ? ' VALUE' : ''}`,
    ...(short ? [`${short} for ${long}`] : []),
    ...choices.map((choice) => `${long} ${choice}`),
  ];
}

/** Nothing, if there is no such command. */
async function offersOf(command: string): Promise<string[]> {
  const { stdout } = await run(`${command} --help`);
  const usage = new RegExp(`^Usage: ${command} (.*)`).exec(stdout)?.[1];
  if (usage === undefined) return [];
  const offers = argumentCounts(usage).map((count) => `${command} ${count}`);
  for (const [heading, rows] of sectionsOf(stdout)) {
    if (heading === 'Options') offers.push(...rows.flatMap(flagsIn).map((flag) => `${command} ${flag}`));
    if (/Options|Arguments|Examples/.test(heading)) continue;
    for (const name of rows.map((row) => row.split(' ')[0]))
      offers.push(...(name === 'help' ? [`${command} help`] : await offersOf(`${command} ${name}`)));
  }
  return offers;
}

test('every released command, argument and flag is still there', async () => {
  const games: { name: string }[] = (await run('ludus games --json')).json.games;
  const unlisted = ['course gradescope-run', ...games.map(({ name }) => name)].map((words) => `ludus ${words}`);
  const offers: string[] = [];
  for (const command of ['ludus', 'ludus-arena', ...unlisted]) offers.push(...(await offersOf(command)));
  expectKept('command-line', offers);
});
