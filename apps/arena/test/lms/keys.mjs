// Signing with the LMS's key, and checking what the tool signed with its own.
import { createPrivateKey, createPublicKey, generateKeyPairSync, randomUUID } from 'node:crypto';
import { base64url, createLocalJWKSet, jwtVerify, SignJWT } from 'jose';
import { demand, isText, json } from './http.mjs';

export function makeKey() {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', {
    modulusLength: 2048,
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  });
  return { kid: randomUUID(), privateKey: createPrivateKey(privateKey), publicPem: publicKey };
}

export function keySet({ key }) {
  const jwk = createPublicKey(key.publicPem).export({ format: 'jwk' });
  return json({ keys: [{ ...jwk, kid: key.kid, alg: 'RS256', use: 'sig' }] });
}

/**
 * Every forgery names the genuine key, so that only a check of the signature catches it.
 * @param {'foreign' | 'none' | 'hs256'} [forgery]
 */
export async function sign({ kid, privateKey, publicPem }, claims, forgery) {
  const signed = (alg, key) => new SignJWT(claims).setProtectedHeader({ alg, typ: 'JWT', kid }).sign(key);
  const encode = (part) => base64url.encode(JSON.stringify(part));
  if (forgery === undefined) return signed('RS256', privateKey);
  if (forgery === 'foreign') return signed('RS256', makeKey().privateKey);
  if (forgery === 'hs256') return signed('HS256', Buffer.from(publicPem));
  if (forgery === 'none') return `${encode({ alg: 'none', typ: 'JWT', kid })}.${encode(claims)}.`;
  throw new Error(`${forgery} is not a kind of forgery.`);
}

export async function verifyFromTool(site, jwt, audience) {
  demand(site.tool, 'no tool is registered', 401);
  let verified;
  try {
    const response = await fetch(site.tool.keysUrl, { redirect: 'error', signal: AbortSignal.timeout(10_000) });
    const { keys } = await response.json();
    verified = await jwtVerify(jwt, createLocalJWKSet({ keys }), {
      algorithms: ['RS256'],
      issuer: site.clientId,
      audience,
      requiredClaims: ['iat', 'exp'],
      maxTokenAge: '1h',
      clockTolerance: 5,
    });
  } catch (error) {
    demand(false, `the JWT does not verify against the tool's key set: ${error.message}`, 401);
  }
  demand(isText(verified.protectedHeader.kid), 'the JWT has no kid', 401);
  return verified.payload;
}
