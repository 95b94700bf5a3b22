import { expect, test } from 'vitest';
import { checkIssuer, personIn } from './provider.js';

const campus = (issuer: string) => ({ issuer, name: 'Example North', domains: '["example.edu"]' });

test('issuers that every organisation shares need to be narrowed', () => {
  expect(() => checkIssuer('https://login.microsoftonline.com/common/v2.0', ['example.edu'])).toThrow(
    'every organisation',
  );
  expect(() => checkIssuer('https://accounts.google.com', [])).toThrow("campus's domain");
  expect(() => checkIssuer('https://login.microsoftonline.com/1234/v2.0', [])).not.toThrow();
});

test("a Google account has to be the campus's own", () => {
  const claims = { sub: '1', email: 'wren@example.edu', email_verified: true };
  expect(() => personIn(claims, campus('https://accounts.google.com'))).toThrow("not one of Example North's");
  expect(personIn({ ...claims, hd: 'example.edu' }, campus('https://accounts.google.com')).isVerified).toBe(true);
});

test.for([
  [{ email_verified: true }, true],
  [{ xms_edov: true }, true],
  [{ email_verified: 'false' }, false],
  [{}, false],
  [{ email_verified: true, email: 'wren@example.edu@other.example' }, false],
  [{ email_verified: true, email: 'wren@notexample.edu' }, false],
] as const)('with %o, the email is verified: %s', ([claims, isVerified]) => {
  expect(
    personIn({ sub: '1', email: 'wren@example.edu', ...claims }, campus('https://idp.example.edu')).isVerified,
  ).toBe(isVerified);
});
