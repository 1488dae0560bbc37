// Prints "PASSED FAILED SKIPPED" for one of jest's JSON reports.
import { readFileSync } from "node:fs";

const report = JSON.parse(readFileSync(process.argv[2], "utf8"));
const hasFailed = ({ status }) => status === "failed";
// A file can fail with no failed test in it: it did not load, its worker died, or an afterAll threw.
const crashed = report.testResults.filter((file) => hasFailed(file) && !file.assertionResults.some(hasFailed));

const counts = [
  report.numPassedTests,
  report.numFailedTests + crashed.length,
  report.numPendingTests + report.numTodoTests,
];
console.log(counts.join(" "));
