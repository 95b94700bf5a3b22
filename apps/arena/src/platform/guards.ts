// What is checked before a route sees a request: where it came from, and how often.
import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HttpError } from './http-error.js';

export const LIMITS = {
  /** Three tries each for a class of 400 that shares one address. */
  address: { max: 1200, minutes: 10 },
  /** Counted by address as well, so that one stranger cannot lock a person out from afar. */
  accountAtAddress: { max: 10, minutes: 10 },
  account: { max: 100, minutes: 60 },
  uploads: { max: 30, minutes: 10 },
} as const;

/** Browsers say which page a request comes from. A program says nothing, and has no one else's cookies to abuse. */
export function isCrossSite(headers: IncomingHttpHeaders, ownOrigin: string): boolean {
  const { origin, 'sec-fetch-site': site } = headers;
  if (site !== undefined && site !== 'same-origin' && site !== 'none') return true;
  const asReached = `${new URL(ownOrigin).protocol}//${headers.host}`;
  return origin !== undefined && origin !== ownOrigin && origin !== asReached;
}

/** Counts one try against a limit, and throws if it is one too many. */
export type Throttle = (limit: keyof typeof LIMITS, key: string, request: FastifyRequest) => Promise<void>;

export function createThrottle(app: FastifyInstance): Throttle {
  const keys = new WeakMap<FastifyRequest, string>();
  const counters = new Map(
    Object.entries(LIMITS).map(([name, { max, minutes }]) => {
      const keyGenerator = (request: FastifyRequest): string => keys.get(request) ?? '';
      const settings = { max, timeWindow: minutes * 60_000, cache: 50_000, keyGenerator };
      return [name, app.createRateLimit(settings)];
    }),
  );
  return async (limit, key, request) => {
    keys.set(request, key);
    const count = await counters.get(limit)?.(request);
    if (!count || count.isAllowed || !count.isExceeded) return;
    const minutes = Math.ceil(count.ttlInSeconds / 60);
    const what = limit === 'uploads' ? 'uploads' : 'tries to sign in';
    const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
    throw new HttpError(429, `There have been too many ${what}. Try again in ${wait}.`, count.ttlInSeconds);
  };
}
