import { html, page } from '@ludus/viewer';
import type { Answer, User } from './route.js';

/** The frame around every page. */
export function layout(
  { title, body, gamePackage }: Extract<Answer, { title: string }>,
  user: User | undefined,
): string {
  const account = user ? html`<a href="/account">${user.name}</a>` : html`<a href="/sign-in">Sign in</a>`;
  return page({
    title: `${title} · Ludus Arena`,
    gamePackage,
    body: html`<header><a href="/">Ludus Arena</a> ${account}</header>
      <main class="document">${body}</main>`,
  });
}
