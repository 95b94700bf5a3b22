import { expect } from 'vitest';
import { folder } from '../../test/ludus.js';
import { serve } from './commands.js';

/** Starts an empty arena, and gives the link that makes its administrator. */
export async function serveArena(): Promise<URL> {
  const arena = serve('ludus-arena --port 0 --jobs 1', { cwd: folder() });
  return new URL(await arena.printed(/http:\S+\/join\/\S+(?=\n)/));
}

/** Signs up through a link, and gives a function that posts as that person. */
export async function signUp(
  link: URL,
  name: string,
): Promise<(path: string, body?: object) => Promise<Record<string, string>>> {
  let cookie = '';
  async function post(path: string, body = {}): Promise<Record<string, string>> {
    const headers = { cookie, accept: 'application/json' };
    const response = await fetch(new URL(path, link), { method: 'POST', headers, body: new URLSearchParams(body) });
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    const json = await response.json();
    expect(response.status, `${path}: ${JSON.stringify(json)}`).toBe(200);
    return json;
  }
  await post(link.pathname, { name, login: name, password: 'three made-up words' });
  return post;
}
