// What people type.
import * as z from 'zod';

export const MIN_PASSWORD = 10;
export const MAX_PASSWORD = 200;
export const MAX_NAME = 100;

export const nameInput = z
  .string()
  .trim()
  .normalize('NFC')
  .min(1, 'A name cannot be empty.')
  .max(MAX_NAME, `A name can have at most ${MAX_NAME} characters.`)
  .regex(/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u, 'A name must be one line of ordinary text.');

/** SQLite ignores the case of English letters only. */
export const plainLogin = (text: string): string => text.trim().normalize('NFKC').toLowerCase();

export const loginInput = z
  .string()
  .overwrite(plainLogin)
  .regex(/^[^\s\p{C}]{1,100}$/u, 'A login is an email address or a user name, of up to 100 characters with no spaces.');

export const passwordInput = z
  .string()
  .min(MIN_PASSWORD, `A password needs at least ${MIN_PASSWORD} characters. A few words make a good one.`)
  .max(MAX_PASSWORD, `A password can have at most ${MAX_PASSWORD} characters.`);

export const idInput = z.coerce.number().int().positive();
export const tickInput = z.union([z.boolean(), z.literal('on').transform(() => true)]).default(false);
