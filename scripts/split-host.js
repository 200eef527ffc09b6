const { mkdirSync, writeFileSync } = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');

/** What the host loads on first use, by the name of its file in dist. */
const LAZY = { readers: 'src/core/readers.ts', libraries: 'src/core/formats/libraries.ts' };

/** Leaves a `require` of a lazy part in the code, with the name of that file. */
const lazyFiles = {
  name: 'lazy-files',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^\\.+/(${Object.keys(LAZY).join('|')})$`) }, ({ kind, path: name }) =>
      kind === 'require-call' ? { path: `./${path.basename(name)}.js`, external: true } : undefined,
    );
  },
};

/** esbuild splits only ES modules, and the extension host loads CommonJS. */
const asCommonJs = {
  name: 'as-common-js',
  setup(build) {
    const { minify, sourcemap, platform, target } = build.initialOptions;
    build.onEnd(async ({ outputFiles = [] }) => {
      for (const { path: file, text } of outputFiles) {
        const { code } = await esbuild.transform(text, { format: 'cjs', minify, sourcemap, platform, target });
        mkdirSync(path.dirname(file), { recursive: true });
        writeFileSync(file, code);
      }
    });
  },
};

/**
 * Gives the lazy parts of a bundle for Node files of their own. Most of activation is the time that Node needs to scan
 * the code, whether it runs or not. What the parts share is in further files, so no module exists twice.
 */
const splitHost = (bundle) => ({
  ...bundle,
  entryPoints: { ...bundle.entryPoints, ...LAZY },
  // Where `name.split.ts` stands beside `name.ts`, this build takes it instead.
  resolveExtensions: ['.split.ts', '.ts', '.js'],
  format: 'esm',
  splitting: true,
  chunkNames: 'shared-[hash]',
  sourcemap: bundle.sourcemap && 'inline',
  write: false,
  plugins: [...bundle.plugins, lazyFiles, asCommonJs],
});

module.exports = { splitHost };
