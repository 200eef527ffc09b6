const { writeFileSync } = require('node:fs');
const { reporters } = require('mocha');

/** Mocha's usual report, which also writes its outcome to the file named by the reporter option `outcome`. */
module.exports = class extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    const failures = [];
    runner.on('fail', (test, error) => failures.push(`${test.fullTitle()}\n${error.stack ?? error}`));
    runner.once('end', () => {
      writeFileSync(options.reporterOption.outcome, JSON.stringify({ passed: runner.stats.passes, failures }));
    });
  }
};
