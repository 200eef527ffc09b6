const { existsSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const esbuild = require('esbuild');
const { writeFifteenTables } = require('./scripts/fifteen-tables');
const { writeLessons } = require('./scripts/lessons');
const { writeNotices } = require('./scripts/notices');
const { sheetFont } = require('./scripts/sheet-font');
const { splitHost } = require('./scripts/split-host');

const watch = process.argv.includes('--watch');
const production = process.argv.includes('--production');

const common = { bundle: true, minify: production, sourcemap: !production, logLevel: watch ? 'info' : 'warning' };
// The main file of jsonc-parser loads its parts in a way that a bundler cannot follow.
const alias = { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' };
const node = { ...common, platform: 'node', target: 'node20', outdir: 'dist', alias };
// Where `name.web.ts` stands beside `name.ts`, the web builds take it instead.
const web = { ...common, target: 'es2023', outdir: 'dist/web', resolveExtensions: ['.web.ts', '.ts', '.js'] };

/**
 * Left external, `vscode` is required, and all its several hundred names copied, once for each file that imports it.
 * That was the largest cost of activation, so the imports go through one module instead.
 */
const sharedVSCode = {
  name: 'shared-vscode',
  setup(build) {
    build.onResolve({ filter: /^vscode$/ }, ({ namespace, path }) =>
      namespace === 'shared' ? { path, external: true } : { path, namespace: 'shared' },
    );
    build.onLoad({ filter: /./, namespace: 'shared' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

/** A folder of src/webview that has a main.tsx is a page. */
const pages = readdirSync('src/webview')
  .map((page) => ({ in: `src/webview/${page}/main.tsx`, out: page }))
  .filter((page) => existsSync(page.in));

/** Sheets measure their own text, so pdf-lib's metrics of the standard fonts would be 0.09 MB that nothing reads. */
const withoutFontMetrics = {
  name: 'without-font-metrics',
  setup(build) {
    const filter = /(Courier|Helvetica|Symbol|Times|ZapfDingbats)[\w-]*\.compressed\.json$/;
    build.onLoad({ filter }, () => ({ contents: 'module.exports = {};', loader: 'js' }));
  },
};

/** The command line and the workers load this one module, and only when they make a PDF. */
const pdfPrinter = {
  ...common,
  stdin: {
    contents: `import { pdfPrinter } from './src/core/sheets/pdf'; export default pdfPrinter(${JSON.stringify(sheetFont())});`,
    resolveDir: '.',
  },
  // fontkit needs Brotli only for WOFF2 files, and unpacking its dictionary doubles the time that fontkit takes to load.
  alias: { 'brotli/decompress.js': 'data:text/javascript,export default null' },
  format: 'esm',
  target: 'es2023',
  outfile: 'dist/pdf.mjs',
  plugins: [withoutFontMetrics],
};

const bundles = [
  pdfPrinter,
  splitHost('src/extension.ts', { ...node, plugins: [sharedVSCode] }),
  { ...node, entryPoints: { thread: 'src/worker/thread.ts' } },
  { ...node, entryPoints: { cli: 'src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } },
  { ...web, entryPoints: { extension: 'src/extension.ts' }, plugins: [sharedVSCode], format: 'cjs' },
  { ...web, entryPoints: { worker: 'src/worker/main.ts' }, outdir: 'dist' },
  {
    ...common,
    entryPoints: pages,
    target: 'es2023',
    outdir: 'dist/webview',
    loader: { '.ttf': 'file' },
    // This is how a class shows that its CSS module lacks.
    logOverride: { 'import-is-undefined': 'error' },
  },
];

/** The samples and levels, by their paths in media. A web extension cannot list its own folders. */
function writePuzzleList(file) {
  const paths = readdirSync('media', { recursive: true }).filter((path) => /\.(sudoku|nono)$/.test(path));
  writeFileSync(file, JSON.stringify(paths.map((path) => path.replaceAll('\\', '/')).sort()));
}

async function main() {
  rmSync('dist', { recursive: true, force: true });
  await writeFifteenTables('dist');
  writePuzzleList('dist/puzzles.json');
  writeLessons('dist/lessons.json');
  if (watch) return Promise.all(bundles.map(async (bundle) => (await esbuild.context(bundle)).watch()));
  const built = await Promise.all(bundles.map((bundle) => esbuild.build({ ...bundle, metafile: true })));
  const metafiles = built.map(({ metafile }) => metafile);
  writeNotices('dist/THIRD-PARTY-NOTICES.txt', metafiles, ['@expo-google-fonts/arimo']);
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
