import { EVERYONE, type Rows, type Seed } from './row.js';

/** The campus's issuer is no address, so nothing is ever asked of it. */
export const seed: Seed = ({ db }, { institution, course }) => {
  const campus = db.run(
    `INSERT INTO campuses VALUES (1, ?, 'nowhere', 'client', 'made-up-client-secret', '[]')`,
    institution,
  ).id;
  const platform = db.run(
    `INSERT INTO platforms VALUES (1, ?, 'An LMS', 'issuer', 'client', '', '', '', NULL)`,
    institution,
  ).id;
  db.run(`INSERT INTO deployments VALUES (?, 'first', 0)`, platform);
  db.run(
    `INSERT INTO lms_courses (platform_id, deployment, context, course_id, title) VALUES (?, 'first', '1', ?, 'There')`,
    platform,
    course,
  );
  return { campus, platform, ticket: 'none', invitation: 'none' };
};

export const rows: Rows = {
  'GET /campus/:campus': EVERYONE,
  'GET /campus/return': EVERYONE,
  'POST /admin/institutions/:institution/campus': ['admin'],
  'POST /admin/institutions/:institution/campus/remove': ['admin'],
  'GET /lti/keys': EVERYONE,
  'GET /lti/login': EVERYONE,
  'POST /lti/login': EVERYONE,
  'POST /lti/launch': EVERYONE,
  'GET /lti/continue/:ticket': EVERYONE,
  'POST /lti/continue/:ticket/account': EVERYONE,
  'POST /lti/continue/:ticket/course': EVERYONE,
  'POST /lti/choose': EVERYONE,
  'GET /lti/register/:invitation': EVERYONE,
  'POST /lti/register/:invitation': EVERYONE,
  'POST /admin/institutions/:institution/lms': ['admin'],
  'POST /admin/institutions/:institution/lms/invitations': ['admin'],
  'POST /admin/lms/:platform/deployments': ['admin'],
  'POST /admin/lms/:platform/remove': ['admin'],
  'GET /courses/:course/lms': ['instructor'],
  'POST /courses/:course/lms/roster': ['instructor'],
  'POST /courses/:course/lms/send': ['instructor'],
  'POST /courses/:course/lms/disconnect': ['instructor'],
};
