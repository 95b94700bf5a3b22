import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { finished, REPOSITORY, type Run } from '../test/ludus.js';

const beside = path.dirname(process.execPath);
const NPM = [
  process.env.npm_execpath,
  path.join(beside, 'node_modules/npm/bin/npm-cli.js'),
  path.join(beside, '../lib/node_modules/npm/bin/npm-cli.js'),
].find((file) => file?.endsWith('npm-cli.js') && existsSync(file));

/** Every package's folder, relative to the repository. */
export const PACKAGES = ['packages', 'apps'].flatMap((parent) =>
  readdirSync(path.join(REPOSITORY, parent)).map((name) => `${parent}/${name}`),
);

export function manifest(...folder: string[]): { name: string; version: string; ludus?: { game: string } } {
  return JSON.parse(readFileSync(path.join(...folder, 'package.json'), 'utf8'));
}

/** Runs Node as in a user's terminal: without what `npm test` says about this checkout. */
export function node(cwd: string, args: readonly string[], more: NodeJS.ProcessEnv = {}): Promise<Run> {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(INIT_CWD|NODE_PATH|npm_config_local_prefix)$/.test(name),
  );
  return finished(spawn(process.execPath, args, { cwd, env: { ...Object.fromEntries(own), ...more } }));
}

export async function succeeds(running: Promise<Run>): Promise<Run> {
  const run = await running;
  if (run.status !== 0) throw new Error(`Ended with ${run.status}:\n${run.stdout}\n${run.stderr}`);
  return run;
}

export function npm(cwd: string, args: readonly string[], env?: NodeJS.ProcessEnv): Promise<Run> {
  if (!NPM) throw new Error('Cannot find npm. Run this as `npm test`.');
  return succeeds(node(cwd, [NPM, '--no-audit', '--no-fund', '--no-update-notifier', ...args], env));
}

export function install(cwd: string, ...what: string[]): Promise<Run> {
  return npm(cwd, ['install', '--prefer-offline', ...what]);
}

/** The pinned pnpm. Unlike `npm run pack`, it does not rebuild what other tests are running. */
export function pnpm(cwd: string, ...args: string[]): Promise<Run> {
  const { packageManager } = JSON.parse(readFileSync(path.join(REPOSITORY, 'package.json'), 'utf8'));
  const script = path.join(REPOSITORY, '.tools', packageManager, 'node_modules/pnpm/bin/pnpm.cjs');
  return succeeds(node(cwd, [script, ...args]));
}
