// Passwords and tokens. Only their hashes are stored.
import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** One of OWASP's settings for scrypt: 16 MB a hash, so that a class can sign in together on a small server. */
const COST = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they spell an accented letter.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, cost, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

/** The hash states its own cost, so the cost can rise without locking anyone out. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

/** With no hash it takes as long, so that the wait does not tell which accounts exist. */
export async function checkPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash?.split('$') ?? [];
  const found = await derive(password, salt, key ? { N: Number(N), r: Number(r), p: Number(p) } : COST);
  const wanted = Buffer.from(key, 'base64url');
  return wanted.length === KEY_BYTES && timingSafeEqual(found, wanted);
}

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

export function hashToken(token: string | Uint8Array): string {
  return createHash('sha256').update(token).digest('hex');
}
