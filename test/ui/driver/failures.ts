import { openWorkbenches } from './workbench';

// Wraps each test, because by the time a root `afterEach` runs, the suite's own hooks have closed the evidence.
beforeEach(function () {
  const test = this.currentTest;
  const body = test.fn;
  test.fn = async function () {
    try {
      await body.call(this);
    } catch (error) {
      await saveScreenshots(test.fullTitle());
      throw error;
    }
  };
});

async function saveScreenshots(title) {
  const name = title.replace(/\W+/g, '-').slice(0, 120);
  for (const [index, workbench] of [...openWorkbenches].entries()) {
    const file = `out/failures/${name}-${index + 1}.png`;
    await workbench.screenshot(file).then(
      () => console.log(`      Screenshot: ${file}`),
      (error) => console.log(`      No screenshot: ${error.message}`),
    );
  }
}
