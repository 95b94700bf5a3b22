import { CONTEST_ROUTES } from './contests/index.js';
import { contestRoutes } from './contests/index.js';
import { PEOPLE_ROUTES } from './people/index.js';
import { platformRoutes } from './platform/index.js';
import type { Route } from './route.js';
import { TOURNAMENT_ROUTES } from './tournaments/index.js';

export const ROUTES: readonly Route[] = [
  ...platformRoutes(() => ROUTES),
  ...contestRoutes,
  ...PEOPLE_ROUTES,
  ...CONTEST_ROUTES,
  ...TOURNAMENT_ROUTES,
];
