// How long `ludus --help` takes, beside a Node that does nothing.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from './measure.mjs';

const CLI = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));
const PAIRS = 21;

function time(...args) {
  // Reading a bundle of certificates slows both alike, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const started = performance.now();
  execFileSync(process.execPath, args, { env });
  return performance.now() - started;
}

export default function startUp() {
  // The two take turns, so that a change in the machine's load falls on both. The first pair warms the disk's cache.
  const pairs = Array.from({ length: PAIRS + 1 }, () => [time(CLI, '--help'), time('-e', '0')]).slice(1);
  const [ours, bare] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(0));
  return [
    {
      name: 'ludus --help, against node -e 0',
      value: median(pairs.map(([a, b]) => a / b)),
      unit: 'times',
      atMost: 2.5,
      detail: `median of ${PAIRS} pairs; ${ours} ms against ${bare} ms`,
    },
  ];
}
