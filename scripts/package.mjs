import { script } from './lib/processes.mjs';
import { build, installPackages, writeVsix } from './lib/project.mjs';

script(async () => {
  await installPackages();
  await build();
  await writeVsix();
});
