// A bundle's marks, as a sheet for `ludus grade --marks`.
import type { Marking } from '@ludus/grading';
import Papa from 'papaparse';
import type { Drafts } from './drafts.js';

const HEADERS = ['student', 'stage', 'mark', 'points', 'out of', 'file', 'line', 'comment', 'work'];

export function downloadSheet(
  { list: { stage, marker, rubric }, pieces }: Marking.MarkingBundle,
  drafts: Drafts,
): void {
  const rows = pieces.flatMap(({ id, authors, work, draftWork, draft: given }) => {
    const { points, comment, lines } = drafts.of(id) ?? given;
    // A spreadsheet would take a hash of digits, or of digits around an e, for a number.
    const ofWork = (hash = drafts.workOf(id) ?? draftWork ?? work): string => `#${hash.slice(0, 12)}`;
    const own = [
      ...rubric.flatMap(({ title, points: outOf }) =>
        Object.hasOwn(points, title) ? [[title, points[title], outOf, '', '', '', ofWork()]] : [],
      ),
      ...(comment.trim() === '' ? [] : [['Comment', '', '', '', '', comment, ofWork()]]),
      ...lines
        .filter(({ text }) => text.trim() !== '')
        .map((line) => ['Comment', '', '', line.file, line.line, line.text, ofWork(line.work)]),
    ];
    return authors.flatMap((author) => own.map((cells) => [author, stage, ...cells]));
  });
  const text = Papa.unparse([HEADERS, ...rows], {
    escapeFormulae: /^[-=+@]/,
    quotes: (cell: unknown) => /[;\t|]/.test(String(cell)),
  });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob(['\ufeff', text, '\r\n'], { type: 'text/csv' }));
  link.download = `marks-stage-${stage}-${marker}.csv`;
  link.click();
}
