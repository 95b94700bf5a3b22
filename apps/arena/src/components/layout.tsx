import type { GamePackage } from '@ludus/runner';
import { Page } from '@ludus/viewer';
import type { ComponentChildren, VNode } from 'preact';
import type { User } from '../route.js';
import { STYLE } from './style.js';

interface LayoutProps {
  readonly title: string;
  readonly user: User | undefined;
  readonly gamePackage?: GamePackage;
  readonly children: ComponentChildren;
}

/** The frame around every page. */
export function Layout({ title, user, gamePackage, children }: LayoutProps): VNode {
  return (
    <Page title={`${title} · Ludus Arena`} gamePackage={gamePackage} css={STYLE}>
      <header class="site-bar">
        <nav aria-label="Site">
          <a class="brand" href="/">
            <Logo /> Ludus Arena
          </a>
          {user?.isAdmin && <a href="/admin">Admin</a>}
          {user ? (
            <a class="who" href="/account">
              {user.name}
            </a>
          ) : (
            <a href="/sign-in">Sign in</a>
          )}
        </nav>
      </header>
      <main class="document">{children}</main>
      <footer class="site-foot">Public pages show teams by pseudonym only.</footer>
    </Page>
  );
}

function Logo(): VNode {
  return (
    <svg width="26" height="26" viewBox="0 0 16 16" aria-hidden="true">
      <rect width="16" height="16" rx="3" fill="#0b72b8" />
      <path d="M5 3v9h8" fill="none" stroke="#fff" stroke-width="2.2" />
      <circle cx="10.7" cy="6" r="2.2" fill="#f0a018" />
    </svg>
  );
}
