import { issueLink } from '../../src/people/links.js';
import { EVERYONE, INSIDERS, SIGNED_IN, type Rows, type Seed } from './row.js';

export const seed: Seed = (arena, { course, users }) => ({
  token: issueLink(arena, { kind: 'class', course, issuer: users.instructor }).replace(/.*\//, ''),
});

export const rows: Rows = {
  'GET /': EVERYONE,
  'GET /sign-in': EVERYONE,
  'POST /sign-in': EVERYONE,
  'POST /sign-out': EVERYONE,
  'GET /join/:token': EVERYONE,
  'POST /join/:token': EVERYONE,
  'GET /account': SIGNED_IN,
  'POST /account': SIGNED_IN,
  'POST /account/password': SIGNED_IN,
  'POST /account/token': SIGNED_IN,
  'GET /account/export': SIGNED_IN,
  'POST /account/delete': SIGNED_IN,
  'GET /admin': ['admin'],
  'POST /admin/institutions': ['admin'],
  'POST /admin/links': ['admin'],
  'POST /courses': ['instructor', 'otherInstructor', 'admin'],
  'GET /courses/:course': ['member', 'classmate', 'instructor', 'admin'],
  'POST /courses/:course/settings': ['instructor'],
  'POST /courses/:course/invitations': ['instructor', 'admin'],
  'POST /courses/:course/invitations/cancel': ['instructor'],
  'POST /courses/:course/roster': ['instructor'],
  'POST /courses/:course/teams': ['instructor'],
  'POST /courses/:course/people/:user/link': ['instructor'],
  'POST /courses/:course/people/:user/remove': ['instructor'],
  'GET /teams/:team': INSIDERS,
  'POST /teams/:team': INSIDERS,
  'POST /teams/:team/invitations': ['member'],
};
