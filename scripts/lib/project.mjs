// npm runs scripts from the project's root, so paths are relative to it. Packages are imported where they are used,
// since on a fresh clone this file runs before they are installed.
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { listingOf } from './listing.mjs';
import { run, runNode } from './processes.mjs';

export const VSIX = path.resolve('gridwise.vsix');

/** The extension's page in VS Code and on the Marketplace. */
const LISTING = 'dist/listing.md';

/** Outside the project, because vsce and file watchers would walk every file of a VS Code kept within it. */
export const CACHE = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'gridwise');

const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export async function installPackages() {
  if (modified('node_modules/.package-lock.json') >= modified('package-lock.json')) return;
  // Without scripts, since `prepare` would build. Not global, which this inherits from `npm install --global` of a git URL.
  await run('npm', ['ci', '--include=dev', '--ignore-scripts', '--global=false', '--no-audit', '--no-fund']);
}

export const build = () => runNode(['esbuild.js', '--production']);

/** Packs what `build` left in dist. The README's links and pictures point into the manifest's `repository`, if any. */
export async function writeVsix() {
  const { repository } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(LISTING, listingOf(readFileSync('README.md', 'utf8'), repository !== undefined));
  const { createVSIX } = await import('@vscode/vsce');
  await createVSIX({
    packagePath: VSIX,
    readmePath: LISTING,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: repository !== undefined,
  });
}

export function filesIn(folder, ending) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return names
    .filter((name) => name.endsWith(ending))
    .map((name) => path.join(folder, name))
    .sort();
}

const FOR_NODE = {
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  logLevel: 'warning',
};

/** Bundles `files` into out/`suite`.js, and returns its path. They share their modules, and so what V8 has compiled. */
export async function bundleAsOne(suite, files) {
  const esbuild = await import('esbuild');
  const contents = files.map((file) => `require(${JSON.stringify(path.resolve(file))});`).join('\n');
  const outfile = path.resolve('out', `${suite}.js`);
  await esbuild.build({ ...FOR_NODE, stdin: { contents, resolveDir: '.' }, outfile });
  return outfile;
}

const REQUIRE = "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);";

/** Bundles each of `files`, which are in test/`suite`, into out/`suite`, and returns the bundles' paths in order. */
export async function bundle(suite, files, format = 'cjs') {
  const esbuild = await import('esbuild');
  const [outbase, outdir] = [path.join('test', suite), path.resolve('out', suite)];
  const ending = format === 'esm' ? '.mjs' : '.js';
  rmSync(outdir, { recursive: true, force: true });
  await esbuild.build({
    ...FOR_NODE,
    entryPoints: files,
    outbase,
    outdir,
    outExtension: { '.js': ending },
    format,
    // The source loads some packages on first use, with `require`.
    banner: format === 'esm' ? { js: REQUIRE } : undefined,
  });
  return files.map((file) => path.join(outdir, path.relative(outbase, file).replace(/\.ts$/, ending)));
}
