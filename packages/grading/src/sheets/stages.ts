import { quote } from '@ludus/core';
import type { Row } from './sheet.js';

const LAST_STAGE = 99;

/** The stages in a cell such as "3", "Stage 3", "2-4", "2, 4" or "3+". None if it is empty. */
export function stagesIn(row: Row<'stage'>): number[] {
  const text = row.get('stage').normalize('NFKC');
  if (text === '') return [];
  return text.split(/[,;&]|\band\b/).flatMap((part) => {
    const [, from, to, onwards] =
      /^(?:stages? ?)?([1-9]\d?)(?:\.0+| ?(?:-|–|to) ?([1-9]\d?)|(\+))?$/i.exec(part.trim()) ?? [];
    const count = (onwards ? LAST_STAGE : Number(to ?? from)) - Number(from) + 1;
    if (!(count > 0)) row.fail(`${quote(text)} is not a stage. Write its number, such as 2.`);
    return Array.from({ length: count }, (_, index) => Number(from) + index);
  });
}
