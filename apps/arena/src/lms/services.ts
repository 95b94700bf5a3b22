// Calls to an LMS: its tokens, its pages of results, and what its refusals mean.
import { shorten } from '@ludus/core';
import * as z from 'zod';
import type { Arena } from '../arena.js';
import { OUTSIDE_MS, outsideUrl } from '../platform/outside.js';
import { VERSION } from '../platform/version.js';
import { signFor, type Platform } from './platforms.js';

const MAX_PAGES = 2000;
const TOKEN = z.object({ access_token: z.string(), expires_in: z.coerce.number().catch(300) });

/** The LMS has not done what it was asked to. */
export class LmsFailure extends Error {
  constructor(
    message: string,
    /** 0 if it gave no answer that could be used. */
    readonly status = 0,
    /** Whether it is busy or down, so that the same may work later, and nothing else will now. */
    readonly isPassing = true,
    readonly retrySeconds?: number,
  ) {
    super(message);
  }
}

interface Call {
  readonly method?: 'GET' | 'POST';
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | URLSearchParams;
}

interface Reply {
  readonly headers: Headers;
  read<T>(schema: z.ZodType<T>): T;
}

/** It follows no redirect, which could lead a token anywhere. */
export async function call(arena: Arena, address: string, { method = 'GET', headers, body }: Call): Promise<Reply> {
  const url = outsideUrl(arena, address);
  const timeout = new AbortController();
  const stop = (): void => timeout.abort();
  const timer = setTimeout(stop, OUTSIDE_MS);
  arena.stopping.addEventListener('abort', stop);
  let [response, text]: [Response | undefined, string] = [undefined, ''];
  try {
    response = await fetch(url, {
      method,
      body,
      redirect: 'manual',
      signal: timeout.signal,
      headers: { 'user-agent': `Ludus/${VERSION}`, ...headers },
    });
    text = await response.text();
  } catch {
    throw new LmsFailure(`${url.host} does not answer.`);
  } finally {
    clearTimeout(timer);
    arena.stopping.removeEventListener('abort', stop);
  }
  const { ok, status } = response;
  if (!ok) {
    // Canvas has also said 403 when it meant 429.
    const isPassing =
      status >= 500 || status < 400 || [401, 408, 429].includes(status) || (status === 403 && /rate limit/i.test(text));
    const said = text.startsWith('<') ? '' : shorten(text.replace(/\s+/g, ' '), 300);
    throw new LmsFailure(
      `${url.host} answered ${status}. ${said}`.trim(),
      status,
      isPassing,
      Number(response.headers.get('retry-after')) || undefined,
    );
  }
  return {
    headers: response.headers,
    read(schema) {
      try {
        return schema.parse(JSON.parse(text));
      } catch {
        throw new LmsFailure(`${url.host} gave an answer that is not what LTI 1.3 asks for.`);
      }
    },
  };
}

const tokens = new WeakMap<Arena, Map<string, { readonly token: string; readonly until: number }>>();

/** With a token for that scope. One that the LMS no longer knows is replaced once. */
export async function callService(
  arena: Arena,
  platform: Platform,
  scope: string,
  address: string,
  request: Call,
): Promise<Reply> {
  const known = tokens.get(arena) ?? new Map<string, { token: string; until: number }>();
  tokens.set(arena, known);
  const key = `${platform.id} ${scope}`;
  for (let isFresh = false; ;) {
    let kept = known.get(key);
    if (!kept || kept.until <= Date.now()) [kept, isFresh] = [await newToken(arena, platform, scope), true];
    known.set(key, kept);
    try {
      return await call(arena, address, {
        ...request,
        headers: { ...request.headers, authorization: `Bearer ${kept.token}` },
      });
    } catch (error) {
      if (!(error instanceof LmsFailure) || error.status !== 401) throw error;
      known.delete(key);
      if (isFresh) throw error;
    }
  }
}

async function newToken(arena: Arena, platform: Platform, scope: string): Promise<{ token: string; until: number }> {
  const body = new URLSearchParams({
    grant_type: 'client_credentials',
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    client_assertion: await signFor(arena, platform, {
      sub: platform.client_id,
      aud: platform.audience ?? platform.token_url,
    }),
    scope,
  });
  const reply = await call(arena, platform.token_url, {
    method: 'POST',
    headers: { accept: 'application/json' },
    body,
  }).catch((error: unknown) => {
    // Whatever keeps it from giving a token holds for every grade alike.
    throw error instanceof LmsFailure
      ? new LmsFailure(`The LMS gave no access token: ${error.message}`, 0, true, error.retrySeconds)
      : error;
  });
  const { access_token: token, expires_in: seconds } = reply.read(TOKEN);
  return { token, until: Date.now() + seconds * 900 };
}

/** All the pages, or none. */
export async function readPages<Page>(
  arena: Arena,
  platform: Platform,
  scope: string,
  first: string,
  accept: string,
  schema: z.ZodType<Page>,
): Promise<Page[]> {
  const pages: Page[] = [];
  for (let address: string | undefined = first; address !== undefined;) {
    if (pages.length === MAX_PAGES) throw new LmsFailure(`The LMS has more than ${MAX_PAGES} pages of results.`);
    const reply: Reply = await callService(arena, platform, scope, address, { headers: { accept } });
    pages.push(reply.read(schema));
    const next: string | undefined = /<([^>]*)>[^<]*\brel="?next\b/i.exec(reply.headers.get('link') ?? '')?.[1];
    address = next && new URL(next, address).href;
  }
  return pages;
}
