import type { Route } from '../route.js';
import { GRADEBOOK_ROUTES } from './gradebook.js';
import { HAND_IN_ROUTES } from './hand-in-routes.js';
import { PROPOSAL_ROUTES } from './proposal-routes.js';
import { RECORD_ROUTES } from './record-routes.js';
import { REPORT_ROUTES } from './reports.js';
import { REQUEST_ROUTES } from './requests.js';
import { SET_UP_ROUTES } from './set-up.js';
import { STAGE_ROUTES } from './stage-routes.js';
import { STARTER_ROUTES } from './starters.js';
import { STUDENT_ROUTES } from './student-routes.js';

export { Grading } from './grading.js';
export { practiceChecks } from './hand-ins.js';
export { nextSteps } from './next-steps.js';
export { exportHandIns } from './own-data.js';
export { stageCards } from './stage-cards.js';

export const ASSIGNMENT_ROUTES: readonly Route[] = [
  ...SET_UP_ROUTES,
  ...PROPOSAL_ROUTES,
  ...STAGE_ROUTES,
  ...STARTER_ROUTES,
  ...HAND_IN_ROUTES,
  ...REQUEST_ROUTES,
  ...REPORT_ROUTES,
  ...GRADEBOOK_ROUTES,
  ...STUDENT_ROUTES,
  ...RECORD_ROUTES,
];
