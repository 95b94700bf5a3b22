import { createHash } from 'node:crypto';
import type { GamePackage } from '@ludus/runner';
import { InlineScript, Page } from '@ludus/viewer';
import type { ComponentChildren, VNode } from 'preact';
import type { User } from '../route.js';
import { STYLE } from './style.js';

interface LayoutProps {
  readonly title: string;
  readonly user: User | undefined;
  readonly gamePackage?: GamePackage;
  /** The script of a page that hands over to an LMS. */
  readonly handOver?: string;
  /** In an LMS's frame, the site's other pages could not be opened. */
  readonly isFramed?: boolean;
  readonly children: ComponentChildren;
}

/** The frame around every page. */
export function Layout({ title, user, gamePackage, handOver, isFramed, children }: LayoutProps): VNode {
  const policy = handOver === undefined ? undefined : handOverPolicy(handOver);
  return (
    <Page title={`${title} · Ludus Arena`} gamePackage={gamePackage} css={STYLE} policy={policy}>
      {!isFramed && <SiteBar user={user} />}
      <main class="document">{children}</main>
      {!isFramed && <footer class="site-foot">Public pages show teams by pseudonym only.</footer>}
      {handOver && <InlineScript code={handOver} />}
    </Page>
  );
}

/** A browser holds every redirect that follows a form to this too, and an LMS has several. */
function handOverPolicy(script: string): string {
  const hash = createHash('sha256').update(script).digest('base64');
  return `default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action *; script-src 'sha256-${hash}'`;
}

export function SiteBar({ user }: Pick<LayoutProps, 'user'>): VNode {
  return (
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
