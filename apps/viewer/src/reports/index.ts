export { classReport } from './class-report.js';
export { feedbackPage } from './feedback.js';
