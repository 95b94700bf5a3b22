// ruff and mypy over the Python kit, and over the starter, the example and the generated types of every game.
// It needs a build, since the types come from the games' schemas.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { createProject, findGames } from '../packages/runner/dist/index.js';
import { templateGame } from './template-game.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const OWN_COURSE = path.join(root, 'examples/own-course');
const RUFF = [
  'check',
  '--quiet',
  '--isolated',
  '--no-cache',
  '--target-version=py39',
  '--select=E4,E7,E9,F,W,B,UP,RUF100',
  '--ignore=UP007,UP045',
];
const MYPY = ['--strict', '--no-error-summary', `--cache-dir=${path.join(root, '.mypy_cache')}`];
const scratch = mkdtempSync(path.join(tmpdir(), 'ludus-lint-'));
let failed = false;

function check(label, cwd, command, args) {
  const { status, error } = spawnSync(command, args, { cwd, stdio: 'inherit' });
  if (error) console.error(`${process.env.CI ? 'Missing' : 'Skipped'}: ${command} is not installed.`);
  else if (status !== 0) console.error(`${command} found the above in ${label}.`);
  failed ||= error ? Boolean(process.env.CI) : status !== 0;
}

function lint(label, cwd, { ruff = [], mypy = [] }) {
  check(label, cwd, 'ruff', [...RUFF, ...ruff, '--exclude=.ludus', '.']);
  check(label, cwd, 'mypy', [...MYPY, ...mypy, '.']);
}

try {
  const kit = 'packages/runner/kits/python';
  // debugpy is the student's to install.
  lint(kit, path.join(root, kit), { mypy: ['--ignore-missing-imports'] });
  for (const game of [...findGames(root), templateGame(scratch)]) {
    const folders = [
      path.join(game.directory, 'starters/python'),
      path.join(root, 'examples', game.name, 'python'),
      ...(game.name === 'quoridor' ? ['solution', 'old-winner'].map((name) => path.join(OWN_COURSE, name)) : []),
    ].filter(existsSync);
    if (folders.length === 0) continue;
    const support = Object.entries((await createProject(game, 'python')).support);
    for (const folder of folders) {
      // Each is checked as a student has it: beside the files that `ludus new` writes.
      const project = mkdtempSync(path.join(scratch, 'project-'));
      cpSync(folder, project, { recursive: true });
      if (folder.startsWith(OWN_COURSE)) cpSync(path.join(OWN_COURSE, 'starter/python'), project, { recursive: true });
      for (const [name, text] of support) if (!name.includes('/')) writeFileSync(path.join(project, name), text);
      // A starter imports the names that the student is going to need.
      const ruff = folder.startsWith(game.directory) ? ['--per-file-ignores=player.py:F401'] : [];
      lint(path.relative(root, folder), project, { ruff });
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
process.exit(failed ? 1 : 0);
