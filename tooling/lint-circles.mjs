// Refuses import circles in the packages below the current folder, even those that close only through a type.
import { existsSync, readdirSync } from 'node:fs';
import { cruise } from 'dependency-cruiser';

/** The one circle that is allowed: these contracts define each other. */
const CONTRACTS = ['game', 'stages/stage', 'match/replay', 'match/referee', 'engine/hooks', 'tutor/tutor'].map(
  (name) => `packages/core/src/${name}.ts`,
);

const folders = ['packages', 'apps']
  .filter((parent) => existsSync(parent))
  .flatMap((parent) => readdirSync(parent).map((name) => `${parent}/${name}`))
  .flatMap((folder) => ['src', 'web', 'game-template/src'].map((name) => `${folder}/${name}`))
  .filter((folder) => existsSync(folder));

const { output } = await cruise(folders, {
  includeOnly: folders.map((folder) => `^${folder}/`),
  tsPreCompilationDeps: true,
  validate: true,
  ruleSet: { forbidden: [{ name: 'circle', from: {}, to: { circular: true } }] },
});

// A file that joins the contracts' circle is on a circle itself, and is reported.
const circles = new Map();
for (const { source, dependencies } of output.modules.filter(({ source }) => !CONTRACTS.includes(source))) {
  for (const { cycle } of dependencies.filter(({ circular }) => circular)) {
    const files = cycle.map(({ name }) => name);
    circles.set(files.toSorted().join(), [source, ...files]);
  }
}
for (const files of circles.values()) console.error(`Import circle: ${files.join('\n  -> ')}\n`);
if (circles.size > 0) {
  console.error('Move what these files share into one that imports none of them.');
  process.exitCode = 1;
}
