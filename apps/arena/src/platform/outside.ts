// Addresses of the campuses and LMSes that the arena talks to.
import { InputError, quote } from '@ludus/core';

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;
export const OUTSIDE_MS = 20_000;

/** It has to be HTTPS. Only an arena that is itself being tried out without TLS may talk to its own machine without. */
export function outsideUrl({ origin }: { readonly origin: string }, text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isTrial = origin.startsWith('http:') && url?.protocol === 'http:' && LOOPBACK.test(url.hostname);
  if (url && (url.protocol === 'https:' || isTrial)) return url;
  throw new InputError(`${quote(text)} is not an address that starts with https://.`);
}
