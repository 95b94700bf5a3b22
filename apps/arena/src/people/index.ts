import type { Route } from '../route.js';
import { ACCOUNT_ROUTES } from './account.js';
import { ADMIN_ROUTES } from './admin.js';
import { COURSE_ENDING_ROUTES } from './course-ending.js';
import { COURSE_ROUTES } from './courses.js';
import { HOME_ROUTE } from './home.js';
import { JOIN_ROUTES } from './join.js';
import { ROSTER_ROUTE } from './roster.js';
import { SIGN_IN_ROUTES } from './sign-in.js';
import { STAFF_ROUTES } from './staff.js';
import { TEAM_ROUTES } from './teams.js';

export { firstLink } from './links.js';

export const PEOPLE_ROUTES: readonly Route[] = [
  HOME_ROUTE,
  ...SIGN_IN_ROUTES,
  ...JOIN_ROUTES,
  ...ACCOUNT_ROUTES,
  ...ADMIN_ROUTES,
  ...COURSE_ROUTES,
  ...COURSE_ENDING_ROUTES,
  ...STAFF_ROUTES,
  ROSTER_ROUTE,
  ...TEAM_ROUTES,
];
