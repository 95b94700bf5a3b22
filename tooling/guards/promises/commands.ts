// The commands of the checkout under test.
import { onTestFinished } from 'vitest';
import { commandOf } from '../../checkout.mjs';
import { eventually, finished, startLudus, type Run, type RunSettings } from '../../test/ludus.js';
import { CHECKOUT } from './promises.js';

/** `line` is split at its spaces, and starts with `ludus` or `ludus-arena`. */
function start(line: string, settings: RunSettings): ReturnType<typeof startLudus> {
  const [command, ...words] = line.split(' ');
  return startLudus(words, { ...settings, script: commandOf(CHECKOUT, command) });
}

export function run(line: string, settings: RunSettings = {}): Promise<Run> {
  return finished(start(line, settings));
}

export interface Running {
  readonly ended: Promise<Run>;
  /** Waits for text on standard output or error. */
  printed(pattern: RegExp, stream?: 'stdout' | 'stderr'): Promise<string>;
}

/** For a command that goes on running. It is stopped after the test. */
export function serve(line: string, settings: RunSettings): Running {
  const child = start(line, settings);
  const ended = finished(child);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) child[stream].on('data', (text) => (output[stream] += text));
  let hasEnded = false;
  void ended.then(() => (hasEnded = true));
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const printed: Running['printed'] = (pattern, stream = 'stdout') =>
    eventually(() => {
      const found = pattern.exec(output[stream])?.[0];
      if (!found && hasEnded) throw new Error(`${line} has stopped:\n${output.stdout}${output.stderr}`);
      return found;
    }, `${pattern} from ${line}`);
  return { ended, printed };
}

/** The one JSON document of a command that goes on running. */
export async function servedJson<T>(line: string, settings: RunSettings): Promise<T> {
  return JSON.parse(await serve(`${line} --json`, settings).printed(/^\{[^]*\}\n$/));
}
