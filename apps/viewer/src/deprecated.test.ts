import { expect, test } from 'vitest';
import * as viewer from './index.js';

test('released names lead to what has replaced them', () => {
  expect(viewer.Show).toBe(viewer.Presentation);
  expect(viewer.attendShow).toBe(viewer.followPresentation);
  expect(viewer.openLines).toBe(viewer.openJsonSockets);
});
