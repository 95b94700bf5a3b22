// The LMSes that the arena is registered with, their courses, and the key with which it signs for them.
import { createPrivateKey, createPublicKey, generateKeyPairSync, randomUUID, type KeyObject } from 'node:crypto';
import { calculateJwkThumbprint, exportJWK, SignJWT, type JWK, type JWTPayload } from 'jose';
import type { Arena } from '../arena.js';
import { keepValue, valueOf } from '../platform/values.js';

export interface Platform {
  readonly id: number;
  readonly institution_id: number;
  readonly name: string;
  readonly issuer: string;
  readonly client_id: string;
  readonly auth_url: string;
  readonly token_url: string;
  readonly keys_url: string;
  /** Of a request for a token, where that is not its address. */
  readonly audience: string | null;
}

/** A course in an LMS, and the arena's course that it leads to. */
export interface LmsCourse {
  readonly id: number;
  readonly platform_id: number;
  readonly course_id: number;
  readonly title: string;
  readonly members_url: string | null;
  readonly items_url: string | null;
  /** JSON: those that it offers for grades. */
  readonly scopes: string;
}

export const platformById = ({ db }: Arena, id: number): Platform | undefined =>
  db.get('SELECT * FROM platforms WHERE id = ?', id);
export const lmsCoursesOf = ({ db }: Arena, course: number): LmsCourse[] =>
  db.all('SELECT * FROM lms_courses WHERE course_id = ?', course);

export function toolAddresses({ origin }: Arena): Record<'login' | 'launch' | 'choose' | 'keys', string> {
  return {
    login: `${origin}/lti/login`,
    launch: `${origin}/lti/launch`,
    choose: `${origin}/lti/choose`,
    keys: `${origin}/lti/keys`,
  };
}

/** It is made when it is first needed, and is in every backup. */
function privateKey({ db }: Arena): KeyObject {
  const kept = valueOf(db, 'lti-key');
  if (kept !== undefined) return createPrivateKey(kept);
  const { privateKey: key } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  keepValue(db, 'lti-key', key.export({ type: 'pkcs8', format: 'pem' }).toString());
  return key;
}

export async function publicKey(arena: Arena): Promise<JWK & { kid: string }> {
  const key = await exportJWK(createPublicKey(privateKey(arena)));
  return { ...key, kid: await calculateJwkThumbprint(key), alg: 'RS256', use: 'sig' };
}

export async function signFor(arena: Arena, platform: Platform, claims: JWTPayload): Promise<string> {
  return new SignJWT(claims)
    .setProtectedHeader({ alg: 'RS256', typ: 'JWT', kid: (await publicKey(arena)).kid })
    .setIssuer(platform.client_id)
    .setJti(randomUUID())
    .setIssuedAt()
    .setExpirationTime('5 minutes')
    .sign(privateKey(arena));
}
