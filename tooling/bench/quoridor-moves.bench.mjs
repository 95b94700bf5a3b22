// Quoridor's move generator against a plain one that searches for every wall, on the same positions in one run.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROUNDS = 7;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export default async function bench() {
  const entry = fileURLToPath(new URL('../../packages/quoridor/test/time-moves.ts', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: 'esm', write: false });
  const code = Buffer.from(outputFiles[0].contents).toString('base64');
  const { timeMoveLists } = await import(`data:text/javascript;base64,${code}`);

  const rounds = timeMoveLists(ROUNDS, cpuMs).sort((a, b) => a.plain / a.fast - b.plain / b.fast);
  const { fast, plain } = rounds[(ROUNDS - 1) / 2];
  return [
    {
      name: 'Quoridor mid-game move lists, against a search for every wall',
      value: plain / fast,
      unit: 'times as fast',
      atLeast: 15,
      detail: `${fast.toFixed(1)} µs against ${plain.toFixed(1)} µs of CPU time a list; 300 positions with 6 to 16 walls; median of ${ROUNDS} rounds`,
    },
  ];
}
