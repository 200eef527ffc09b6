import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { conclude } from './lib/outcome.mjs';
import { script } from './lib/processes.mjs';
import { build, installPackages } from './lib/project.mjs';
import { conformanceSuite } from './lib/suites.mjs';

script(async () => {
  const { values } = parseArgs({ options: { grep: { type: 'string' } } });
  const corpus = path.resolve(process.env.GRIDWISE_CORPUS ?? '../shared/corpus');
  if (!existsSync(corpus)) {
    throw new Error(
      `There is no corpus at ${corpus}. It is not part of the project: name its folder in GRIDWISE_CORPUS.`,
    );
  }

  await installPackages();
  await build();
  const outcome = await conformanceSuite(values.grep);
  if (outcome.passed + outcome.failures.length === 0) throw new Error('The suite ran no test.');
  conclude(outcome);
});
