// What people type, and the boxes that they type it into.
import { html, type Html } from '@ludus/viewer';
import * as z from 'zod';
import { field } from '../components/form.js';

const MIN_PASSWORD = 10;
const MAX_PASSWORD = 200;
const MAX_NAME = 100;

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

export function nameField(label: string, value?: string): Html {
  return field(label, 'name', { value, attributes: { maxlength: MAX_NAME } });
}

export function loginField(value?: string): Html {
  const attributes = { autocomplete: 'username', autocapitalize: 'none', spellcheck: 'false' };
  return field('Email or user name', 'login', { value, attributes });
}

export function passwordField(label: string, name = 'password'): Html {
  return field(label, name, { type: 'password', attributes: { autocomplete: 'current-password' } });
}

export function newPasswordField(): Html {
  return field('New password', 'password', {
    type: 'password',
    hint: `At least ${MIN_PASSWORD} characters. A few words make a good one.`,
    attributes: { autocomplete: 'new-password', minlength: MIN_PASSWORD, maxlength: MAX_PASSWORD },
  });
}

export function problem(message: string | undefined): Html | undefined {
  return message === undefined ? undefined : html`<p class="notice bad" role="alert">${message}</p>`;
}
