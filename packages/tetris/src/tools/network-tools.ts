import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { at, InputError, plural, quote, suggest, type TestSubject, type Tool } from '@ludus/core';
import { CHECK_NAMES } from '../stages/client.js';
import { checkClient } from './client-checks.js';
import { playOnline } from './client.js';
import { DEFAULT_PORT, NAME, NAME_RULE } from './protocol.js';
import { startServer } from './server.js';

/** Calls `stop` on Ctrl-C, until the function that it gives is called. */
function onInterrupt(stop: () => void): () => void {
  process.once('SIGINT', stop).once('SIGTERM', stop);
  return () => void process.off('SIGINT', stop).off('SIGTERM', stop);
}

export const serve: Tool = {
  name: 'serve',
  summary: 'run the real-time game server for clients',
  flags: [
    { usage: '--host <address>', description: 'where to listen; 0.0.0.0 lets other machines in', default: '127.0.0.1' },
    { usage: '--port <n>', description: 'the port; 0 takes any free one', range: [0, 65535], default: DEFAULT_PORT },
    { usage: '--seed <text>', description: 'give every game the same pieces, not new secret ones' },
    { usage: '--replays <folder>', description: 'where to save the replays', default: 'replays' },
    { usage: '--games <n>', description: 'stop once so many games have ended', range: [1, 1_000_000] },
  ],
  examples: [
    ['', 'serve this machine only'],
    ['--host 0.0.0.0 --seed week-12', 'serve the class, with a sequence known beforehand'],
    ['--set maxRows=50', 'make the qualification 50 rows, not 200'],
  ],
  async run(host) {
    const { flags } = host;
    const folder = String(flags.replays);
    if (String(flags.host).trim() === '') throw new InputError('--host is empty. Give an address such as 127.0.0.1.');
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw new InputError(`Cannot keep replays in ${folder}: ${(error as Error).message}.`);
    }
    const games: object[] = [];
    let stop = (): void => undefined;
    const stopped = new Promise<void>((resolve) => (stop = resolve));
    const server = await startServer({
      host: String(flags.host),
      port: Number(flags.port),
      seed: flags.seed === undefined ? undefined : String(flags.seed),
      options: host.options,
      say: (text) => host.say(text),
      onGame({ replay, endings }, number) {
        const players = replay.seats.map(({ player }) => player);
        const results = endings.map(({ result }) => result);
        const time = new Date().toISOString().slice(0, 19).replace(/\D/g, '');
        const file = path.join(folder, `tetris-${time}-${number}-${players.join('-')}.json`);
        if (games.push({ players, results, replay: file }) === flags.games) stop();
        const outcome = players.map((player, seat) => `${player}: ${results[seat]}`).join(', ');
        host.say(`Game ${number} is over (${outcome}). ${at(endings, 0).reason}`);
        host.saveReplay(file, replay);
        host.say(`  Saved ${file}`);
      },
    });
    const forget = onInterrupt(stop);
    host.say(`Listening on ${server.address}. Stop with Ctrl-C.`);
    await stopped;
    forget();
    await server.close();
    host.conclude({ games }, `Stopped after ${plural(games.length, 'game')}.`);
    return 0;
  },
};

function readAddress(text: string): { host: string; port: number } {
  const [, bracketed, plain, digits] = /^(?:\[([^\]]+)\]|([^\s:/]+))(?::(\d{1,5}))?$/.exec(text) ?? [];
  const [host, port] = [bracketed ?? plain, Number(digits ?? DEFAULT_PORT)];
  if (host !== undefined && !/^\d+$/.test(host) && port >= 1 && port <= 65535) return { host, port };
  throw new InputError(`${quote(text)} is not a server's address. Write HOST:PORT, such as 127.0.0.1:${DEFAULT_PORT}.`);
}

export const connect: Tool = {
  name: 'connect',
  summary: 'play one game on a server with a Ludus player',
  arguments: [
    { usage: '<address>', description: 'the server, as HOST:PORT' },
    { usage: '[player]', description: "a player's folder or file, or a reference bot; by default this folder" },
  ],
  flags: [
    { usage: '--name <name>', description: "the name that the server shows; by default the player's" },
    { usage: '--solo', description: 'play the qualification alone' },
  ],
  examples: [
    [`127.0.0.1:${DEFAULT_PORT} my-player`, 'play the next client who connects'],
    [`127.0.0.1:${DEFAULT_PORT} my-player --solo`, 'try to qualify'],
  ],
  async run(host) {
    const address = readAddress(at(host.args, 0));
    const given = host.flags.name === undefined ? undefined : String(host.flags.name);
    if (given !== undefined && !NAME.test(given))
      throw new InputError(`--name: ${quote(given)} will not do. ${NAME_RULE}`);
    const player = await host.openSeat(host.args[1] ?? '.');
    try {
      const name =
        given ??
        (player.name
          .replace(/^.*[/\\](?=.)/, '')
          .replace(/[^\w.-]/g, '_')
          .slice(-20) ||
          'player');
      const solo = host.flags.solo === true;
      const report = await playOnline({ ...address, name, solo, seat: player.seat, say: (text) => host.say(text) });
      const { result, reason, rows, commands, tooSoon, meanAnswerMs, fault } = report;
      const lines = [
        `Result: ${result}. ${reason}`,
        ...(fault?.trace ?? []).map(({ file, line }) => `  at ${file}:${line}`),
        `${plural(rows, 'row')} cleared. ${plural(commands, 'command')}, ${tooSoon} too soon, answered in ${meanAnswerMs} ms on average.`,
      ];
      host.conclude(report, lines.join('\n'));
      return fault || result === 'not-qualified' ? 1 : 0;
    } finally {
      await player.release();
    }
  },
};

interface CheckResult {
  readonly name: string;
  readonly passed: boolean;
  readonly message?: string;
  readonly transcript: readonly string[];
  readonly output: string;
}

/** By the clock on the wall, since the student can see for themselves whether their machine is busy. */
async function runCheck(name: string, command: readonly string[], patienceMs: number): Promise<CheckResult> {
  const stopwatch: TestSubject['stopwatch'] = () => {
    const began = performance.now();
    return () => ({ workedMs: 0, sleptMs: performance.now() - began });
  };
  const subject = { command, startMs: patienceMs, stepMs: patienceMs, stopwatch };
  const { mistake, transcript, output } = await checkClient(name, subject);
  return { name, passed: mistake === undefined, message: mistake, transcript, output };
}

function describe({ name, passed, message, transcript, output }: CheckResult, inFull: boolean): string[] {
  const head = passed ? `pass  ${name}` : `FAIL  ${name}: ${message}`;
  if (passed && !inFull) return [head];
  const printed = output
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => `printed: ${line.slice(0, 200)}`);
  const shown = inFull ? [...transcript, ...printed] : [...transcript.slice(-4), ...printed.slice(0, 6)];
  return [head, ...shown.map((line) => `        ${line}`)];
}

export const checkClientTool: Tool = {
  name: 'check-client',
  summary: 'grade a client of your own, in any language, against a scripted server',
  arguments: [{ usage: '<command...>', description: 'after "--", what starts it; the host and port are added' }],
  flags: [
    { usage: '--only <check>', description: `run one check, and show every line: ${CHECK_NAMES.join(', ')}` },
    { usage: '--patience <seconds>', description: 'how long to wait for each step', range: [1, 600], default: 10 },
  ],
  examples: [
    ['-- java Client', 'run every check'],
    ['--only pacing -- python3 client.py', 'look closely at one'],
  ],
  async run(host) {
    const only = host.flags.only === undefined ? undefined : String(host.flags.only);
    if (only !== undefined && !CHECK_NAMES.some((name) => name === only))
      throw new InputError(`There is no check ${quote(only)}. ${suggest(only, CHECK_NAMES)}`);
    // Exiting is what ends the client, which Ctrl-C does not reach.
    const forget = onInterrupt(() => process.exit(130));
    const checks: CheckResult[] = [];
    try {
      for (const name of only === undefined ? CHECK_NAMES : [only]) {
        const result = await runCheck(name, host.args, Number(host.flags.patience) * 1000);
        checks.push(result);
        host.say(...describe(result, only !== undefined));
      }
    } finally {
      forget();
    }
    const score = checks.filter(({ passed }) => passed).length;
    const passed = score === checks.length;
    host.conclude(
      { version: 1, passed, score, outOf: checks.length, checks },
      `${score} of ${plural(checks.length, 'check')} passed.`,
    );
    return passed ? 0 : 1;
  },
};
