// An outcome is `{ passed, failures }`: a count, and for each failure its test's title above its cause.

/** Enough for a message and the line of the test that raised it. The suite's own report has the rest. */
const LINES_OF_A_FAILURE = 25;

export const summary = ({ passed, failures }) => `${passed} passed, ${failures.length} failed`;

/** Ends a run with its failures and its totals, since a long log is read from the end, and often cut to it. */
export function conclude(outcome) {
  for (const failure of outcome.failures) {
    console.log(`\nFAILED ${failure.split('\n').slice(0, LINES_OF_A_FAILURE).join('\n    ')}`);
  }
  console.log(`\n${summary(outcome)}`);
  process.exitCode = outcome.failures.length > 0 ? 1 : 0;
}
