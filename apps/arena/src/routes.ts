import { ASSIGNMENT_ROUTES } from './assignments/index.js';
import { CAMPUS_ROUTES } from './campus/index.js';
import { CONTEST_ROUTES } from './contests/index.js';
import { LMS_ROUTES } from './lms/index.js';
import { PEOPLE_ROUTES } from './people/index.js';
import { platformRoutes } from './platform/index.js';
import type { Route } from './route.js';
import { TOURNAMENT_ROUTES } from './tournaments/index.js';

export const ROUTES: readonly Route[] = [
  ...platformRoutes(() => ROUTES),
  ...CONTEST_ROUTES,
  ...PEOPLE_ROUTES,
  ...TOURNAMENT_ROUTES,
  ...ASSIGNMENT_ROUTES,
  ...CAMPUS_ROUTES,
  ...LMS_ROUTES,
];
