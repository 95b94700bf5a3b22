// Hosts one TypeScript or JavaScript player. It is bundled into kit.cjs, beside the player's own bundle.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import { inspect } from 'node:util';
import { ScriptKit, type NumberedRequest } from '../../../portable/script-kit/kit.js';
import { createChance } from '../../../portable/script-kit/random.js';
import { inspectBundle } from './inspect-bundle.js';
import { createLoader, type KitSettings, type Loader } from './load.js';
import { capPrinting, renewPrinting } from './printing.js';
import { checkProcess } from './traces.js';
import { receive, send } from './wire.js';

const directory = path.dirname(process.argv[1] ?? '.');
const exit = process.exit.bind(process);
const nextRequest = receive as () => NumberedRequest | undefined;
const { settings, load } = prepare();
const { random, seed } = createChance();
const kit: ScriptKit = new ScriptKit({
  ...{ services: settings.services, send, seed, load, describe: inspect },
  receive: () => receive() ?? exit(0),
  // Stopping throws nothing, since a `catch` in the player would swallow it.
  inspect: (limits) => inspectBundle(path.join(directory, settings.file), limits, (kind) => (kit.stop(kind), exit(1))),
});

let readsInput = false;
/** Whether no player has run since the process was last known to be clean. */
let clean = true;

/** None of the player's code has run yet, so a failure here is ours. */
function prepare(): { settings: KitSettings; load: Loader } {
  try {
    const settings = JSON.parse(readFileSync(path.join(directory, 'kit.json'), 'utf8')) as KitSettings;
    return { settings, load: createLoader(directory, settings) };
  } catch (error) {
    send(JSON.stringify({ id: nextRequest()?.id, error: { kind: 'kit', message: String(error) } }));
    return exit(1);
  }
}

/** Serves requests until a match has ended. */
async function serve(): Promise<void> {
  for (let request = nextRequest(); request; request = nextRequest()) {
    renewPrinting();
    if (request.type === 'load') {
      // Only a forged reply can have brought us here. The referee starts a new process in place of one that ends.
      if (!clean) exit(1);
      clean = false;
    }
    if (await kit.serve(request)) return checkProcess(finish);
  }
  exit(0);
}

function finish(reusable: boolean): void {
  clean = reusable;
  kit.finish({ reusable });
  void serve();
}

Error.stackTraceLimit = 50;
Math.random = random;
if (process.env.LUDUS_DEBUG_ROOT === undefined) capPrinting();
const stdin = Object.getOwnPropertyDescriptor(process, 'stdin');
Object.defineProperty(process, 'stdin', {
  ...stdin,
  get: () => ((readsInput = true), stdin?.get?.call(process) as unknown),
});
process.on('uncaughtException', (error) => (kit.failWith(error), exit(1)));
// Node has nothing left to wait for, yet the player has not answered.
process.on('beforeExit', () => kit.fail(readsInput ? 'input' : 'stuck', ''));
process.on('exit', (code) => kit.fail('exit', `process.exit(${code})`, new Error()));
void serve();
