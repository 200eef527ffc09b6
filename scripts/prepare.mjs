// npm runs this before it packs the command line, and when it installs it from git.
import { existsSync } from 'node:fs';
import { script } from './lib/processes.mjs';
import { build, installPackages } from './lib/project.mjs';

script(async () => {
  if (!existsSync('node_modules/esbuild')) await installPackages();
  await build();
});
