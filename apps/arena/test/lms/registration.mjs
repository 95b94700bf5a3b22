// Registering the tool, by hand or dynamically. The LMS holds one tool: a later registration replaces it.
import { randomUUID } from 'node:crypto';
import { bearerOf, demand, demandValues, isObject, isText, isUrl, json, readJson, refuseIf } from './http.mjs';
import { canvasName, scopes, spec } from './names.mjs';
import { registrationPage } from './pages.mjs';

const toolConfiguration = spec('lti-tool-configuration');
const messageTypes = ['LtiResourceLinkRequest', 'LtiDeepLinkingRequest'];
const authorizationServer = (site) => (site.canvas ? new URL(site.issuer).host : undefined);
const includesAll = (list, ...wanted) => Array.isArray(list) && wanted.every((each) => list.includes(each));

export function addTool(site, tool) {
  site.tool = { scopes: Object.values(scopes), seesNames: true, seesEmail: true, ...tool };
}

export function registrationUrl(site, invitationUrl) {
  const token = randomUUID();
  site.registrations.set(token, { spent: false });
  const url = new URL(invitationUrl);
  url.searchParams.set('openid_configuration', `${site.url}/openid-configuration`);
  url.searchParams.set('registration_token', token);
  return url.href;
}

export function showRegistration(site, { query }) {
  demand(isUrl(query.url), "url must be the tool's invitation");
  return registrationPage(registrationUrl(site, query.url));
}

function openRegistration(site, request) {
  demand(!site.canvas || request.headers['user-agent'], 'User-Agent is missing', 403);
  const registration = site.registrations.get(bearerOf(request));
  demand(registration, 'the registration token is missing or unknown', 401);
  refuseIf(registration.spent, 'the registration token is spent', 401);
  return registration;
}

export function describePlatform(site, request) {
  openRegistration(site, request);
  return json({
    issuer: site.issuer,
    authorization_endpoint: site.authUrl,
    token_endpoint: site.tokenUrl,
    jwks_uri: site.keysUrl,
    registration_endpoint: `${site.url}/registrations`,
    authorization_server: authorizationServer(site),
    token_endpoint_auth_methods_supported: ['private_key_jwt'],
    token_endpoint_auth_signing_alg_values_supported: ['RS256'],
    id_token_signing_alg_values_supported: ['RS256'],
    response_types_supported: ['id_token'],
    scopes_supported: ['openid', ...Object.values(scopes)],
    claims_supported: ['iss', 'sub', 'name', 'email'],
    [spec('lti-platform-configuration')]: {
      product_family_code: site.kind,
      messages_supported: messageTypes.map((type) => ({ type })),
    },
  });
}

function checkClient(client) {
  demandValues(client, { application_type: 'web', token_endpoint_auth_method: 'private_key_jwt' });
  demand(includesAll(client.grant_types, 'implicit', 'client_credentials'), 'grant_types lacks one of its two values');
  demand(includesAll(client.response_types, 'id_token'), 'response_types lacks id_token');
  demand(isText(client.client_name), 'client_name is missing');
  for (const name of ['initiate_login_uri', 'jwks_uri']) demand(isUrl(client[name]), `${name} must be a URL`);
  const redirects = client.redirect_uris;
  demand(Array.isArray(redirects) && redirects.length > 0 && redirects.every(isUrl), 'redirect_uris must list URLs');
  const known = ['openid', ...Object.values(scopes)];
  demand(isText(client.scope) && includesAll(known, ...client.scope.split(' ')), `invalid scope "${client.scope}"`);
  demand(isObject(client[toolConfiguration]), `${toolConfiguration} is missing`);
  const { domain, target_link_uri: target, claims, messages } = client[toolConfiguration];
  demand(isUrl(target), 'target_link_uri must be a URL');
  demand([new URL(target).host, new URL(target).hostname].includes(domain), "domain must be target_link_uri's host");
  demand(Array.isArray(claims) && claims.every(isText), 'claims must list names');
  demand(Array.isArray(messages), 'messages must be an array');
  for (const message of messages) {
    demand(messageTypes.includes(message?.type), `${message?.type} is not a message type`);
    demand(isUrl(message.target_link_uri ?? target), "a message's target_link_uri must be a URL");
  }
}

export function register(site, request) {
  const registration = openRegistration(site, request);
  const client = readJson(request);
  checkClient(client);
  registration.spent = true;
  const settings = client[toolConfiguration];
  const sees = (name) =>
    site.canvas ? settings[canvasName('privacy_level')] === 'public' : settings.claims.includes(name);
  addTool(site, {
    loginUrl: client.initiate_login_uri,
    redirectUris: client.redirect_uris,
    keysUrl: client.jwks_uri,
    targetUrl: settings.target_link_uri,
    deepLinkUrl: settings.messages.find(({ type }) => type === 'LtiDeepLinkingRequest')?.target_link_uri,
    scopes: client.scope.split(' '),
    seesNames: sees('name'),
    seesEmail: sees('email'),
    authorizationServer: authorizationServer(site),
  });
  const deployment = { deployment_id: site.canvas ? undefined : site.deploymentId };
  return json({ ...client, client_id: site.clientId, [toolConfiguration]: { ...settings, ...deployment } });
}
