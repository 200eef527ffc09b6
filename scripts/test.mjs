import { parseArgs } from 'node:util';
import { run, runNode, script } from './lib/processes.mjs';
import { build, installPackages, writeVsix } from './lib/project.mjs';
import { hostSuite, packageSuite, summary, uiSuite, unitSuite } from './lib/suites.mjs';

const npmRun = (name) => run('npm', ['run', '--silent', name]);

/** In the order they run. A `check` throws or passes; a `suite` counts its tests. */
const STAGES = {
  lint: { check: () => npmRun('lint') },
  format: { check: () => runNode(['node_modules/prettier/bin/prettier.cjs', '--check', '.']) },
  types: { check: () => npmRun('typecheck') },
  unused: { check: () => npmRun('unused') },
  build: { check: build },
  package: { check: writeVsix, needs: 'build' },
  unit: { suite: unitSuite, needs: 'build' },
  host: { suite: hostSuite, needs: 'build' },
  ui: { suite: uiSuite, needs: 'package' },
  install: { suite: packageSuite, needs: 'package' },
};

script(async () => {
  const { values, positionals } = parseArgs({ options: { grep: { type: 'string' } }, allowPositionals: true });
  const names = stagesFor(positionals);
  await installPackages();

  const results = new Map();
  for (const name of names) {
    const { needs } = STAGES[name];
    if (needs && results.get(needs)?.failed !== 0) continue;
    console.log(`\n== ${name}`);
    results.set(name, await runStage(STAGES[name], values.grep));
  }

  const total = (count) => [...results.values()].reduce((sum, result) => sum + result[count], 0);
  const totals = { passed: total('passed'), failed: total('failed') };
  console.log();
  for (const name of names) console.log(name.padEnd(10) + (results.get(name)?.outcome ?? 'not run'));
  if (values.grep && totals.passed + totals.failed === 0) {
    console.error(`No test matches "${values.grep}".`);
    totals.failed = 1;
  }
  console.log(`\n${summary(totals)}`);
  process.exitCode = totals.failed > 0 ? 1 : 0;
});

/** The stages asked for, and those they need. */
function stagesFor(asked) {
  const all = Object.keys(STAGES);
  const unknown = asked.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no stage "${unknown}". The stages are ${all.join(', ')}.`);
  const withNeeds = (name) => (name ? [name, ...withNeeds(STAGES[name].needs)] : []);
  return asked.length === 0 ? all : all.filter((name) => asked.flatMap(withNeeds).includes(name));
}

async function runStage({ check, suite }, grep) {
  try {
    if (check) {
      await check();
      return { passed: 0, failed: 0, outcome: 'ok' };
    }
    const counts = await suite(grep);
    if (!grep && counts.passed + counts.failed === 0) throw new Error('The suite ran no test.');
    return { ...counts, outcome: summary(counts) };
  } catch (error) {
    console.error(error.message);
    return { passed: 0, failed: 1, outcome: 'failed' };
  }
}
