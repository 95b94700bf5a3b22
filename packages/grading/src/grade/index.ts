export { gradeClass, gradingConditions, type GradedClass } from './grade-class.js';
export { readClassResults, RESULTS_FILE } from './results-file.js';
export { courseSecret } from './secret.js';
export { buildSubmission, gradeStage, screenLoading } from './submission.js';
export { objectionTo, type Admission } from './admission.js';
