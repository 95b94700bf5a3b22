import { html, page } from '@ludus/viewer';
import type { Answer, User } from '../route.js';
import { STYLE } from './style.js';

const MARK = html`<svg width="26" height="26" viewBox="0 0 16 16" aria-hidden="true">
  <rect width="16" height="16" rx="3" fill="#0b72b8" />
  <path d="M5 3v9h8" fill="none" stroke="#fff" stroke-width="2.2" />
  <circle cx="10.7" cy="6" r="2.2" fill="#f0a018" />
</svg>`;

/** The frame around every page. */
export function layout(
  { title, body, gamePackage }: Extract<Answer, { title: string }>,
  user: User | undefined,
): string {
  return page({
    title: `${title} · Ludus Arena`,
    gamePackage,
    css: STYLE,
    body: html`<header class="site-bar">
        <nav aria-label="Site">
          <a class="brand" href="/">${MARK} Ludus Arena</a>
          ${user?.isAdmin && html`<a href="/admin">Admin</a>`}
          ${user ? html`<a class="who" href="/account">${user.name}</a>` : html`<a href="/sign-in">Sign in</a>`}
        </nav>
      </header>
      <main class="document">${body}</main>
      <footer class="site-foot">Public pages show teams by pseudonym only.</footer>`,
  });
}
