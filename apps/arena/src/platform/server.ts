// Turns `Route`s into a Fastify server. Every request passes the same checks, in the order in which they stand here.
import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import websocket, { type WebSocket } from '@fastify/websocket';
import { sandboxProblem } from '@ludus/runner';
import { asJsonSocket, MAX_MESSAGE_BYTES } from '@ludus/viewer';
import Fastify, { LogController, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import type { Arena } from '../arena.js';
import { plainLogin } from '../people/inputs.js';
import { MAX_UPLOAD_BYTES, type Requester, type Route, type RouteRequest, type User } from '../route.js';
import { hashToken } from '../secrets.js';
import { createRepeatGuard } from './double-click.js';
import { errorPage } from './error-page.js';
import { createThrottle, isCrossSite } from './guards.js';
import { asHttpError, HttpError } from './http-error.js';
import { checkLength, MAX_FORM_BYTES, MAX_PARTS, maxBytesOf, readInput } from './input.js';
import { giveProof, hasProof } from './proofs.js';
import { allowFraming, HEADERS, isFramed, send, wantsJson } from './reply.js';
import { endSession, SESSION_DAYS, sessionCookie, sessionUser, startSession, type SessionKind } from './sessions.js';

/** A slow line must not make work late, and sending slowly must not buy time. */
const SENDING_MS = 60_000;

export interface ServerSettings {
  /** Believe the last address in X-Forwarded-For, which is the one that the proxy itself added. */
  readonly trustProxy?: boolean;
  /** Takes one line of JSON at a time. */
  readonly logTo: { write(line: string): unknown };
}

export function createServer({ trustProxy, logTo }: ServerSettings): FastifyInstance {
  return Fastify({
    // An address can hold a token, so the log has a route's pattern and never the address itself.
    logger: { stream: logTo, base: undefined, serializers: { req: ({ method }) => ({ method }) } },
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: trustProxy ? (_address, hop) => hop === 0 : false,
    bodyLimit: MAX_FORM_BYTES,
    requestTimeout: 300_000,
    frameworkErrors(_error, { headers, socket }, reply) {
      // No hook runs for an address that cannot be read, so nothing else would hang up on an upgrade.
      if (headers.upgrade !== undefined) reply.raw.once('finish', () => socket.destroySoon());
      send((reply as FastifyReply).headers(HEADERS), errorPage(notFound()), undefined);
    },
  });
}

function notFound(): HttpError {
  return new HttpError(
    404,
    'There is no page at this address. If it came in a message, check that you have all of it.',
  );
}

export async function serveRoutes(app: FastifyInstance, arena: Arena, routes: readonly Route[]): Promise<void> {
  await app.register(cookie);
  await app.register(formbody);
  await app.register(multipart, {
    preservePath: true,
    limits: { fileSize: MAX_UPLOAD_BYTES + 1, fieldSize: MAX_FORM_BYTES, parts: MAX_PARTS },
  });
  await app.register(rateLimit, { global: false });
  await app.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES },
    errorHandler: (_error, socket) => socket.terminate(),
    // The plugin's own would wait for each window to agree.
    preClose: async () => app.websocketServer.clients.forEach((socket) => socket.terminate()),
  });
  const throttle = createThrottle(app);
  const once = createRepeatGuard();
  const begun = new WeakMap<FastifyRequest, number>();
  const users = new WeakMap<FastifyRequest, User | undefined>();

  function credentials({ headers, cookies }: FastifyRequest): { token?: string; kind: SessionKind } {
    const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
    return { token: bearer ?? cookies[sessionCookie(arena)], kind: bearer ? 'command' : 'browser' };
  }

  function requesterOf(request: FastifyRequest): Requester {
    const params = request.params as Record<string, string>;
    const id = (name: string): number => (/^\d{1,15}$/.test(params[name] ?? '') ? Number(params[name]) : -1);
    return { arena, user: users.get(request), params, id };
  }

  async function requestOf(route: Route, request: FastifyRequest): Promise<RouteRequest<unknown> & { form?: unknown }> {
    return {
      ...requesterOf(request),
      ...(await readInput(route, request)),
      arrivedAt: Math.max(begun.get(request) ?? 0, Date.now() - SENDING_MS),
      isFramed: isFramed(request),
      isCrossSite: isCrossSite(request.headers, arena.origin),
      hasProof: (token) => hasProof(arena, request, token),
    };
  }

  async function admit(route: Route, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    begun.set(request, Date.now());
    if (route.framed) allowFraming(reply);
    if (route.framed || route.crossSite) users.delete(request);
    if ((route.method === 'POST' || request.ws) && !route.crossSite && isCrossSite(request.headers, arena.origin))
      throw new HttpError(403, `This came from another site's page, so nothing was done. Start from ${arena.origin}.`);
    const user = users.get(request);
    if (!route.allows(requesterOf(request)))
      throw user
        ? new HttpError(403, `This does not exist, or is not open to you. You are signed in as ${user.login}.`)
        : new HttpError(
            401,
            'You are not signed in, or your sign-in has run out. Sign in, or get a new token from your account page.',
          );
    // The plugin would accept such an upgrade only to close it, and would log its address.
    if (request.ws && (request.method !== 'GET' || !route.connect)) throw notFound();
    checkLength(route, request);
    if (route.limit === 'sign-in') await throttle('address', request.ip, request);
    if (route.limit !== 'upload') return;
    if (sandboxProblem() !== undefined)
      throw new HttpError(
        503,
        'This arena has no sandbox to run players in, so it takes no uploads. Tell its administrator.',
      );
    await throttle('uploads', String(user?.id ?? request.ip), request);
  }

  async function countGuess(request: FastifyRequest, input: unknown): Promise<void> {
    const { login = users.get(request)?.login } = Object(input) as { login?: unknown };
    // Whoever follows a personal link types no login, and guesses at no account.
    if (typeof login !== 'string' || plainLogin(login) === '') return;
    const account = hashToken(plainLogin(login));
    await throttle('accountAtAddress', `${account} ${request.ip}`, request);
    await throttle('account', account, request);
  }

  function changeSession(reply: FastifyReply, userId: number | null): void {
    const { token } = credentials(reply.request);
    if (token !== undefined) endSession(arena, token);
    const name = sessionCookie(arena);
    const settings = { path: '/', httpOnly: true, sameSite: 'lax', secure: arena.origin.startsWith('https:') } as const;
    const next = userId === null ? undefined : startSession(arena, userId, 'browser');
    if (next === undefined) reply.clearCookie(name, settings);
    else reply.setCookie(name, next, { ...settings, maxAge: SESSION_DAYS.browser * 86_400 });
    users.set(reply.request, next === undefined ? undefined : sessionUser(arena, next, 'browser'));
  }

  async function answer(route: Route, request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const routeRequest = await requestOf(route, request);
    if (route.limit === 'sign-in') await countGuess(request, routeRequest.input);
    // A body can be sent slowly, and its sender may have left the team meanwhile.
    if (route.method === 'POST' && !route.allows(routeRequest))
      throw new HttpError(403, 'This is no longer open to you.');
    const result = await once(request.url, routeRequest, async () => route.handle(routeRequest));
    if (result.proof !== undefined) giveProof(arena, reply, result.proof);
    if (result.session !== undefined) changeSession(reply, result.session);
    return send(reply, result, users.get(request));
  }

  async function connect(route: Route, request: FastifyRequest, socket: WebSocket): Promise<void> {
    try {
      await route.connect?.(await requestOf(route, request), asJsonSocket(socket));
    } catch (err) {
      request.log.error({ err, route: route.path }, 'connection failed');
      socket.terminate();
    }
  }

  app.addHook('onRequest', async (request, reply) => {
    reply.headers(HEADERS);
    if (arena.origin.startsWith('https:')) reply.header('strict-transport-security', 'max-age=31536000');
    const { token, kind } = credentials(request);
    if (token !== undefined) users.set(request, sessionUser(arena, token, kind));
  });
  app.addHook('onResponse', async (request, reply) => {
    const { method, routeOptions, ip } = request;
    const ids = Object.fromEntries(Object.entries(request.params ?? {}).filter(([, text]) => /^\d{1,15}$/.test(text)));
    const outcome = { status: reply.statusCode, ms: Math.round(reply.elapsedTime) };
    request.log.info({ method, route: routeOptions.url, ids, user: users.get(request)?.id, ip, ...outcome }, 'request');
  });
  app.setNotFoundHandler((request, reply) => send(reply, errorPage(notFound()), users.get(request)));
  app.setErrorHandler((error, request, reply) => {
    let httpError = asHttpError(error);
    if (!httpError) {
      request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
      httpError = new HttpError(
        500,
        `The arena failed, through no fault of yours. Its administrator can find the cause in the log under ${request.id}.`,
      );
    }
    if (httpError.retrySeconds !== undefined) reply.header('retry-after', httpError.retrySeconds);
    if (httpError.status === 401 && !wantsJson(request) && !request.ws) {
      const next = request.method === 'GET' ? `?next=${encodeURIComponent(request.url)}` : '';
      return reply.redirect(`/sign-in${next}`, 303);
    }
    return send(reply, errorPage(httpError), users.get(request));
  });

  for (const route of routes)
    app.route({
      method: route.method,
      url: route.path,
      bodyLimit: route.files ? undefined : maxBytesOf(route),
      onRequest: (request, reply) => admit(route, request, reply),
      handler: (request, reply) => answer(route, request, reply),
      wsHandler: route.connect && ((socket, request) => connect(route, request, socket)),
    });
}
