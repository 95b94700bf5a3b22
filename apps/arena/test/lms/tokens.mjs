// Access tokens, and the checks that every service call passes first.
import { randomUUID } from 'node:crypto';
import { bearerOf, demand, demandFresh, demandValues, json, readForm, refuseIf } from './http.mjs';
import { verifyFromTool } from './keys.mjs';

const lifetimeSeconds = 3600;

function checkServerCall(site, request) {
  refuseIf(site.down, 'the LMS is down', site.down === 'reset' ? 0 : 503);
  demand(!site.canvas || request.headers['user-agent'], 'User-Agent is missing', 403);
}

export async function issueToken(site, request) {
  checkServerCall(site, request);
  const form = readForm(request);
  demandValues(form, {
    grant_type: 'client_credentials',
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
  });
  const audiences = [site.tokenUrl, site.tool?.authorizationServer].filter(Boolean);
  const assertion = await verifyFromTool(site, form.client_assertion, audiences);
  demandValues(assertion, { sub: site.clientId });
  demandFresh(site, 'jti', assertion.jti);
  const asked = (form.scope ?? '').split(' ');
  const granted = asked.filter((scope) => site.tool.scopes.includes(scope));
  // Moodle silently grants what it can.
  demand(site.canvas ? granted.length === asked.length : granted.length > 0, `invalid scope "${form.scope}"`);
  const token = randomUUID();
  site.tokens.set(token, { scopes: granted, expiresAt: Date.now() + lifetimeSeconds * 1000 });
  return json({ access_token: token, token_type: 'Bearer', expires_in: lifetimeSeconds, scope: granted.join(' ') });
}

/** Admits a service call whose token has any one of these scopes, and gives the course it is about. */
export function admit(site, request, courseId, ...scopes) {
  checkServerCall(site, request);
  if (site.throttled > 0) {
    site.throttled--;
    refuseIf(true, 'too many requests', 429, { 'retry-after': '1' });
  }
  const token = site.tokens.get(bearerOf(request));
  demand(token, 'the Bearer token is missing or unknown', 401);
  refuseIf(token.expiresAt <= Date.now(), 'the token has expired', 401);
  demand(
    scopes.some((scope) => token.scopes.includes(scope)),
    `the token lacks ${scopes.join(' or ')}`,
    401,
  );
  const course = site.courses.get(courseId);
  demand(course, 'there is no such course', 404);
  return course;
}
