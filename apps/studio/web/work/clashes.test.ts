import { expect, it, vi } from 'vitest';
import type { Project } from '../../src/project.js';
import { renameClashes } from './clashes.js';

it('renames a file that the course has come to provide, over no other, and says so', () => {
  const [change, say] = [vi.fn(), vi.fn()];
  const project = { given: { 'grid.py': 'theirs' } } as unknown as Project;
  renameClashes({ project, change, say, files: { 'player.py': 'p' } });
  expect(change).not.toHaveBeenCalled();
  renameClashes({ project, change, say, files: { 'grid.py': 'mine', 'my_grid.py': 'too' } });
  expect(change.mock.calls[0]?.[0]).toEqual({ 'my_my_grid.py': 'mine', 'my_grid.py': 'too' });
  expect(say.mock.calls[0]?.[0].text).toContain('yours is now called my_my_grid.py');
});
