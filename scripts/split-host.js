const { mkdirSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');

/** The parts that are loaded by `require`, because a reader cannot await. Each `import()` makes a part too. */
const REQUIRED = { readers: 'src/core/readers.ts', libraries: 'src/core/formats/libraries.ts' };

const FOLDER = 'host';

/**
 * esbuild makes a file for each set of parts that share code, and every file costs time. So each part also exports the
 * `main` one, which keeps all that activation needs in one file.
 */
const lazyParts = (main) => ({
  name: 'lazy-parts',
  setup(build) {
    const part = (file) => ({ path: path.relative('.', file), namespace: 'part' });
    build.onResolve({ filter: /^(\.|src\/)/ }, ({ kind, path: name, resolveDir }) => {
      const base = path.basename(name, '.ts');
      if (kind === 'dynamic-import') return part(path.join(resolveDir, `${name}.ts`));
      if (!Object.hasOwn(REQUIRED, base)) return undefined;
      if (kind === 'require-call') return { path: `../${FOLDER}/${base}.js`, external: true };
      return kind === 'entry-point' ? part(name) : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'part' }, ({ path: file }) => {
      const lines = [main, file].map((each) => `export * from ${JSON.stringify(path.resolve(each))};`);
      return { contents: lines.join('\n'), resolveDir: '.' };
    });
  },
});

/** esbuild splits only ES modules, and the extension host loads CommonJS. */
const asCommonJs = {
  name: 'as-common-js',
  setup(build) {
    const { minify, sourcemap, platform, target } = build.initialOptions;
    const supported = { ...build.initialOptions.supported, 'dynamic-import': false };
    const options = { format: 'cjs', minify, sourcemap, platform, target, supported };
    build.onEnd(async ({ outputFiles = [] }) => {
      for (const { path: file, text } of outputFiles) {
        const { code } = await esbuild.transform(text, options);
        mkdirSync(path.dirname(file), { recursive: true });
        writeFileSync(file, code);
      }
    });
  },
};

/**
 * Gives the lazy parts of the host's bundle for Node files of their own. Most of activation is the time that Node needs
 * to scan the code, whether it runs or not. No module exists twice.
 */
const splitHost = (main, bundle) => ({
  ...bundle,
  entryPoints: [
    { in: main, out: 'extension' },
    ...Object.entries(REQUIRED).map(([name, file]) => ({ in: file, out: `${FOLDER}/${name}` })),
  ],
  // Where `name.split.ts` stands beside `name.ts`, this build takes it instead.
  resolveExtensions: ['.split.ts', '.ts', '.js'],
  format: 'esm',
  splitting: true,
  chunkNames: `${FOLDER}/[name]-[hash]`,
  sourcemap: bundle.sourcemap && 'inline',
  write: false,
  plugins: [...bundle.plugins, lazyParts(main), asCommonJs],
});

module.exports = { splitHost };
