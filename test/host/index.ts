import assert from 'node:assert/strict';
import Mocha from 'mocha';
import { takeLog, takeNotices } from './witness';

const unexpected = [];
const rootHooks = {
  afterEach() {
    takeNotices();
    unexpected.push(...takeLog().map((entry) => `${this.currentTest.title}: ${entry}`));
  },
  afterAll: function loggedNoFault() {
    assert.deepEqual(unexpected, []);
  },
};

/** VS Code calls this inside the extension host. scripts/lib/suites.mjs supplies the files and mocha's options. */
export async function run() {
  const { files, ...options } = JSON.parse(process.env.GRIDWISE_MOCHA);
  const mocha = new Mocha({ timeout: 60_000, slow: 5_000, rootHooks, ...options });
  for (const file of files) mocha.addFile(file);
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} failed in the extension host.`);
}
