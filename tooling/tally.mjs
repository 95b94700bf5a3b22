// The last line of CI. A skipped test counts as failed, and so do a test file that does not load and a failed lint.
import { readFileSync } from 'node:fs';

const [report, testStatus, lintStatus] = process.argv.slice(2);
const { testResults = [] } = JSON.parse(readFileSync(report, 'utf8') || '{}');
const tests = testResults.flatMap((file) => file.assertionResults);
const passed = tests.filter((test) => test.status === 'passed').length;
const unloaded = testResults.filter((file) => file.status === 'failed' && file.assertionResults.length === 0).length;
const failed = Math.max(tests.length - passed + unloaded, testStatus === '0' ? 0 : 1) + (lintStatus === '0' ? 0 : 1);
console.log(`${passed} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
