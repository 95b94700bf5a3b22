// Cookies that show a sign-in to end in the browser in which it began.
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Arena } from '../arena.js';
import { hashToken } from '../secrets.js';
import { isFramed } from './reply.js';
import { sessionCookie } from './sessions.js';

export const PROOF_MINUTES = 15;

/** Each has a cookie of its own, since several may be under way in one browser. */
const nameOf = (arena: Arena, token: string): string => `${sessionCookie(arena)}-${hashToken(token).slice(0, 12)}`;

export function giveProof(arena: Arena, reply: FastifyReply, token: string): void {
  // An LMS answers with a POST from its own site, which only such a cookie comes with. Browsers count localhost as secure.
  const crossSite = { sameSite: 'none', secure: true, partitioned: isFramed(reply.request) } as const;
  reply.setCookie(nameOf(arena, token), token, { ...crossSite, path: '/', httpOnly: true, maxAge: PROOF_MINUTES * 60 });
}

export function hasProof(arena: Arena, { cookies }: FastifyRequest, token: string): boolean {
  return cookies[nameOf(arena, token)] === token;
}
