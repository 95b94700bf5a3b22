// A strict stand-in for Canvas or Moodle as an LTI 1.3 platform. A correct tool leaves `complaints` empty.
import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { addCourse } from './courses.mjs';
import { createItem, listItems, listResults, postScore, readItem, updateItem } from './grades.mjs';
import { demand, json, Refusal } from './http.mjs';
import { keySet, makeKey } from './keys.mjs';
import { acceptDeepLinks, authorize, launchPage } from './launches.mjs';
import { addTool, describePlatform, register, registrationUrl, showRegistration } from './registration.mjs';
import { listMembers } from './roster.mjs';
import { issueToken } from './tokens.mjs';

const endpoints = {
  canvas: { auth: '/api/lti/authorize_redirect', token: '/login/oauth2/token', keys: '/api/lti/security/jwks' },
  moodle: { auth: '/mod/lti/auth.php', token: '/mod/lti/token.php', keys: '/mod/lti/certs.php' },
};

function routesOf({ auth, token, keys }) {
  const course = '/(?:api/lti/courses|mod/lti/services.php)/([^/]+)';
  const item = `${course}/(?:line_items/\\d+|lineitems/\\d+/lineitem)`;
  return [
    [keys, { GET: keySet }],
    [auth, { GET: authorize, POST: authorize }],
    [token, { POST: issueToken }],
    ['/launches/([^/]+)', { GET: launchPage }],
    ['/deep-links/([^/]+)', { POST: acceptDeepLinks }],
    ['/register', { GET: showRegistration }],
    ['/openid-configuration', { GET: describePlatform }],
    ['/registrations', { POST: register }],
    ['/favicon.ico', { GET: () => ({ status: 204 }) }],
    [`${course}/(?:names_and_roles|memberships)`, { GET: listMembers }],
    [`${course}/line_?items`, { GET: listItems, POST: createItem }],
    [item, { GET: readItem, PUT: updateItem }],
    [`${item}/scores`, { POST: postScore }],
    [`${item}/results`, { GET: listResults }],
  ].map(([path, handlers]) => ({ pattern: new RegExp(`^${path}$`), handlers }));
}

/** Status 0 stands for a dropped connection. */
async function answer(site, incoming) {
  const { method, headers } = incoming;
  const { pathname: path, searchParams } = new URL(site.url + incoming.url);
  const body = await text(incoming).catch(() => undefined);
  if (body === undefined) return { status: 0 };
  try {
    demand(!/\?.*\/scores$/.test(incoming.url), '/scores goes before the query');
    const route = site.routes.find(({ pattern }) => pattern.test(path));
    demand(route, 'there is no such path', 404);
    demand(route.handlers[method], 'the method is not allowed', 405);
    const request = { method, path, headers, query: Object.fromEntries(searchParams), body };
    return await route.handlers[method](site, request, route.pattern.exec(path)[1]);
  } catch (error) {
    const refusal = error instanceof Refusal ? error : new Refusal(500, error.stack, { complaint: true });
    if (refusal.complaint) site.complaints.push(`${method} ${path}: ${refusal.message}`);
    else site.refusals.push({ status: refusal.status, path });
    const reply = json({ error: refusal.message });
    return { status: refusal.status, headers: { ...reply.headers, ...refusal.headers }, body: reply.body };
  }
}

/** All that the LMS knows; every handler takes it first. */
function createSite(kind, url, pageSize) {
  const canvas = kind === 'canvas';
  const { auth, token, keys } = endpoints[kind];
  return {
    kind,
    canvas,
    url,
    pageSize,
    issuer: canvas ? 'https://canvas.example.test' : url,
    clientId: canvas ? String(randomInt(1e13, 1e14)) : randomUUID(),
    deploymentId: canvas ? `1:${randomUUID()}` : '7',
    authUrl: url + auth,
    tokenUrl: url + token,
    keysUrl: url + keys,
    routes: routesOf(endpoints[kind]),
    key: makeKey(),
    serial: 0,
    down: false,
    throttled: 0,
    scoring: false,
    seen: new Set(),
    courses: new Map(),
    grades: new Map(),
    launches: new Map(),
    visits: new Map(),
    registrations: new Map(),
    tokens: new Map(),
    complaints: [],
    refusals: [],
  };
}

/**
 * Its URLs say `localhost`, which to a browser is another site than a tool at 127.0.0.1.
 * @param {{ kind: 'canvas' | 'moodle', pageSize?: number, port?: number, url?: string }} options `url` is that of a proxy in front.
 */
export async function startLms({ kind, pageSize = 50, port = 0, url: behind }) {
  if (!endpoints[kind]) throw new Error(`${kind} is not a kind of LMS. Use canvas or moodle.`);
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const site = createSite(kind, behind ?? `http://localhost:${server.address().port}`, pageSize);
  server.on('request', async (incoming, outgoing) => {
    const { status = 200, headers, body } = await answer(site, incoming);
    if (status === 0) incoming.socket.destroy();
    else outgoing.writeHead(status, headers).end(body);
  });
  const { url, issuer, clientId, deploymentId, authUrl, tokenUrl, keysUrl, complaints, refusals } = site;
  return {
    url,
    issuer,
    deploymentId,
    details: { issuer, clientId, deploymentId, authUrl, tokenUrl, keysUrl },
    complaints,
    refusals,
    addTool: (tool) => addTool(site, tool),
    registrationUrl: (invitationUrl) => registrationUrl(site, invitationUrl),
    addCourse: (fields) => addCourse(site, fields),
    returnDeepLink: (returnUrl, jwt) => fetch(returnUrl, { method: 'POST', body: new URLSearchParams({ JWT: jwt }) }),
    /** @returns {boolean | 'reset'} */
    get down() {
      return site.down;
    },
    set down(value) {
      site.down = value;
    },
    throttle(calls) {
      site.throttled = calls;
    },
    expireTokens() {
      for (const token of site.tokens.values()) token.expiresAt = 0;
    },
    rotateKey() {
      site.key = makeKey();
    },
    close() {
      const closed = new Promise((resolve) => server.close(() => resolve()));
      server.closeAllConnections();
      return closed;
    },
  };
}
