export { classReport } from './class-report.js';
export { failureArticle, failuresToShow, feedbackPage } from './feedback.js';
