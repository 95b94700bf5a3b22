import { InvalidArgumentError, Option, type Command } from './commander.js';
import { LUDUS } from '../terminal.js';

type Run = (...args: never[]) => Promise<number>;

/** An action that loads its command, calls it with the arguments and all the options, and keeps its exit status. */
export function lazily(load: () => Promise<{ run: Run }>): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    const command = args.at(-1) as Command;
    const { run } = await load();
    process.exitCode = await run(...([...command.processedArgs, command.optsWithGlobals()] as never[]));
  };
}

export function examples(...rows: readonly (readonly [command: string, meaning: string])[]): string {
  return `\nExamples:\n${rows.map(([command, meaning]) => `  # ${meaning}\n  ${LUDUS} ${command}`).join('\n')}`;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It has to be a whole number from ${min} to ${max}.`);
  };
}

/** For an option that may be given several times. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function setOption(): Option {
  return new Option('--set <key=value>', 'a game option; may be repeated (see: ludus games -g NAME)').argParser(
    (text, earlier: object | undefined) => {
      const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
      if (key === undefined) throw new InvalidArgumentError('Write it as key=value.');
      return { ...earlier, [key.trim()]: value };
    },
  );
}

export function trackOption(): Option {
  const meaning = "what students write: a player, or the game's referee (default: as in ludus.yaml, or player)";
  return new Option('--track <track>', meaning).choices(['player', 'engine']);
}

export function jobsOption(): Option {
  return new Option('--jobs <n>', 'matches at once (default: one for each core)').argParser(wholeNumber(1, 256));
}

export function moveMsOption(): Option {
  return new Option('--move-ms <n>', 'the time limit for a move, in milliseconds').argParser(
    wholeNumber(1, 86_400_000),
  );
}

export function sandboxOption(): Option {
  return new Option('--sandbox', "isolate players, as for other people's code");
}

export function debugOption(): Option {
  return new Option('--debug', 'lift the time limits, and say how to stop in a debugger').conflicts([
    'sandbox',
    'jobs',
  ]);
}

/** For commands that show pages. */
export function withSiteOptions(command: Command): Command {
  return withPageOptions(
    command.option('--host <address>', 'let other machines in, with 0.0.0.0 (default: this machine only)'),
  );
}

/** For a page that only this machine may open. */
export function withPageOptions(command: Command): Command {
  return command
    .option('--port <n>', 'the port for the pages (default: 7421, or any that is free)', wholeNumber(0, 65_535))
    .option('--no-open', 'only print the link');
}

export function noSandboxOption(): Option {
  return new Option('--no-sandbox', 'run the code with all your rights; only for code that you trust');
}

export function redisOption(): Option {
  return new Option('--redis <url>', 'play the matches on other machines (see: ludus worker --help)');
}
