import type { Route } from '../route.js';
import { COURSE_LMS_ROUTES } from './course-routes.js';
import { DEEP_LINK_ROUTE } from './deep-link.js';
import { LAUNCH_ROUTES } from './launch.js';
import { REGISTRATION_ROUTES } from './registration.js';

export { startDeliveries } from './deliveries.js';
export { PlatformCards } from './platform-cards.js';

export const LMS_ROUTES: readonly Route[] = [
  ...LAUNCH_ROUTES,
  DEEP_LINK_ROUTE,
  ...REGISTRATION_ROUTES,
  ...COURSE_LMS_ROUTES,
];
