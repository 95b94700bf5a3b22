// `work/stage-N/ID/`: each student's files exactly as they were graded, to read and to run in an appeal.
import { groupBy } from '../group-by.js';
import { readWorkIfWhole } from '../record/work.js';
import type { Store } from '../store/store.js';
import type { Term } from '../term/term.js';
import { folderNamesOf } from './file-names.js';

const WORK_COPIES = 'work/';

/** The keys of all their files, and of nothing else that somebody keeps in that folder. */
export function workCopiesIn(store: Store): string[] {
  return store.list(WORK_COPIES).filter((key) => /^work\/stage-\d+\/[^/]+\//.test(key));
}

/** They are only copies: an edit changes no grade, and the next run of the stage undoes it. */
export function writeWorkCopies(term: Term, stages: readonly number[]): void {
  const { store } = term.record;
  const names = folderNamesOf(term.people.everyone.map(({ id }) => id));
  const folderOf = (key: string): string => `${key.split('/').slice(0, 3).join('/')}/`;
  const present = groupBy(workCopiesIn(store), folderOf);
  const stale = new Set(present.keys());
  for (const [id, name] of names)
    for (const { grade, counted } of term.settledOf({ id })) {
      if (!counted || counted.attempt.isImported) continue;
      const folder = `${WORK_COPIES}stage-${grade.stage}/${name}/`;
      stale.delete(folder);
      const files =
        stages.includes(grade.stage) || !present.has(folder) ? readWorkIfWhole(store, counted.attempt.work) : undefined;
      if (!files) continue;
      for (const key of present.get(folder) ?? []) if (!files.has(key.slice(folder.length))) store.delete(key);
      for (const [file, content] of files) {
        const copy = store.get(folder + file);
        if (!copy || Buffer.compare(copy, content) !== 0) store.put(folder + file, content, { canBeRemade: true });
      }
    }
  for (const folder of stale) for (const key of present.get(folder) ?? []) store.delete(key);
}
