// Makes the packages beside this file fit this computer. Only esbuild's binary depends on the platform,
// so Ludus runs this when it first has TypeScript or JavaScript to compile.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const modules = path.dirname(fileURLToPath(import.meta.url));
const name = `@esbuild/${process.platform}-${process.arch}`;
const home = path.join(modules, name);
const binary = path.join(home, process.platform === 'win32' ? 'esbuild.exe' : 'bin/esbuild');
const pinned = versionIn(path.join(modules, 'esbuild'));

function versionIn(folder) {
  return JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')).version;
}

function fetchBinary() {
  console.error(
    'Fetching the JavaScript compiler for this kind of computer. This happens once, and needs the internet.',
  );
  const scratch = mkdtempSync(path.join(modules, '.fetch-'));
  try {
    // Through a shell, because npm is a batch file on Windows.
    const command = `npm install ${name}@${pinned} --prefix . --no-save --ignore-scripts --no-audit --no-fund --loglevel error`;
    spawnSync(command, { cwd: scratch, shell: true, stdio: ['ignore', 'ignore', 'inherit'] });
    const fetched = path.join(scratch, 'node_modules', name);
    if (!existsSync(fetched)) return false;
    rmSync(home, { recursive: true, force: true });
    mkdirSync(path.dirname(home), { recursive: true });
    renameSync(fetched, home);
    return true;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

if (!(existsSync(binary) && versionIn(home) === pinned) && !fetchBinary()) {
  throw new Error(
    `Ludus could not fetch ${name} ${pinned}. Check that you are online and that "npm --version" works (npm comes with Node), then try again.`,
  );
}
// Some unzipping programs forget which files may be run.
if (process.platform !== 'win32' && !(statSync(binary).mode & 0o100)) chmodSync(binary, 0o755);
