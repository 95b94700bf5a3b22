import type { Marking } from '@ludus/grading';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Drafts } from './drafts.js';
import { downloadSheet } from './sheet.js';
import { bundleSource } from './source.js';

const BLANK: Marking.Draft = { points: {}, comment: '', lines: [], overrules: [] };

function openBundle(work: string, saved = {}): { mark(points: number): void; rows(): Promise<string[]> } {
  const piece = { id: 'p', authors: ['ada'], work, draft: BLANK, given: [], ...saved } as unknown as Marking.Piece;
  const list = { id: 'list', stage: 1, marker: 'ta', rubric: [{ title: 'Design', points: 5 }] };
  const bundle = { list, pieces: [piece] } as unknown as Marking.MarkingBundle;
  const drafts = new Drafts(bundleSource(bundle), list.id, () => undefined);
  return {
    mark: (points) => drafts.change(piece, { ...BLANK, points: { Design: points } }),
    async rows() {
      const link = { href: '', click: () => undefined };
      vi.stubGlobal('document', { createElement: () => link });
      downloadSheet(bundle, drafts);
      return (await (await fetch(link.href)).text()).trim().split('\r\n').slice(1);
    },
  };
}

test('marks kept from an earlier bundle name the work that they were given for, until they are given again', async () => {
  onTestFinished(() => void vi.unstubAllGlobals());
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  vi.stubGlobal('localStorage', items);
  vi.stubGlobal('addEventListener', () => undefined);

  const saved = { draftWork: 'cccc', draft: { ...BLANK, points: { Design: 1 } } };
  expect(await openBundle('aaaa', saved).rows()).toEqual(['ada,1,Design,1,5,,,,#cccc']);
  openBundle('aaaa').mark(2);
  const later = openBundle('bbbb');
  expect(await later.rows()).toEqual(['ada,1,Design,2,5,,,,#aaaa']);
  later.mark(4);
  expect(await later.rows()).toEqual(['ada,1,Design,4,5,,,,#bbbb']);
});
