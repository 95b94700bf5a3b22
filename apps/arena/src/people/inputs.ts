// What people type.
import * as z from 'zod';
import { isZone } from '../times.js';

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
/** A ticked box, or a program's true or false. */
export const tickInput = z
  .union([z.boolean(), z.enum(['on', 'off', 'true', 'false'])])
  .optional()
  .transform((value) => value === true || value === 'on' || value === 'true');

export const zoneInput = z
  .string()
  .refine(isZone, 'A time zone is a region and a city, such as America/New_York, or UTC.');

/** A field that a form sends once for each ticked box. */
export const listInput = z
  .union([z.string(), z.array(z.string()).max(1000)])
  .default([])
  .transform((given) => [given].flat());

/** Where to go after signing in. Anything but a path of this site is dropped. */
export const nextInput = z
  .string()
  .default('/')
  .overwrite((path) => (/^(\/[\w-]+)+(\?[\w=&%.-]*)?$/.test(path) ? path : '/'));
