// npm runs this when it installs Ludus from git. It builds and packs every package, and installs the tarballs into
// bundle/, which is all that the root package ships.
import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

// pnpm runs `prepare` at every install. npm runs it twice in its clone: after installing there, which it marks with this
// variable, and again to pack.
const npm = process.env.npm_execpath ?? '';
if (!npm.endsWith('npm-cli.js') || process.env._PACOTE_NO_PREPARE_) process.exit(0);

// The flags of the user's own install must not reach ours.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(global|location|omit|save\w*)$/i.test(name)),
);

function node(...args) {
  const { status } = spawnSync(process.execPath, args, { env, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const bundle = path.resolve('bundle');
for (const folder of ['node_modules', bundle]) rmSync(folder, { recursive: true, force: true });
node('tooling/run.mjs', 'pack', bundle);
const tarballs = readdirSync(bundle).map((name) => path.join(bundle, name));
writeFileSync(path.join(bundle, 'package.json'), '{ "private": true }\n');
// esbuild's install script makes a hard link, which would not survive being packed.
const flags = ['--ignore-scripts', '--no-save', '--no-audit', '--no-fund', '--prefer-offline'];
node(npm, 'install', '--prefix', bundle, ...flags, ...tarballs);
for (const tarball of tarballs) rmSync(tarball);
