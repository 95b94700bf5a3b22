// Lint settings for the whole repository, including the rule that imports between packages go one way.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const packagesUrl = new URL('../packages/', import.meta.url);
const packages = readdirSync(packagesUrl).filter((name) => existsSync(new URL(`${name}/package.json`, packagesUrl)));
const games = packages.filter(
  (name) => JSON.parse(readFileSync(new URL(`${name}/package.json`, packagesUrl), 'utf8')).ludus,
);
const services = packages.filter((name) => !['core', 'runner', ...games].includes(name));
const tests = ['**/*.test.ts'];

/** Each of these folders imports only those before it. */
const runnerFolders = ['portable', 'system', 'languages', 'build', 'process', 'pool', 'project'];
const nodeGlobals = Object.keys(globals.node).filter((name) => !(name in globals['shared-node-browser']));

/** `portable` code uses nothing of Node's. `pure` code has no clock, console or unseeded chance either. */
function mayImport(
  folder,
  allowed,
  { pure = false, portable = pure, files = 'src/**', ignores = [], refused = [] } = {},
) {
  const message = 'This code also runs in the browser.';
  const patterns = [
    {
      regex: allowed.length > 0 ? `^@ludus/(?!(${allowed.join('|')})(/|$))` : '^@ludus/',
      message: `Imports go one way: ${folder}/${files} may import ${allowed.join(', ') || 'no other Ludus package'}.`,
    },
    { regex: '^(\\.\\./)+.*\\b(src|dist)/', message: 'Import another package by its name.' },
    ...(portable ? [{ regex: `^(node:|(${builtinModules.join('|')})$)`, message }] : []),
    ...refused,
  ];
  const refusedGlobals = [
    ...nodeGlobals.map((name) => ({ name, message })),
    ...(pure ? ['Date', 'performance', 'setTimeout', 'console'] : []),
  ];
  const random = { object: 'Math', property: 'random', message: 'Use the seeded generator.' };
  return {
    files: [`${folder}/${files}`],
    ignores: [...tests, ...ignores.map((pattern) => `${folder}/${pattern}`)],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      ...(portable && { 'no-restricted-globals': ['error', ...refusedGlobals] }),
      ...(pure && { 'no-restricted-properties': ['error', random] }),
    },
  };
}

function runnerFolder(name, index) {
  const portable = name === 'portable';
  const later = runnerFolders.slice(index + 1).map((folder) => `${folder}/`);
  const targets = [...later, ...(portable ? ['(index|games|doctor)\\.js$'] : [])];
  const order = {
    regex: `^(\\.\\./)+(${targets.join('|')})`,
    message: `In the runner, ${name}/ may import ${runnerFolders.slice(0, index).join(', ') || 'nothing outside it'}.`,
  };
  const refused = targets.length > 0 ? [order] : [];
  return mayImport('packages/runner', ['core'], { files: `src/${name}/**`, portable, refused });
}

const gameName = `/${games.join('|') || '^$.'}/i`;

export default typescript.config(
  { ignores: ['**/dist/', '**/.tools/', '**/.turbo/', '**/.mypy_cache/', 'demo/', 'bundle/'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{packages,apps}/*/{src,web}/**/*.{ts,tsx}'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: [...tests, '**/test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  // A starter names the parameters that the student has yet to use.
  {
    files: ['packages/*/starters/**', 'apps/cli/game-template/starters/**'],
    rules: { '@typescript-eslint/no-unused-vars': 'off' },
  },
  mayImport('packages/core', [], { pure: true }),
  ...games.flatMap((name) => [
    mayImport(`packages/${name}`, ['core']),
    mayImport(`packages/${name}`, ['core'], {
      pure: true,
      ignores: ['src/tools.ts', 'src/tools/**', 'src/view.tsx', 'src/view/**'],
    }),
  ]),
  mayImport('packages/runner', ['core']),
  ...runnerFolders.map(runnerFolder),
  ...services.map((name) => mayImport(`packages/${name}`, ['core', 'runner'])),
  mayImport('packages/grading', ['core', 'runner/portable'], {
    files: 'src/{check,code-rules,traps,tutor}/**',
    portable: true,
  }),
  mayImport('packages/tournament', ['core', 'runner', 'grading']),
  mayImport('apps/viewer', ['core', 'runner', ...services]),
  mayImport('apps/studio', ['core', 'runner', 'viewer', 'grading']),
  ...['cli', 'arena'].map((name) => mayImport(`apps/${name}`, ['core', 'runner', 'viewer', 'studio', ...services])),
  {
    files: ['{packages,apps}/*/{src,web}/**'],
    ignores: [...tests, ...games.map((name) => `packages/${name}/**`)],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `Literal[value=${gameName}], TemplateElement[value.raw=${gameName}], Identifier[name=${gameName}]`,
          message: 'Only a game’s own package may name that game.',
        },
      ],
    },
  },
);
