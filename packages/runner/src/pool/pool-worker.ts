// One thread of the local pool: it referees one job at a time.
import { parentPort, workerData } from 'node:worker_threads';
import type { AnyMatchJob, QuestionJob } from '../portable/jobs.js';
import { onProcessNote } from '../system/reaper.js';
import { RefereeHost } from './referee-host.js';

export type Task = { readonly play: AnyMatchJob } | { readonly ask: QuestionJob };
export type Report = { readonly outcome: unknown } | { readonly error: Pick<Error, 'name' | 'message' | 'stack'> };

const host = new RefereeHost(workerData as number);
onProcessNote((note) => parentPort?.postMessage(note));

parentPort?.on('message', (task: Task | 'close') => {
  if (task === 'close') {
    host.close();
    parentPort?.unref();
    return;
  }
  const report = (message: Report): void => parentPort?.postMessage(message);
  ('play' in task ? host.play(task.play) : host.ask(task.ask)).then(
    (outcome) => report({ outcome }),
    ({ name, message, stack }: Error) => report({ error: { name, message, stack } }),
  );
});
