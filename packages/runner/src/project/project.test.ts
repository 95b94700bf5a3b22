import path from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../../../../tooling/test/ludus.js';
import { findGames } from '../games.js';
import { createProject } from './project.js';

const [game] = findGames(REPOSITORY);

test.each(['ts', 'js'])("an engine project in %s has the file that its starter's types come from", async (language) => {
  const { playerFile, starter, support } = await createProject({ ...game!, track: 'engine' }, language);
  const imported = [...starter[playerFile]!.matchAll(/from '(\.[^']*)\.js'/g)].map(([, stem]) => stem!);
  expect(imported).toHaveLength(1);
  expect(Object.keys(support)).toContain(`${path.posix.normalize(imported[0]!)}.d.ts`);
});
