import { cpus } from 'node:os';
import path from 'node:path';
import { runNode, script } from './lib/processes.mjs';
import { build, bundle, filesIn, installPackages } from './lib/project.mjs';

const ENDING = '.bench.ts';
const nameOf = (file) => path.basename(file, ENDING);

script(async () => {
  const asked = process.argv.slice(2);
  const all = filesIn('test/bench', ENDING);
  const matches = (file, word) => nameOf(file).includes(word);
  const unknown = asked.find((word) => !all.some((file) => matches(file, word)));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". There are ${all.map(nameOf).join(', ')}.`);
  const files = asked.length === 0 ? all : all.filter((file) => asked.some((word) => matches(file, word)));

  await installPackages();
  await build();
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
  // A process each, so that one benchmark's compiled code and garbage cannot affect the next.
  for (const [index, bundled] of (await bundle('bench', files, 'esm')).entries()) {
    console.log(`\n== ${nameOf(files[index])}`);
    await runNode([bundled]).catch((error) => {
      console.error(error.message);
      process.exitCode = 1;
    });
  }
});
