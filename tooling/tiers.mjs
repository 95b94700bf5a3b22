import { parseCLI } from 'vitest/node';

const FLAGS = { '--unit': ['unit'], '--all': ['unit', 'standard', 'slow'], '--windows': ['windows'] };

/** The tiers that the arguments of `npm test` ask for, and Vitest's own. A path is looked for in every tier. */
export function chooseTiers(args) {
  const flag = args.findLast((arg) => Object.hasOwn(FLAGS, arg));
  const rest = args.filter((arg) => !Object.hasOwn(FLAGS, arg) && arg !== '--sampled');
  const hasPath = parseCLI(['vitest', 'run', ...rest]).filter.length > 0;
  const tiers = FLAGS[flag] ?? (hasPath ? FLAGS['--all'] : ['unit', 'standard']);
  return { tiers, vitestArgs: ['run', ...tiers.map((tier) => `--project=${tier}*`), ...rest] };
}
