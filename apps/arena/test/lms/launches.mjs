// The login, the id_token that answers it, and the return from deep linking.
import { randomUUID } from 'node:crypto';
import { addLineItem, checkLineItem } from './grades.mjs';
import { demand, demandFresh, demandValues, isObject, isUrl, readForm } from './http.mjs';
import { sign, verifyFromTool } from './keys.mjs';
import { claim, lis, scopes, spec } from './names.mjs';
import { formPage, page } from './pages.mjs';
import { disclosed } from './roster.mjs';

/** Gives the launch, whose `login` is the form to post to the tool. */
export function beginLaunch(site, course, person, { link, deepLinking, tamper } = {}) {
  if (!site.tool) throw new Error('Register a tool before launching it.');
  if (!course.members.has(person.sub)) throw new Error(`${person.name} is not in ${course.title}.`);
  const id = randomUUID();
  const login = {
    iss: site.issuer,
    login_hint: person.sub,
    target_link_uri: (deepLinking ? site.tool.deepLinkUrl : link?.url) ?? site.tool.targetUrl,
    // Moodle's hint is JSON, which shows up a tool that does not encode it.
    lti_message_hint: site.canvas ? id : JSON.stringify({ cmid: 1, launchid: id }),
    client_id: site.clientId,
    [site.canvas ? 'deployment_id' : 'lti_deployment_id']: site.deploymentId,
  };
  const launch = { id, course, person, link, deepLinking, tamper, login, data: randomUUID() };
  site.launches.set(login.lti_message_hint, launch);
  return launch;
}

/** Each visit starts a new login, as a click in the LMS does. */
export function launchPage(site, _request, id) {
  const visit = site.visits.get(id);
  demand(visit, 'there is no such launch page', 404);
  const { login } = beginLaunch(site, visit.course, visit.person, visit.options);
  return formPage(site.tool.loginUrl, login, visit.options.framed);
}

export async function authorize(site, request) {
  const asked = request.method === 'POST' ? readForm(request) : request.query;
  const launch = site.launches.get(asked.lti_message_hint);
  demand(launch, 'lti_message_hint is missing or was changed');
  demandValues(asked, {
    scope: 'openid',
    response_type: 'id_token',
    response_mode: 'form_post',
    prompt: 'none',
    client_id: site.clientId,
    login_hint: launch.login.login_hint,
  });
  demand(site.tool.redirectUris.includes(asked.redirect_uri), `redirect_uri ${asked.redirect_uri} is not registered`);
  demand(site.canvas || !launch.answer, 'this login was already honoured');
  demandFresh(site, 'state', asked.state);
  demandFresh(site, 'nonce', asked.nonce);
  const claims = claimsOf(site, launch, asked.nonce);
  const token = await sign(site.key, launch.tamper?.claims?.(claims) ?? claims, launch.tamper?.key);
  launch.answer = { url: asked.redirect_uri, form: { id_token: token, state: asked.state } };
  return formPage(launch.answer.url, launch.answer.form);
}

function claimsOf(site, launch, nonce) {
  const { course, person, link } = launch;
  const now = Math.floor(Date.now() / 1000);
  const { sourcedId, ...details } = disclosed(site, person);
  const elsewhere = person.institutionRoles.map((role) => (isUrl(role) ? role : lis(`institution/person#${role}`)));
  const gradeScopes = site.tool.scopes.filter((scope) => scope.startsWith(spec('lti-ags/')));
  return {
    iss: site.issuer,
    aud: site.clientId,
    ...(site.canvas && { azp: site.clientId }),
    sub: person.sub,
    iat: now,
    exp: now + (site.canvas ? 3600 : 60),
    nonce,
    ...details,
    [claim('version')]: '1.3.0',
    [claim('deployment_id')]: site.deploymentId,
    [claim('target_link_uri')]: launch.login.target_link_uri,
    [claim('context')]: { id: course.id, title: course.title },
    [claim('roles')]: [...elsewhere, ...course.members.get(person.sub).roles],
    [claim('tool_platform')]: { product_family_code: site.kind },
    ...(sourcedId && { [claim('lis')]: { person_sourcedid: sourcedId } }),
    ...(site.tool.scopes.includes(scopes.roster) && {
      [spec('lti-nrps/claim/namesroleservice')]: {
        context_memberships_url: course.membersUrl,
        service_versions: ['2.0'],
      },
    }),
    ...(gradeScopes.length > 0 && {
      [spec('lti-ags/claim/endpoint')]: {
        scope: gradeScopes,
        lineitems: course.lineItemsUrl,
        lineitem: link?.lineItem?.id,
      },
    }),
    ...(launch.deepLinking ? deepLinkingClaims(site, launch) : resourceClaims(launch)),
  };
}

const resourceClaims = ({ course, link }) => ({
  [claim('message_type')]: 'LtiResourceLinkRequest',
  [claim('resource_link')]: { id: link?.id ?? `navigation-${course.id}`, title: link?.title ?? course.title },
  ...(link?.custom && { [claim('custom')]: { ...link.custom } }),
});

const deepLinkingClaims = (site, { id, data }) => ({
  [claim('message_type')]: 'LtiDeepLinkingRequest',
  [spec('lti-dl/claim/deep_linking_settings')]: {
    deep_link_return_url: `${site.url}/deep-links/${id}`,
    accept_types: ['ltiResourceLink'],
    accept_presentation_document_targets: ['iframe', 'window'],
    accept_multiple: true,
    data,
  },
});

export async function acceptDeepLinks(site, request, id) {
  const launch = [...site.launches.values()].find((each) => each.id === id && each.deepLinking);
  demand(launch, 'there is no such deep linking request', 404);
  const claims = await verifyFromTool(site, readForm(request).JWT, site.issuer);
  demandValues(claims, {
    [claim('version')]: '1.3.0',
    [claim('message_type')]: 'LtiDeepLinkingResponse',
    [claim('deployment_id')]: site.deploymentId,
    [spec('lti-dl/claim/data')]: launch.data,
  });
  demandFresh(site, 'the deep linking nonce', claims.nonce);
  const items = claims[spec('lti-dl/claim/content_items')];
  demand(Array.isArray(items) && items.every(isObject), 'content_items must be an array of objects');
  for (const { graded, ...fields } of items.map((item) => checkContentItem(site, item))) {
    const link = { id: randomUUID(), ...fields };
    link.lineItem = graded && addLineItem(site, launch.course, { ...graded, resourceLinkId: link.id });
    launch.course.links.push(link);
  }
  return page(`<p role="status">Linked ${items.length}</p>`);
}

function checkContentItem(site, { type, title, url = site.tool.targetUrl, custom = {}, lineItem }) {
  demandValues({ type }, { type: 'ltiResourceLink' });
  demand(typeof title === 'string', 'a link needs a title');
  demand(isUrl(url) && new URL(url).origin === new URL(site.tool.targetUrl).origin, `${url} is not at the tool`);
  demand(isObject(custom) && Object.values(custom).every((v) => typeof v === 'string'), 'custom must hold strings');
  return { title, url, custom, graded: lineItem && checkLineItem({ label: title, ...lineItem }) };
}
