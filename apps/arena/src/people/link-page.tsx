// The answers that hand over a new link.
import type { Arena } from '../arena.js';
import type { Link } from '../components/heading.js';
import { SecretPage } from '../components/secret-page.js';
import type { Answer } from '../route.js';
import { issueLink, LINK_DAYS } from './links.js';

export function linkPage(title: string, use: string, link: string, back: Link): Answer {
  const body = (
    <SecretPage title={title} back={back} kind="link" secret={link} days={LINK_DAYS}>
      {use}
    </SecretPage>
  );
  return { title, body, json: { link } };
}

export function passwordLinkPage(arena: Arena, issuer: number, user: { id: number; name: string }, back: Link): Answer {
  arena.db.run('DELETE FROM links WHERE user_id = ?', user.id);
  const link = issueLink(arena, { kind: 'password', user: user.id, issuer });
  arena.log.info({ issuer, user: user.id }, 'A password link was issued');
  return linkPage(
    `A new link for ${user.name}`,
    'Send it to them alone. It works once, and lets them choose a new password. Their earlier links no longer work.',
    link,
    back,
  );
}
