import { contestRoutes } from './contests/index.js';
import { PEOPLE_ROUTES } from './people/index.js';
import { platformRoutes } from './platform/index.js';
import type { Route } from './route.js';

export const ROUTES: readonly Route[] = [...platformRoutes(() => ROUTES), ...contestRoutes, ...PEOPLE_ROUTES];
