const { writeFileSync } = require('node:fs');
const { reporters } = require('mocha');

/** Mocha's usual report, which also writes its counts to the file named by the reporter option `counts`. */
module.exports = class extends reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    runner.once('end', () => {
      const { passes: passed, failures: failed } = runner.stats;
      writeFileSync(options.reporterOption.counts, JSON.stringify({ passed, failed }));
    });
  }
};
