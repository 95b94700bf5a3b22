// 50 games at once over loopback. The 100 clients share the server's process, so their work counts against it.
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { startServer } from '../../packages/tetris/dist/tools.js';

const GAMES = 50;
const TICKS = 500;
const TICK_MS = 20;

/** Sends a command for each answer, as fast as is safe, and drops a piece now and then. */
function playClient(port, index) {
  const socket = connect(port, '127.0.0.1').setNoDelay(true);
  let sent = index;
  const send = () => socket.writable && socket.write(++sent % 40 === 0 ? 'drop\n' : sent % 2 ? 'left\n' : 'right\n');
  socket.write(`hello 1 client-${index}\n`);
  createInterface({ input: socket })
    .on('line', (line) => /^(start|ok|blocked|too-soon)/.test(line) && setTimeout(send, TICK_MS))
    .on('error', () => socket.destroy());
}

export default async function measure() {
  const lateness = [];
  let finished = 0;
  let allOver;
  const over = new Promise((resolve) => (allOver = resolve));
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    seed: 'bench',
    options: { maxTicks: String(TICKS) },
    say() {},
    onTick: (lateMs) => lateness.push(lateMs),
    onGame: () => ++finished === GAMES && allOver(),
  });
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  for (let index = 0; index < 2 * GAMES; index++) playClient(server.port, index);
  await over;
  const elapsed = performance.now() - started;
  const { user, system } = process.cpuUsage(cpuBefore);
  await server.close();
  lateness.sort((a, b) => a - b);
  const late = (share) => lateness[Math.floor(share * (lateness.length - 1))];
  const detail = `${lateness.length} ticks; median ${late(0.5).toFixed(1)} ms, worst ${late(1).toFixed(1)} ms`;
  return [
    {
      name: `${GAMES} games: lateness of a tick, 99th percentile`,
      value: late(0.99),
      unit: 'ms',
      atMost: TICK_MS,
      detail,
    },
    { name: `${GAMES} games: time for one tick`, value: elapsed / TICKS, unit: 'ms', atMost: TICK_MS * 1.05 },
    { name: `${GAMES} games and their clients: load`, value: (user + system) / 10 / elapsed, unit: '% of a core' },
  ];
}
