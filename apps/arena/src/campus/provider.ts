// OpenID Connect, with one campus's provider.
import { InputError } from '@ludus/core';
import * as oidc from 'openid-client';
import * as z from 'zod';
import type { Arena } from '../arena.js';
import { HttpError } from '../platform/http-error.js';
import { OUTSIDE_MS, outsideUrl } from '../platform/outside.js';
import type { Campus } from './campuses.js';

type Client = Pick<Campus, 'issuer' | 'client_id' | 'client_secret'>;

export interface Attempt {
  readonly verifier: string;
  readonly nonce: string;
}

export interface CampusPerson {
  readonly subject: string;
  readonly name?: string;
  readonly email?: string;
  /** The provider vouches for the email, and it is at one of the campus's own domains. */
  readonly isVerified: boolean;
}

const GOOGLE = 'https://accounts.google.com';
const text = z.string().optional().catch(undefined);
const CLAIMS = z.looseObject({ sub: z.string(), name: text, email: text, hd: text });

export const returnAddress = ({ origin }: Arena): string => `${origin}/campus/return`;
export const newAttempt = (): Attempt => ({ verifier: oidc.randomPKCECodeVerifier(), nonce: oidc.randomNonce() });

/** Refuses an issuer that would let in people from anywhere. */
export function checkIssuer(issuer: string, domains: readonly string[]): void {
  if (/^https:\/\/login\.microsoftonline\.\w+\/(common|organizations|consumers)\b/i.test(issuer))
    throw new InputError(
      "That issuer lets in every organisation. Use https://login.microsoftonline.com/TENANT-ID/v2.0, with your tenant's id.",
    );
  if (issuer.startsWith(GOOGLE) && domains.length === 0)
    throw new InputError("Every Google account has that issuer. Give your campus's domain too.");
}

export async function discover(
  arena: Arena,
  { issuer, client_id: id, client_secret: secret }: Client,
): Promise<oidc.Configuration> {
  const url = outsideUrl(arena, issuer);
  // Every provider has to take the secret in a header, and not all take it in the form.
  return oidc
    .discovery(url, id, undefined, oidc.ClientSecretBasic(secret), {
      timeout: OUTSIDE_MS / 1000,
      execute: url.protocol === 'http:' ? [oidc.allowInsecureRequests] : [],
    })
    .catch((error: Error) => {
      throw new HttpError(503, `The campus's sign-in at ${issuer} does not answer as it should: ${error.message}.`);
    });
}

export async function signInAddress(
  arena: Arena,
  campus: Campus,
  state: string,
  { verifier, nonce }: Attempt,
): Promise<string> {
  return oidc.buildAuthorizationUrl(await discover(arena, campus), {
    ...{ redirect_uri: returnAddress(arena), scope: 'openid email profile', state, nonce },
    ...{ code_challenge: await oidc.calculatePKCECodeChallenge(verifier), code_challenge_method: 'S256' },
  }).href;
}

/** `answer` is the query that the browser has come back with. */
export async function personFrom(
  arena: Arena,
  campus: Campus,
  answer: Record<string, string>,
  attempt: Attempt,
): Promise<CampusPerson> {
  const configuration = await discover(arena, campus);
  const refuse = (error: Error & { error?: string }): never => {
    arena.log.info({ campus: campus.id, cause: error.error ?? error.message }, 'A campus sign-in was refused');
    throw new InputError(
      `${campus.name} did not sign you in (${error.error ?? error.message}). Start again from the sign-in page.`,
    );
  };
  const url = new URL(`${returnAddress(arena)}?${new URLSearchParams(answer).toString()}`);
  const checks = { pkceCodeVerifier: attempt.verifier, expectedNonce: attempt.nonce, expectedState: answer.state };
  const tokens = await oidc.authorizationCodeGrant(configuration, url, checks).catch(refuse);
  let claims = CLAIMS.parse(tokens.claims());
  // Some providers give the name and the email only when they are asked.
  if (claims.email === undefined && configuration.serverMetadata().userinfo_endpoint !== undefined)
    claims = CLAIMS.parse({
      ...claims,
      ...(await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub).catch(refuse)),
    });
  return personIn(claims, campus);
}

export function personIn(
  claims: z.infer<typeof CLAIMS>,
  campus: Pick<Campus, 'issuer' | 'domains' | 'name'>,
): CampusPerson {
  const { sub: subject, name, email, hd = '' } = claims;
  const domains = JSON.parse(campus.domains) as string[];
  if (campus.issuer.startsWith(GOOGLE) && !domains.includes(hd.toLowerCase()))
    throw new InputError(`That Google account is not one of ${campus.name}'s. Sign in with your campus account.`);
  // Entra has no email_verified, and vouches for the domain with the second claim.
  const isVouched = claims.email_verified === true || claims.xms_edov === true;
  return {
    subject,
    name,
    email,
    isVerified: isVouched && domains.includes(email?.split('@').at(-1)?.toLowerCase() ?? ''),
  };
}
