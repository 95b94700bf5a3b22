// An administrator sets a campus's sign-in up.
import { InputError } from '@ludus/core';
import { Card } from '@ludus/viewer';
import type { VNode } from 'preact';
import * as z from 'zod';
import { admin } from '../access.js';
import type { Arena } from '../arena.js';
import { Checkbox, Field, Form } from '../components/form.js';
import { tickInput } from '../people/inputs.js';
import { institutionById } from '../people/records.js';
import { route, type Route } from '../route.js';
import { campusesOf, type Campus } from './campuses.js';
import { checkIssuer, discover, returnAddress } from './provider.js';
import { SIGN_IN_ROUTES } from './sign-in.js';

const campusAt = (arena: Arena, institution: number): Campus | undefined =>
  campusesOf(arena).find(({ institution_id: id }) => id === institution);

const domainsInput = z
  .string()
  .max(1000)
  .default('')
  .transform((text) =>
    text
      .toLowerCase()
      .split(/[\s,;@]+/)
      .filter(Boolean),
  )
  .pipe(z.array(z.string().regex(/^[\w-]+(\.[\w-]+)+$/, 'A domain is what follows the @, such as example.edu.')));

export const CAMPUS_ROUTES: readonly Route[] = [
  ...SIGN_IN_ROUTES,
  route({
    method: 'POST',
    path: '/admin/institutions/:institution/campus',
    summary: "Set up an institution's OpenID Connect sign-in. Without a secret, it keeps the one that it has",
    allows: admin,
    input: z.object({
      issuer: z.string().trim().max(1000),
      client: z.string().trim().min(1).max(1000),
      secret: z.string().trim().max(1000).default(''),
      domains: domainsInput,
    }),
    async handle({ arena, id: idOf, input }) {
      const { id } = institutionById(arena, idOf('institution'));
      const old = campusAt(arena, id);
      const secret = input.secret || old?.client_secret;
      if (secret === undefined) throw new InputError('Give the client secret too.');
      checkIssuer(input.issuer, input.domains);
      const { issuer } = (
        await discover(arena, { issuer: input.issuer, client_id: input.client, client_secret: secret })
      ).serverMetadata();
      // Another issuer may give the same subjects to other people.
      if (old && old.issuer !== issuer) throw new InputError('To change the issuer, remove this sign-in first.');
      arena.db.run(
        `INSERT INTO campuses (institution_id, issuer, client_id, client_secret, domains) VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET (client_id, client_secret, domains) = (excluded.client_id, excluded.client_secret, excluded.domains)`,
        ...[id, issuer, input.client, secret, JSON.stringify(input.domains)],
      );
      return { redirect: `/admin/institutions/${id}`, json: { id: campusAt(arena, id)?.id } };
    },
  }),
  route({
    method: 'POST',
    path: '/admin/institutions/:institution/campus/remove',
    summary: "Remove an institution's sign-in",
    allows: admin,
    input: z.object({ sure: tickInput }),
    handle({ arena, id, input }) {
      if (!input.sure) throw new InputError('Those who have no password will need a new link. Tick the box to agree.');
      arena.db.run('DELETE FROM campuses WHERE institution_id = ?', id('institution'));
      return { redirect: `/admin/institutions/${id('institution')}` };
    },
  }),
];

export function CampusCard({ arena, institution }: { readonly arena: Arena; readonly institution: number }): VNode {
  const campus = campusAt(arena, institution);
  const here = `/admin/institutions/${institution}/campus`;
  return (
    <Card title="Campus sign-in">
      <p>
        {campus ? 'It is on.' : "Ask your campus's IT service for an OpenID Connect client."} Its redirect address is{' '}
        <code>{returnAddress(arena)}</code>, and it needs the scopes <code>openid email profile</code>.
      </p>
      <Form action={here} submit="Save the sign-in">
        <Field
          label="Issuer"
          name="issuer"
          type="url"
          value={campus?.issuer}
          hint="Such as https://login.microsoftonline.com/TENANT-ID/v2.0"
        />
        <Field label="Client id" name="client" value={campus?.client_id} autocomplete="off" />
        <Field
          label="Client secret"
          name="secret"
          type="password"
          optional={campus !== undefined}
          autocomplete="off"
          hint={campus && 'Leave it empty to keep the one that is saved.'}
        />
        <Field
          label="Email domains"
          name="domains"
          optional
          value={campus && (JSON.parse(campus.domains) as string[]).join(', ')}
          hint="A verified address at one of these finds the account that a roster made for it."
        />
      </Form>
      {campus && (
        <details>
          <summary>Remove it</summary>
          <Form action={`${here}/remove`} submit="Remove the sign-in" look="danger">
            <Checkbox label="Those who have no password will need a new link" name="sure" />
          </Form>
        </details>
      )}
    </Card>
  );
}
