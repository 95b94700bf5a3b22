// What an LMS says in a launch, once that is known to come from it, for this arena, just now.
import { createRemoteJWKSet, errors, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { Arena } from '../arena.js';
import type { Person } from '../people/identities.js';
import { HttpError } from '../platform/http-error.js';
import { OUTSIDE_MS } from '../platform/outside.js';
import { claim, GRADES_CLAIM, LINKING, roleOf, ROSTER_CLAIM, type LmsRole } from './names.js';
import type { Platform } from './platforms.js';

export interface Launch extends Person {
  readonly platform: number;
  readonly deployment: string;
  readonly subject: string;
  readonly role?: LmsRole;
  /** Their number at the institution. */
  readonly number?: string;
  readonly section?: string;
  readonly context: { readonly id: string; readonly title: string };
  readonly isMoodle: boolean;
  readonly stage?: number;
  readonly membersUrl?: string;
  readonly grades?: { readonly lineitems?: string; readonly lineitem?: string; readonly scope: readonly string[] };
  /** For a request to choose stages to link. */
  readonly linking?: { readonly returnUrl: string; readonly data?: string; readonly takesSeveral: boolean };
}

const CLOCKS_DIFFER = '1 minute';
const keySets = new LRUCache<string, ReturnType<typeof createRemoteJWKSet>>({
  max: 100,
  memoMethod: (url) => createRemoteJWKSet(new URL(url), { timeoutDuration: OUTSIDE_MS, cooldownDuration: 1000 }),
});

const id = z.string().min(1).max(255);
/** What an LMS may withhold, or send as null. */
export const loose = z.string().max(2000).optional().catch(undefined);
const CLAIMS = z.object({
  sub: id,
  name: loose,
  email: loose,
  [claim('version')]: z.literal('1.3.0'),
  [claim('message_type')]: z.enum(['LtiResourceLinkRequest', 'LtiDeepLinkingRequest']),
});
const PARTS = {
  deployment: id,
  roles: z.array(z.string()),
  context: z.object({ id, title: loose, label: loose }),
  lis: z.object({ person_sourcedid: loose }).optional().catch(undefined),
  custom: z
    .object({ stage: z.coerce.number().int().optional().catch(undefined), sections: loose })
    .optional()
    .catch(undefined),
  product: z.object({ product_family_code: loose }).optional().catch(undefined),
  roster: z.object({ context_memberships_url: z.string() }).optional().catch(undefined),
  grades: z
    .object({ lineitems: loose, lineitem: loose, scope: z.array(z.string()).default([]) })
    .optional()
    .catch(undefined),
  linking: z.object({
    deep_link_return_url: z.string(),
    data: z.string().nullish(),
    accept_multiple: z.boolean().catch(false),
  }),
};

export function refusal(cause: string): HttpError {
  return new HttpError(403, `This launch was refused: ${cause}. Go back to your LMS, and open the link again.`);
}

export async function readLaunch(arena: Arena, platform: Platform, token: string, nonce: string): Promise<Launch> {
  const { payload } = await jwtVerify(token, keySets.memo(platform.keys_url), {
    ...{ algorithms: ['RS256'], issuer: platform.issuer, audience: platform.client_id },
    ...{ requiredClaims: ['exp', 'iat'], maxTokenAge: '15 minutes', clockTolerance: CLOCKS_DIFFER },
  }).catch((error: unknown) => {
    if (
      error instanceof errors.JOSEError &&
      error.code !== 'ERR_JOSE_GENERIC' &&
      !(error instanceof errors.JWKSTimeout)
    )
      throw refusal(error.message);
    throw new HttpError(
      503,
      `The keys of ${platform.name} cannot be fetched just now, so this launch cannot be checked. Try again in a minute.`,
    );
  });
  const needsParty = payload.azp !== undefined || [payload.aud].flat().length > 1;
  if (needsParty && payload.azp !== platform.client_id) throw refusal('it is meant for another client');
  if (payload.nonce !== nonce) throw refusal('it is not the answer to this sign-in');

  const read = <T>(schema: z.ZodType<T>, name?: string): T => {
    const { success, data, error } = schema.safeParse(name === undefined ? payload : payload[name]);
    if (success) return data;
    throw refusal(`its claim ${(name ?? String(error.issues[0]?.path[0])).replace(/.*\//, '')} is missing or wrong`);
  };
  const { sub: subject, name, email } = read(CLAIMS) as { sub: string } & Person;
  const isLinking = payload[claim('message_type')] === 'LtiDeepLinkingRequest';
  if (!isLinking) read(z.object({ id }), claim('resource_link'));
  const target = read(z.string().optional(), claim('target_link_uri'));
  if (target === undefined ? !isLinking : !`${target}/`.startsWith(`${arena.origin}/`))
    throw refusal('it is for another site');
  const deployment = read(PARTS.deployment, claim('deployment_id'));
  refuseOtherDeployment(arena, platform, deployment);

  const [context, custom] = [read(PARTS.context, claim('context')), read(PARTS.custom, claim('custom'))];
  const linking = isLinking ? read(PARTS.linking, `${LINKING}deep_linking_settings`) : undefined;
  return {
    ...{
      platform: platform.id,
      deployment,
      subject,
      name,
      email,
      stage: custom?.stage,
      section: sectionIn(custom?.sections),
    },
    role: roleOf(read(PARTS.roles, claim('roles'))),
    number: read(PARTS.lis, claim('lis'))?.person_sourcedid || undefined,
    context: { id: context.id, title: context.title ?? context.label ?? 'A course' },
    isMoodle: read(PARTS.product, claim('tool_platform'))?.product_family_code === 'moodle',
    membersUrl: read(PARTS.roster, ROSTER_CLAIM)?.context_memberships_url,
    grades: read(PARTS.grades, GRADES_CLAIM),
    linking: linking && {
      returnUrl: linking.deep_link_return_url,
      data: linking.data ?? undefined,
      takesSeveral: linking.accept_multiple,
    },
  };
}

/** One that is new is noted, for an administrator to allow. */
function refuseOtherDeployment({ db }: Arena, platform: Platform, deployment: string): void {
  if (db.get('SELECT 1 FROM deployments WHERE platform_id = ? AND deployment = ? AND allowed', platform.id, deployment))
    return;
  db.run('INSERT OR IGNORE INTO deployments VALUES (?, ?, 0)', platform.id, deployment);
  throw new HttpError(
    403,
    `The arena's administrator has not allowed the deployment ${deployment} of ${platform.name}. Ask them to: their home page shows it now.`,
  );
}

/** Canvas fills this in as a list in JSON. An LMS that does not know the variable sends its name. */
function sectionIn(sections = ''): string | undefined {
  try {
    return z.array(z.string()).parse(JSON.parse(sections)).join(', ').replace(/\s+/g, ' ') || undefined;
  } catch {
    return undefined;
  }
}
