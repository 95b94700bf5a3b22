import { platformRoutes } from './platform/index.js';
import type { Route } from './route.js';

export const ROUTES: readonly Route[] = [...platformRoutes(() => ROUTES)];
