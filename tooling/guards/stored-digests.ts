import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

export function expectAsStored(name: string, digests: object): void {
  const stored: unknown = JSON.parse(readFileSync(new URL(`digests/${name}.json`, import.meta.url), 'utf8'));
  expect(digests, 'A changed digest is a changed grade: see docs/contributing.md').toEqual(stored);
}
