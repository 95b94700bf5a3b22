// dimensions-ai's side of a comparison: two instant Node bots that say "R" in every round. It referees on one thread,
// so it is given a process for each core.
import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';

const HERE = fileURLToPath(import.meta.url);
const BOT = fileURLToPath(new URL('rounds/dimensions/bot.js', import.meta.url));

/** Each measure keeps `width` matches going in every process for about `ms`, and gives the rate of them all. */
export function startDimensions(cores = availableParallelism()) {
  // Its bots inherit the environment, where a bundle of certificates would slow every start.
  const env = { ...process.env, NODE_ENV: 'production', NODE_EXTRA_CA_CERTS: undefined };
  const hosts = Array.from({ length: cores }, () => fork(HERE, { env, stdio: ['ignore', 2, 2, 'ipc'] }));
  const askHost = (host, order) =>
    new Promise((resolve, reject) => {
      const died = () => reject(new Error('dimensions-ai stopped early.'));
      host.once('exit', died).once('message', (rate) => (host.off('exit', died), resolve(rate)));
      host.send(order);
    });
  const ask = async (order) => sum(await Promise.all(hosts.map((host) => askHost(host, order))));
  return {
    /** In long matches, not counting the time to start and stop the bots. */
    movesPerSecond: (ms, width = 1) => ask({ ms, width }),
    matchesPerSecond: (rounds, ms, width = 1) => ask({ rounds, ms, width }),
    close: () => hosts.forEach((host) => host.connected && host.disconnect()),
  };
}

function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

function serve() {
  const D = createRequire(import.meta.url)('dimensions-ai');
  class Rounds extends D.Design {
    async initialize(match) {
      match.state = { rounds: 0, moves: 0 };
      await match.sendAll('go');
    }
    async update(match, commands) {
      const { state, configs } = match;
      state.began ??= performance.now();
      state.ms = performance.now() - state.began;
      state.moves += commands.length;
      if (++state.rounds === configs.rounds || state.ms >= configs.ms) return D.Match.Status.FINISHED;
      await match.sendAll('go');
    }
    async getResults(match) {
      return match.state;
    }
  }
  const dimension = D.create(new Rounds('rounds'), {
    // By default it opens an HTTP server.
    activateStation: false,
    observe: false,
    secureMode: false,
    createBotDirectories: false,
    loggingLevel: D.Logger.LEVEL.NONE,
  });

  async function play(length) {
    // Its default of a second includes a bot's start, which a busy machine can exceed.
    const engineOptions = { timeout: { max: 30_000 } };
    const settings = { ...length, engineOptions, storeErrorLogs: false, storeReplay: false };
    const result = await dimension.runMatch([BOT, BOT], settings);
    // A bot that fails just stops contributing.
    if (result.moves !== 2 * result.rounds) throw new Error('A dimensions-ai bot missed a move.');
    return result;
  }

  async function moveRate({ ms }) {
    const result = await play({ ms });
    return ((result.moves - 2) * 1000) / result.ms;
  }

  async function matchRate({ rounds, ms }) {
    const began = performance.now();
    let matches = 0;
    for (; performance.now() - began < ms; matches++) await play({ rounds });
    return (matches * 1000) / (performance.now() - began);
  }

  process.on('message', async (order) => {
    const measure = order.rounds === undefined ? moveRate : matchRate;
    process.send(sum(await Promise.all(Array.from({ length: order.width }, () => measure(order)))));
  });
  process.on('disconnect', () => process.exit(0));
}

if (process.argv[1] === HERE) serve();
