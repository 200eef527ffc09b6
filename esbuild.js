const { existsSync, readdirSync, rmSync } = require('node:fs');
const esbuild = require('esbuild');
const { writeFifteenTables } = require('./scripts/fifteen-tables');

const watch = process.argv.includes('--watch');
const production = process.argv.includes('--production');

const common = { bundle: true, minify: production, sourcemap: !production, logLevel: watch ? 'info' : 'warning' };
const node = { ...common, platform: 'node', target: 'node20', outdir: 'dist' };
// Where `name.web.ts` stands beside `name.ts`, the web builds take it instead.
const web = { ...common, target: 'es2023', outdir: 'dist/web', resolveExtensions: ['.web.ts', '.ts', '.js'] };

/** A folder of src/webview that has a main.tsx is a page. */
const pages = readdirSync('src/webview')
  .map((page) => ({ in: `src/webview/${page}/main.tsx`, out: page }))
  .filter((page) => existsSync(page.in));

const bundles = [
  { ...node, entryPoints: { extension: 'src/extension.ts', worker: 'src/worker/main.ts' }, external: ['vscode'] },
  { ...node, entryPoints: { cli: 'src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } },
  { ...web, entryPoints: { extension: 'src/extension.ts' }, external: ['vscode'], format: 'cjs' },
  { ...web, entryPoints: { worker: 'src/worker/main.ts' } },
  { ...common, entryPoints: pages, target: 'es2023', outdir: 'dist/webview', loader: { '.ttf': 'file' } },
];

async function main() {
  rmSync('dist', { recursive: true, force: true });
  await writeFifteenTables('dist');
  if (watch) for (const bundle of bundles) await (await esbuild.context(bundle)).watch();
  else await Promise.all(bundles.map((bundle) => esbuild.build(bundle)));
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
