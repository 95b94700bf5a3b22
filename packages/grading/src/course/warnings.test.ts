import { expect, test } from 'vitest';
import { syllabusOf } from '../../test/made-up.js';
import { folderOf } from './course-folder.js';
import { courseWarnings } from './warnings.js';

const warningsOf = (name: string, text = '- { players: 2 }') =>
  courseWarnings(syllabusOf({}, { folder: folderOf(new Map([[name, Buffer.from(text)]])) }));

test.each([
  ['hidden/tricky.yaml', undefined, 'hidden/tricky.yaml is not used. A file of cases is named after its stage'],
  ['hidden/stage-7.yaml', undefined, 'the course has no stage 7'],
  ['hidden/stage-1.yaml', '# Soon.\n', 'has no cases in it'],
  ['starter/player.py', undefined, 'A starter goes in starter/python'],
])('%s does nothing, and that is said', async (name, text, warning) => {
  expect(await warningsOf(name, text)).toEqual([expect.stringContaining(warning)]);
});

test.each(['cases/Stage_01.YML', 'starter/java/Grid.java', 'cases/notes.md'])('%s is fine', async (name) => {
  expect(await warningsOf(name)).toEqual([]);
});

test('a file that was surely meant for a stage is never passed over', async () => {
  await expect(warningsOf('hidden/stage-1.yaml.txt')).rejects.toThrow('named after its stage');
});
