import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { script } from './lib/processes.mjs';
import { build, installPackages } from './lib/project.mjs';
import { conformanceSuite, summary } from './lib/suites.mjs';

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
  const counts = await conformanceSuite(values.grep);
  if (counts.passed + counts.failed === 0) throw new Error('The suite ran no test.');
  console.log(summary(counts));
  process.exitCode = counts.failed > 0 ? 1 : 0;
});
