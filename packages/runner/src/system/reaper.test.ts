import { expect, it, vi } from 'vitest';
import { noteProcess } from './reaper.js';

const postMessage = vi.hoisted(() => vi.fn());
vi.mock('node:worker_threads', () => ({ parentPort: { postMessage } }));

it('a host that runs players in a thread of its own gets no messages of ours', () => {
  noteProcess({ pid: 123, alive: false });
  expect(postMessage).not.toHaveBeenCalled();
});
