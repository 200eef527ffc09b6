import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import imports from './scripts/lib/import-rules.mjs';

const LAYERS = ['core', 'protocol', 'worker', 'host', 'webview', 'cli'];

/** Lets a layer import only the given layers and platform modules. Types may also come from `typesFrom`. */
function layer(name, { imports = [], typesFrom = [], platform = [] }, files = '**/*.{ts,tsx}') {
  const closed = LAYERS.filter((other) => other !== name && !imports.includes(other));
  const patterns = [
    ...closed.map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      allowTypeImports: typesFrom.includes(other),
      message: `${name} may not import ${other}; see docs/architecture.md.`,
    })),
    ...['vscode', 'node:.*', 'preact.*']
      .filter((module) => !platform.includes(module))
      .map((module) => ({ regex: `^${module}$`, message: `${name} runs where this module is missing.` })),
  ];
  return {
    files: [`src/${name}/${files}`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

/** A kind is a folder of core with a playable.ts, and the folder of that name in webview. Fifteen is kept apart too. */
const KINDS = [...readdirSync('src/core').filter((name) => existsSync(`src/core/${name}/playable.ts`)), 'fifteen'];
const foldersOf = (kind) => [`core/${kind}/`, `webview/${kind}/`];
const KNOWING_KINDS = ['core/kinds.ts', 'core/playables.ts', 'core/readers.ts', 'core/exchange/'];

/** Of all that is a kind or knows every kind, these files may import only what is `allowed`. */
const knowing = (files, allowed, alsoClosed = []) => ({
  files: files.map((name) => `src/${name.replace(/\/$/, '/**/*.{ts,tsx}')}`),
  rules: {
    'imports/only': ['error', { within: [...KINDS.flatMap(foldersOf), ...KNOWING_KINDS, ...alsoClosed], allowed }],
  },
});

export default defineConfig(
  globalIgnores(['dist', 'out', '.cache']),
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs}', '{test,scripts}/**/*.ts'],
    languageOptions: { globals: { ...globals.node, ...globals.mocha } },
  },
  { files: ['{test,scripts}/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: {
      parserOptions: { project: ['tsconfig.json', 'src/webview/tsconfig.json'], tsconfigRootDir: import.meta.dirname },
    },
    plugins: { imports },
    rules: {
      'imports/no-cycle': 'error',
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  layer('core', {}),
  layer('protocol', { imports: ['core'] }),
  layer('worker', { imports: ['core'] }),
  layer('host', { imports: ['core', 'protocol'], typesFrom: ['worker'], platform: ['vscode'] }),
  // These have twins for the web, where all the rest has to run as it is.
  layer('worker', { platform: ['node:.*'] }, 'thread.ts'),
  layer('host', { platform: ['vscode', 'node:.*'] }, '{solvers/spawn,platform/disk}.ts'),
  layer('webview', { imports: ['core', 'protocol'], platform: ['preact.*'] }),
  layer('cli', { imports: ['core'], platform: ['node:.*'] }),
  knowing(['core/', 'webview/'], []),
  knowing(['webview/shared/'], ['webview/shared/'], ['webview/']),
  knowing(['core/exchange/', 'cli/', 'host/', 'worker/', 'protocol/'], KNOWING_KINDS),
  knowing(
    ['core/kinds.ts', 'core/playables.ts', 'core/readers.ts', 'webview/editor/main.tsx', 'webview/learn/main.tsx'],
    [''],
  ),
  knowing(['cli/commands/slide.ts'], ['core/fifteen/']),
  // Outside core, a kind's own features have its name in their path.
  ...KINDS.flatMap((kind) => [
    knowing([`core/${kind}/`], [`core/${kind}/`]),
    knowing(
      [`{host,worker,protocol,webview}/**/*${kind}*{.ts,/**/*.{ts,tsx}}`],
      [...foldersOf(kind), ...KNOWING_KINDS],
    ),
  ]),
  {
    files: ['src/core/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seeded Random.' },
        { object: 'Date', property: 'now', message: 'Take the time, or a ShouldStop, as an argument.' },
      ],
    },
  },
);
