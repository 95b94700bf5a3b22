// Every linter, each on its own language. The TypeScript type check is part of the build.
import { spawnSync } from 'node:child_process';

let failed = false;

function check(command, ...args) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit' });
  if (error) console.error(`${process.env.CI ? 'Missing' : 'Skipped'}: ${command} is not installed.`);
  failed ||= error ? Boolean(process.env.CI) : status !== 0;
}

check(process.execPath, 'node_modules/prettier/bin/prettier.cjs', '--check', '--log-level', 'warn', '.');
check(process.execPath, 'node_modules/eslint/bin/eslint.js', '--max-warnings', '0', '.');
check(process.execPath, 'tooling/lint-circles.mjs');
check(process.execPath, 'node_modules/typescript/bin/tsc', '-p', 'examples');
check(process.execPath, 'tooling/api.mjs', '--check');
check(process.execPath, 'tooling/lint-python.mjs');
check(process.execPath, 'tooling/lint-java.mjs');
process.exit(failed ? 1 : 0);
