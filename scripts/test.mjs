import { parseArgs } from 'node:util';
import { conclude, summary } from './lib/outcome.mjs';
import { run, runNode, script } from './lib/processes.mjs';
import { build, installPackages, writeVsix } from './lib/project.mjs';
import { compatibilitySuite, hostSuite, packageSuite, pagesSuite, uiSuite, unitSuite } from './lib/suites.mjs';

const write = (text) => process.stdout.write(text);
const npmRun = (name) => (options) => run('npm', ['run', '--silent', name], options);

/**
 * A `check` throws or passes; a `suite` counts its tests. The tests in VS Code spend much of their time waiting, so the
 * stages that are marked `aside` run beside them, at a low priority, the longest first. Each group runs in this order.
 */
const STAGES = {
  build: { check: build },
  package: { check: writeVsix, needs: 'build' },
  host: { suite: hostSuite, needs: 'build' },
  ui: { suite: uiSuite, needs: 'package' },
  unit: { suite: unitSuite, needs: 'build', aside: true },
  pages: { suite: pagesSuite, aside: true },
  lint: { check: npmRun('lint'), aside: true },
  format: {
    check: (options) => runNode(['node_modules/prettier/bin/prettier.cjs', '--check', '.'], options),
    aside: true,
  },
  types: { check: npmRun('typecheck'), aside: true },
  unused: { check: npmRun('unused'), aside: true },
  compatibility: { suite: compatibilitySuite, needs: 'build', aside: true },
  install: { suite: packageSuite, needs: 'package', last: true },
};

script(async () => {
  const { values, positionals } = parseArgs({ options: { grep: { type: 'string' } }, allowPositionals: true });
  const names = stagesFor(positionals);
  await installPackages();

  const results = new Map();
  async function runAll(group, aside) {
    for (const name of group) {
      const { needs } = STAGES[name];
      if (needs && results.get(needs)?.failures.length !== 0) continue;
      (aside ?? write)(`\n== ${name}\n`);
      const started = performance.now();
      const result = await runStage(name, values.grep, aside);
      results.set(name, { ...result, seconds: Math.round((performance.now() - started) / 1000) });
    }
  }

  const builds = names.filter((name) => STAGES[name].check && !STAGES[name].aside);
  const inVSCode = names.filter((name) => STAGES[name].suite && !STAGES[name].aside && !STAGES[name].last);
  const others = names.filter((name) => STAGES[name].aside).values();
  let held = '';
  await runAll(builds);
  // Both take stages from `others`, so the core that VS Code leaves helps with the rest.
  await Promise.all([
    runAll(inVSCode).then(() => runAll(others)),
    inVSCode.length > 0 && runAll(others, (text) => (held += text)),
  ]);
  write(held);
  await runAll(names.filter((name) => STAGES[name].last));

  console.log();
  for (const name of names) {
    const result = results.get(name);
    console.log(name.padEnd(15) + (result ? `${result.verdict} (${result.seconds} s)` : 'not run'));
  }
  const passed = [...results.values()].reduce((sum, result) => sum + result.passed, 0);
  const failures = [...results.values()].flatMap((result) => result.failures);
  if (values.grep && passed + failures.length === 0) failures.push(`No test matches "${values.grep}".`);
  conclude({ passed, failures });
});

/** The stages asked for, and those they need. */
function stagesFor(asked) {
  const all = Object.keys(STAGES);
  const unknown = asked.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no stage "${unknown}". The stages are ${all.join(', ')}.`);
  const withNeeds = (name) => (name ? [name, ...withNeeds(STAGES[name].needs)] : []);
  return asked.length === 0 ? all : all.filter((name) => asked.flatMap(withNeeds).includes(name));
}

async function runStage(name, grep, aside) {
  const { check, suite } = STAGES[name];
  let findings = '';
  function keep(text) {
    findings += text;
    aside(text);
  }
  try {
    if (check) {
      await check({ aside: aside && keep });
      return { passed: 0, failures: [], verdict: 'ok' };
    }
    const outcome = await suite(grep, { aside });
    if (!grep && outcome.passed + outcome.failures.length === 0) throw new Error('The suite ran no test.');
    return { ...outcome, verdict: summary(outcome) };
  } catch (error) {
    (aside ?? write)(`${error.message}\n`);
    return { passed: 0, failures: [`${name}: ${error.message}\n${findings}`.trim()], verdict: 'failed' };
  }
}
