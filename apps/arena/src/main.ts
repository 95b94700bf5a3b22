#!/usr/bin/env node
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isInputError, listOf } from '@ludus/core';
import { findGames, sandboxProblem } from '@ludus/runner';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import type { Arena } from './arena.js';
import { backUp, restore } from './platform/backup.js';
import type { ArenaSettings } from './platform/open.js';
import { VERSION } from './platform/version.js';

const folder = path.resolve('arena-data');
const say = (text: string): void => void process.stdout.write(`${text}\n`);

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://arena.example.edu.');
}

type Options = Pick<ArenaSettings, 'port' | 'host' | 'origin' | 'redis' | 'jobs' | 'trustProxy'>;

/** Serves the data in a folder until a signal comes. */
async function run(
  options: Options,
  data: string,
  logTo: ArenaSettings['logTo'],
  greet: (arena: Arena) => unknown,
): Promise<void> {
  const { openArena } = await import('./platform/open.js');
  const { ROUTES } = await import('./routes.js');
  const { startBackground } = await import('./background.js');
  const { arena, close } = await openArena({
    ...options,
    logTo,
    folder: data,
    routes: ROUTES,
    background: startBackground,
    ownsCache: true,
  });
  const signalled = new Promise<void>((resolve) => {
    // A second signal does not wait. Leaving through `exit` ends every player's process too.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => (arena.stopping.aborted ? process.exit(130) : resolve()));
  });
  try {
    await Promise.race([signalled, Promise.resolve(greet(arena)).then(() => signalled)]);
    arena.log.info({}, 'stopping');
  } finally {
    await close();
  }
  arena.log.info({}, 'stopped');
}

async function greetOperator(arena: Arena, options: Options): Promise<void> {
  const { firstLink } = await import('./people/index.js');
  const games = findGames('.').map(({ name }) => name);
  const problem = sandboxProblem();
  const link = firstLink(arena);
  say(`Ludus Arena is at ${arena.origin}\nIts data is in ${folder}`);
  say(games.length > 0 ? `Games: ${games.join(', ')}` : 'No game is installed. Add one: npm install @ludus/NAME');
  if (problem !== undefined) say(`Uploads are refused, because there is no sandbox. ${problem}`);
  if (options.origin === undefined && !['127.0.0.1', '::1', 'localhost'].includes(options.host))
    say('Passwords will cross the network unencrypted. Put a TLS proxy in front, and give its address with --origin.');
  if (link !== undefined) say(`\nOpen this link to become the administrator. It works once.\n${link}`);
}

const program = new Command('ludus-arena')
  .description('Host courses, ladders and tournaments. The data is kept in arena-data, under the current folder.')
  .version(VERSION)
  .option('--port <n>', 'the port to listen on', wholeNumber(0, 65_535), 7422)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--origin <url>', 'the address that people use, such as https://arena.example.edu', parseOrigin)
  .option('--redis <url>', 'have workers play the matches, through this Redis server')
  .option('--jobs <n>', 'how many matches to play at once (default: by the number of cores)', wholeNumber(1, 1024))
  .option('--trust-proxy', "take a visitor's address from the proxy's X-Forwarded-For")
  .showHelpAfterError('Add --help to see how this command is used.')
  .exitOverride()
  .action((options: Options) => run(options, folder, process.stderr, (arena) => greetOperator(arena, options)));
program
  .command('demo')
  .description('start a made-up course in mid-term, to look around in; nothing of it is kept')
  .option('-g, --game <name>', 'its game (default: the first that is installed)')
  .action(async ({ game }: { game?: string }) => {
    const { startDemo } = await import('./demo/index.js');
    const { withScratch } = await import('@ludus/grading');
    await withScratch(mkdtempSync(path.join(tmpdir(), 'ludus-demo-')), (data) =>
      run(program.opts(), data, { write: () => undefined }, (arena) => startDemo(arena, game, say)),
    );
  });
program
  .command('admin <login>')
  .description('make somebody an administrator, and print a link with which they choose a new password')
  .action(async (login: string) => {
    const { makeAdministrator } = await import('./people/recovery.js');
    const { link, isNew } = makeAdministrator(folder, login);
    say(
      `${login} is ${isNew ? 'a new account, and ' : ''}an administrator. This link sets their password, and works once:\n${link}`,
    );
  });
program
  .command('backup <file>')
  .description('copy all the data into one file; the arena may be running')
  .action(async (file: string) => {
    await backUp(folder, file);
    say(`Wrote ${file}. It holds every team's code, so keep it private.`);
  });
program
  .command('restore <file>')
  .description('replace all the data with a backup; stop the arena first')
  .action(async (file: string) => {
    const kept = await restore(folder, file);
    say(`Restored ${file}.${kept === undefined ? '' : ` What it replaced is kept as ${kept}.`}`);
  });
program
  .command('trust <zip>')
  .description("let a course's own stages run inside the server; read them first")
  .action(async (zip: string) => {
    const { trustStages } = await import('./platform/trust.js');
    say(
      `Trusted ${listOf(await trustStages(folder, zip))}. The course can now be uploaded. Any change to these needs this again.`,
    );
  });

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const { message, stack, syscall } = error as NodeJS.ErrnoException;
  const isOurs = !isInputError(error) && syscall === undefined;
  process.stderr.write(`${isOurs ? `The arena itself has failed: ${stack}` : message}\n`);
  process.exit(isOurs ? 3 : 2);
}
process.exit(0);
