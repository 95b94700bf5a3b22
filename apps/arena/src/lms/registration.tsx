// Registering the arena with an LMS: by Dynamic Registration, on an administrator's invitation, or by hand.
import { InputError } from '@ludus/core';
import * as z from 'zod';
import { admin, anyone } from '../access.js';
import type { Arena } from '../arena.js';
import { Form, Hidden } from '../components/form.js';
import { Heading } from '../components/heading.js';
import { nameInput, tickInput } from '../people/inputs.js';
import { linkPage } from '../people/link-page.js';
import { LINK_DAYS } from '../people/links.js';
import { found, institutionById } from '../people/records.js';
import { HttpError } from '../platform/http-error.js';
import { outsideUrl } from '../platform/outside.js';
import { Tickets } from '../platform/tickets.js';
import { route, type Requester } from '../route.js';
import { loose } from './launch-token.js';
import { SCOPES, TOOL_CONFIGURATION } from './names.js';
import { platformById, toolAddresses, type Platform } from './platforms.js';
import { call, LmsFailure } from './services.js';

/** Whoever holds one chooses an address that the arena fetches, and who may sign in. */
const INVITATIONS = new Tickets<{ institution: number }>('lti-invitation', LINK_DAYS * 24 * 60);
const CLOSE = `(window.opener || window.parent).postMessage({ subject: 'org.imsglobal.lti.close' }, '*')`;

const field = z.string().trim().min(1).max(2000);
const offer = z.object({
  openid_configuration: field.optional(),
  registration_token: z
    .string()
    .regex(/^[!-~]{0,10000}$/)
    .default(''),
});
const CONFIGURATION = z.object({
  ...{
    issuer: field,
    authorization_endpoint: field,
    token_endpoint: field,
    jwks_uri: field,
    registration_endpoint: field,
  },
  authorization_server: loose,
});
const REGISTERED = z.looseObject({ client_id: field });

export const REGISTRATION_ROUTES = [
  route({
    method: 'POST',
    path: '/admin/institutions/:institution/lms/invitations',
    summary: "Make the address with which an LMS's administrator registers the arena",
    allows: admin,
    handle({ arena, id: idOf }) {
      const { id, name } = institutionById(arena, idOf('institution'));
      const link = `${arena.origin}/lti/register/${INVITATIONS.issue(arena, { institution: id })}`;
      const use =
        "Give it to your LMS's administrator alone. They paste it where the LMS asks for a tool's Dynamic Registration URL. It works once.";
      return linkPage('Connect an LMS', use, link, { href: `/admin/institutions/${id}`, label: name });
    },
  }),
  route({
    method: 'GET',
    path: '/lti/register/:invitation',
    summary: 'Where an LMS begins a Dynamic Registration',
    allows: anyone,
    framed: true,
    input: offer,
    handle(request) {
      const { arena, input } = request;
      const { name } = institutionById(arena, invitedTo(request));
      if (input.openid_configuration === undefined)
        throw new InputError(
          "This address is not for a browser. Paste it where your LMS asks for a tool's Dynamic Registration URL.",
        );
      const body = (
        <div class="narrow">
          <Heading title="Add Ludus">
            The people of {outsideUrl(arena, input.openid_configuration).host} will be able to sign in to Ludus, as
            those of {name}. It asks for names, emails and rosters, and sends grades.
          </Heading>
          <Form action={`/lti/register/${request.params.invitation}`} submit="Register">
            <Hidden name="openid_configuration" value={input.openid_configuration} />
            <Hidden name="registration_token" value={input.registration_token} />
          </Form>
        </div>
      );
      return { title: 'Add Ludus', body };
    },
  }),
  route({
    method: 'POST',
    path: '/lti/register/:invitation',
    summary: 'Register with the LMS',
    allows: anyone,
    framed: true,
    input: offer.required({ openid_configuration: true }),
    async handle(request) {
      const { arena, input, params } = request;
      const institution = invitedTo(request);
      const { deployment, ...details } = await register(
        arena,
        input.openid_configuration,
        input.registration_token,
      ).catch((error: unknown) => {
        throw error instanceof LmsFailure
          ? new HttpError(502, `The registration failed, and can be tried again. ${error.message}`)
          : error;
      });
      const id = arena.db.transaction(() => {
        invitedTo(request);
        INVITATIONS.spend(arena, params.invitation ?? '');
        return addPlatform(arena, { ...details, institution_id: institution }, deployment);
      });
      const next =
        deployment === undefined
          ? "After the first launch, the arena's administrator has to allow its deployment."
          : 'Instructors can now add it to their courses.';
      return {
        title: 'Ludus is registered',
        body: <Heading title="Ludus is registered">{next}</Heading>,
        handOver: CLOSE,
        json: { id },
      };
    },
  }),
  route({
    method: 'POST',
    path: '/admin/institutions/:institution/lms',
    summary: 'Register an LMS by hand',
    allows: admin,
    input: z.object({
      name: nameInput,
      issuer: field,
      client: field,
      deployment: field,
      auth: field,
      token: field,
      keys: field,
      audience: z.string().trim().max(2000).default(''),
    }),
    handle({ arena, id: idOf, input: { name, issuer, client, deployment, auth, token, keys, audience } }) {
      const { id: institution } = institutionById(arena, idOf('institution'));
      const details = {
        name,
        issuer,
        client_id: client,
        auth_url: auth,
        token_url: token,
        keys_url: keys,
        audience: audience || null,
      };
      const id = arena.db.transaction(() =>
        addPlatform(arena, { ...details, institution_id: institution }, deployment),
      );
      return { redirect: `/admin/institutions/${institution}`, json: { id } };
    },
  }),
  route({
    method: 'POST',
    path: '/admin/lms/:platform/deployments',
    summary: "Allow launches from one of an LMS's deployments, or stop them",
    allows: admin,
    input: z.object({ deployment: field, allowed: tickInput }),
    handle({ arena, id: idOf, input: { deployment, allowed } }) {
      const { id, institution_id: institution } = found(platformById(arena, idOf('platform')), 'LMS');
      if (allowed) arena.db.run('INSERT OR REPLACE INTO deployments VALUES (?, ?, 1)', id, deployment);
      else arena.db.run('DELETE FROM deployments WHERE platform_id = ? AND deployment = ?', id, deployment);
      return { redirect: `/admin/institutions/${institution}` };
    },
  }),
  route({
    method: 'POST',
    path: '/admin/lms/:platform/remove',
    summary: 'Remove an LMS. Courses and grades stay',
    allows: admin,
    input: z.object({ sure: tickInput }),
    handle({ arena, id: idOf, input }) {
      const { id, institution_id: institution } = found(platformById(arena, idOf('platform')), 'LMS');
      if (!input.sure) throw new InputError('Its people will no longer reach their accounts. Tick the box to agree.');
      arena.db.run('DELETE FROM platforms WHERE id = ?', id);
      return { redirect: `/admin/institutions/${institution}` };
    },
  }),
];

function invitedTo({ arena, params }: Requester): number {
  const invitation = INVITATIONS.read(arena, params.invitation ?? '');
  if (!invitation)
    throw new HttpError(404, "This address has been used, or has run out. Ask the arena's administrator for another.");
  return invitation.institution;
}

function addPlatform(arena: Arena, platform: Omit<Platform, 'id'>, deployment: string | undefined): number {
  const { db } = arena;
  const { institution_id, name, issuer, client_id, auth_url, token_url, keys_url, audience } = platform;
  for (const address of [auth_url, token_url, keys_url]) outsideUrl(arena, address);
  if (db.get('SELECT 1 FROM platforms WHERE issuer = ? AND client_id = ?', issuer, client_id))
    throw new InputError('An LMS with that issuer and client id is registered already.');
  const { id } = db.run(
    'INSERT INTO platforms (institution_id, name, issuer, client_id, auth_url, token_url, keys_url, audience) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    ...[institution_id, name, issuer, client_id, auth_url, token_url, keys_url, audience],
  );
  if (deployment !== undefined) db.run('INSERT INTO deployments VALUES (?, ?, 1)', id, deployment);
  return id;
}

async function register(
  arena: Arena,
  address: string,
  token: string,
): Promise<Omit<Platform, 'id' | 'institution_id'> & { deployment?: string }> {
  const headers = { accept: 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const lms = (await call(arena, address, { headers })).read(CONFIGURATION);
  const body = JSON.stringify(description(arena));
  const reply = await call(arena, lms.registration_endpoint, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body,
  });
  const registered = reply.read(REGISTERED);
  return {
    ...{
      name: new URL(address).host,
      issuer: lms.issuer,
      client_id: registered.client_id,
      audience: lms.authorization_server ?? null,
    },
    ...{ auth_url: lms.authorization_endpoint, token_url: lms.token_endpoint, keys_url: lms.jwks_uri },
    deployment:
      z.object({ deployment_id: loose }).safeParse(registered[TOOL_CONFIGURATION]).data?.deployment_id ??
      loose.parse(registered.deployment_id),
  };
}

function description(arena: Arena): object {
  const { login, launch, choose, keys } = toolAddresses(arena);
  return {
    ...{ application_type: 'web', grant_types: ['implicit', 'client_credentials'], response_types: ['id_token'] },
    ...{ token_endpoint_auth_method: 'private_key_jwt', client_name: 'Ludus', scope: Object.values(SCOPES).join(' ') },
    ...{ initiate_login_uri: login, redirect_uris: [launch], jwks_uri: keys },
    [TOOL_CONFIGURATION]: {
      ...{ domain: new URL(arena.origin).host, target_link_uri: launch, claims: ['iss', 'sub', 'name', 'email'] },
      custom_parameters: { sections: '$com.instructure.User.sectionNames' },
      'https://canvas.instructure.com/lti/privacy_level': 'public',
      messages: [
        { type: 'LtiResourceLinkRequest', target_link_uri: launch, label: 'Ludus', placements: ['course_navigation'] },
        {
          type: 'LtiDeepLinkingRequest',
          target_link_uri: choose,
          label: 'Ludus',
          placements: ['assignment_selection', 'link_selection'],
        },
      ],
    },
  };
}
