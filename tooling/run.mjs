// The one script behind `npm start`, `npm test` and the rest. It needs only Node and npm: it fetches the pinned pnpm
// into .tools, installs, builds, and then runs the task. Until then it imports nothing that is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '..');
const caller = process.env.INIT_CWD ?? process.cwd();
const [task, ...args] = process.argv.slice(2);

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Ludus needs Node 20.19 or later, and this is ${process.version}. Get it from https://nodejs.org.`);
  process.exit(2);
}

const { packageManager } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
const tools = path.join(root, '.tools', packageManager);
const pnpm = path.join(tools, 'node_modules', 'pnpm', 'bin', 'pnpm.cjs');
const vitest = path.join(root, 'node_modules', 'vitest', 'vitest.mjs');
const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
const inside = !path.relative(root, caller).startsWith('..');
const env = {
  ...process.env,
  [pathKey]: [path.join(tools, 'node_modules', '.bin'), process.env[pathKey]].join(path.delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
};

/** Runs a Node script in the foreground, and ends this process if it fails. */
function run(script, scriptArgs, options = {}) {
  const { status } = spawnSync(process.execPath, [script, ...scriptArgs], {
    cwd: root,
    env,
    stdio: 'inherit',
    ...options,
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Set-up is silent unless it fails, and never writes to standard output, which belongs to the task. */
function prepare(script, scriptArgs) {
  const done = spawnSync(process.execPath, [script, ...scriptArgs], { cwd: root, env, encoding: 'utf8' });
  if (done.status === 0) return;
  console.error(`${done.stdout}${done.stderr}\nSetting up Ludus failed at: ${scriptArgs.join(' ')}`);
  process.exit(2);
}

function npmScript() {
  const beside = path.dirname(process.execPath);
  const found = [
    process.env.npm_execpath,
    path.join(beside, 'node_modules', 'npm', 'bin', 'npm-cli.js'),
    path.join(beside, '..', 'lib', 'node_modules', 'npm', 'bin', 'npm-cli.js'),
  ].find((file) => file?.endsWith('npm-cli.js') && existsSync(file));
  if (found) return found;
  console.error('Cannot find npm. Run this as `npm start` or `npm test`.');
  return process.exit(2);
}

if (!existsSync(path.join(root, 'node_modules')))
  console.error('Installing and building Ludus. Only the first run is slow.');
if (!existsSync(pnpm)) {
  prepare(npmScript(), ['install', '--prefix', tools, '--no-save', '--no-audit', '--no-fund', packageManager]);
}
if (task === 'pnpm') {
  run(pnpm, args);
  process.exit(0);
}
prepare(pnpm, ['install', '--frozen-lockfile', '--config.confirmModulesPurge=false']);
prepare(path.join(root, 'node_modules', 'turbo', 'bin', 'turbo'), ['run', 'build', '--output-logs=errors-only']);

/** Installs a folder that is kept out of the workspace, because only one task needs it. */
function installApart(folder) {
  prepare(pnpm, ['install', '--dir', folder, '--ignore-workspace', '--frozen-lockfile', '--ignore-scripts']);
}

if (task === 'start') {
  // Ludus prints commands for people to copy, so it has to know how it was called.
  env.LUDUS_COMMAND = inside ? 'npm start --' : `npm --prefix "${root}" start --`;
  if (args.length > 0) run(path.join(root, 'apps', 'cli', 'dist', 'main.js'), args, { cwd: caller });
  else run(path.join(root, 'tooling', 'demo.mjs'), []);
} else if (task === 'test') {
  const { tiers, vitestArgs } = (await import('./tiers.mjs')).chooseTiers(args);
  if (args.includes('--sampled')) env.LUDUS_SAMPLED = '1';
  if (tiers.includes('slow')) installApart('tooling/packaging');
  run(vitest, vitestArgs);
} else if (task === 'lint') {
  run(path.join(root, 'tooling', 'lint.mjs'), args);
} else if (task === 'api') {
  run(path.join(root, 'tooling', 'api.mjs'), args);
} else if (task === 'digests') {
  run(path.join(root, 'tooling', 'guards', 'renew-digests.mjs'), args, { cwd: caller });
} else if (task === 'promise') {
  env.LUDUS_PROMISE = path.resolve(caller, args[0] ?? root);
  run(vitest, ['run', 'tooling/guards/promises']);
} else if (task === 'changeset') {
  run(path.join(root, 'node_modules', '@changesets', 'cli', 'bin.js'), args);
} else if (task === 'pack') {
  if (args.length !== 1) {
    console.error('Say where the tarballs go: npm run pack -- DIR');
    process.exit(2);
  }
  const destination = path.resolve(caller, args[0]);
  prepare(pnpm, ['--filter', '@ludus/*', 'pack', '--pack-destination', destination]);
  console.log(`Wrote a tarball for each package to ${destination}`);
} else if (task === 'bench') {
  installApart('tooling/bench');
  run(path.join(root, 'tooling', 'bench', 'run.mjs'), args);
}
