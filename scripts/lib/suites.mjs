// Each suite takes mocha's `grep`, or undefined, and resolves to its outcome: `{ passed, failures }`.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { atExit, run, runNode } from './processes.mjs';
import { createProfile, removeProfile } from './profile.mjs';
import { bundle, bundleAsOne, filesIn } from './project.mjs';
import { DESKTOP_FLAGS, findVSCode } from './vscode.mjs';

const REPORTER = path.resolve('scripts/lib/reporter.js');

// These suites are bundled, because tsx turns every imported name into a getter, which slows the solvers and happy-dom.
const BUNDLED = ['--no-config', '--timeout=180000', '--enable-source-maps'];

/** Node reads these certificates at every start, which doubles its time. Hundreds of tests start the command line. */
const OFFLINE = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const bundledSuite = (suite) => async (grep, options) =>
  mocha(suite, [await bundleAsOne(suite, testsOf(suite))], grep, BUNDLED, { ...options, env: OFFLINE });

export const unitSuite = bundledSuite('unit');

export const pagesSuite = bundledSuite('pages');

export const compatibilitySuite = (grep, options) =>
  mocha('compatibility', testsOf('compatibility'), grep, ['--slow=5000'], { ...options, env: OFFLINE });

export const packageSuite = (grep, options) =>
  mocha('package', testsOf('package'), grep, ['--timeout=300000', '--slow=60000'], options);

export async function conformanceSuite(grep) {
  const files = await bundle('conformance', testsOf('conformance'));
  return mocha('conformance', files, grep, [...BUNDLED, '--parallel', '--jobs=2']);
}

export async function uiSuite(grep) {
  const files = testsOf('ui');
  await prepareVSCode();
  rmSync('out/failures', { recursive: true, force: true });
  return mocha('ui', files, grep, ['--file=test/ui/driver/failures.ts', '--slow=20000']);
}

export async function hostSuite(grep, options) {
  const [runner] = await bundle('host', ['test/host/index.ts']);
  const files = [await bundleAsOne('host-tests', testsOf('host'))];
  const vscode = await prepareVSCode();
  const profile = createProfile();
  atExit(() => removeProfile(profile));
  const args = [`--extensionDevelopmentPath=${process.cwd()}`, `--extensionTestsPath=${runner}`, ...profile.args];
  return outcomeOf('host', (outcome) => {
    const GRIDWISE_MOCHA = JSON.stringify({ files, grep, reporter: REPORTER, reporterOption: { outcome } });
    const allOptions = { ...options, env: { ...process.env, GRIDWISE_MOCHA } };
    if (vscode.kind === 'server') return runNode(['scripts/lib/host-launcher.mjs', ...args], allOptions);
    // Not by the `runTests` of @vscode/test-electron, which on Windows splits a path at its spaces.
    const flags = [...DESKTOP_FLAGS, '--disable-workspace-trust'];
    return run(vscode.executable, [...flags, ...args, profile.workspace], allOptions);
  });
}

function testsOf(suite) {
  const files = filesIn(path.join('test', suite), '.test.ts');
  if (files.length === 0) throw new Error(`test/${suite} has no tests.`);
  return files;
}

/** Installs VS Code and a browser now, so that no test's time limit has to cover a download. */
async function prepareVSCode() {
  const vscode = await findVSCode();
  if (vscode.kind === 'server') await (await import('./browser.mjs')).findBrowser();
  return vscode;
}

function mocha(suite, files, grep, flags, options) {
  return outcomeOf(suite, (outcome) =>
    runNode(
      [
        'node_modules/mocha/bin/mocha.js',
        '--exit',
        `--reporter=${REPORTER}`,
        `--reporter-option=outcome=${path.relative('.', outcome)}`,
        ...(grep ? [`--grep=${grep}`] : []),
        ...flags,
        ...files,
      ],
      options,
    ),
  );
}

/** Calls `runSuite` with the file for the reporter to write. A crash counts as a failure, whatever that file says. */
async function outcomeOf(suite, runSuite) {
  const file = path.resolve('out', `${suite}-outcome.json`);
  mkdirSync('out', { recursive: true });
  rmSync(file, { force: true });
  const crash = await runSuite(file).then(
    () => undefined,
    (error) => error,
  );
  if (!existsSync(file)) throw new Error(`The ${suite} suite stopped before its end. ${crash?.message ?? ''}`);
  const { passed, failures } = JSON.parse(readFileSync(file, 'utf8'));
  if (crash && failures.length === 0) failures.push(`The ${suite} suite crashed. ${crash.message}`);
  return { passed, failures };
}
