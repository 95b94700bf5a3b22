import { expect, it } from 'vitest';
import { FORMAT, NEWER_FORMAT, withFolderCopy, withStarter } from './work-record.js';

it('adds what is new in a starter, and neither changes a file nor brings back a deleted one', () => {
  const record = { ...withStarter(undefined, { a: 'old', b: 'old' }), files: { a: 'mine', d: 'mine' } };
  const starter = { a: 'new', b: 'new', c: 'new', d: 'new' };
  const renewed = withStarter(record, starter);
  expect(renewed.files).toEqual({ a: 'mine', c: 'new', d: 'mine' });
  expect(withStarter(renewed, starter)).toBe(renewed);
});

it('refuses what a newer studio wrote', () => {
  expect(() => withStarter({ format: FORMAT + 1, files: {}, offered: [] }, {})).toThrow(NEWER_FORMAT);
});

it('copies a folder, but not over what a tab without the folder has typed', () => {
  const folder = { handle: {} as FileSystemDirectoryHandle, base: { a: '0', b: '0', c: '0', d: '0' } };
  const record = { format: FORMAT, offered: [], folder, files: { a: '0', b: 'other tab', c: 'brought', d: '0' } };
  const copied = withFolderCopy(record, { a: '1', b: '1', c: '1' }, { c: 'brought' });
  expect(copied.files).toEqual({ a: '1', b: 'other tab', c: '1' });
  expect(copied.folder?.base).toEqual({ a: '1', b: '0', c: '1' });
});
