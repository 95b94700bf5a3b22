// A form that is sent twice is acted on once. Each showing of a form has a mark of its own, so a person who means to do
// the same again can, and so can a program.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Answer, RouteRequest } from '../route.js';

export const FORM_FIELD = 'form-mark';
const KEPT_MS = 60_000;
const KEPT_ANSWERS = 2000;

type Sent = Pick<RouteRequest<unknown>, 'user' | 'input' | 'files'> & { readonly form?: unknown };

export function createRepeatGuard(): (url: string, sent: Sent, handle: () => Promise<Answer>) => Promise<Answer> {
  const answers = new LRUCache<string, Promise<Answer>>({ max: KEPT_ANSWERS, ttl: KEPT_MS, ttlAutopurge: true });
  return (url, { form, user, input, files }, handle) => {
    if (typeof form !== 'string') return handle();
    const sizes = files.map(({ name, content }) => [name, content.length]);
    const hash = createHash('sha256').update(JSON.stringify([form, url, user?.id, input, sizes]));
    for (const { content } of files) hash.update(content);
    const key = hash.digest('hex');
    const known = answers.get(key);
    if (known) return known;
    const answer = handle();
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  };
}
