// ESLint rules on the files that an import leads to. Imports of types count, since they tie files together just as much.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const nameOf = (file) => path.relative('src', file).replaceAll('\\', '/');

function resolve(from, specifier) {
  const base = path.resolve(from, '..', specifier);
  const files = ['.ts', '.tsx', '/index.ts'].map((ending) => path.normalize(base + ending));
  return specifier.startsWith('.') ? files.find((file) => existsSync(file)) : undefined;
}

/** An editor keeps these rules loaded while files change, so what was read is trusted only for this long. */
const FRESH_MS = 5_000;

const imports = new Map();

function importsOf(file) {
  const known = imports.get(file);
  if (known && performance.now() - known.readAt < FRESH_MS) return known.files;
  const text = readFileSync(file, 'utf8');
  const files =
    known?.text === text
      ? known.files
      : ts.preProcessFile(text).importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []);
  imports.set(file, { text, files, readAt: performance.now() });
  return files;
}

/** The files along a chain of imports, or undefined where there is none. */
function chain(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = chain(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** `faultOf` gets the importing file, the imported one and the rule's options, and gives a message or nothing. */
const rule = (faultOf) => ({
  meta: { schema: false },
  create: (context) => ({
    'ImportDeclaration, ExportNamedDeclaration[source], ExportAllDeclaration, ImportExpression, TSImportType'(node) {
      const target = resolve(context.filename, node.source.value ?? '');
      const message = target && faultOf(context.filename, target, ...context.options);
      if (message) context.report({ node, message });
    },
  }),
});

export default {
  rules: {
    'no-cycle': rule((file, target) => {
      const cycle = chain(target, file);
      return cycle && `This closes a cycle: ${cycle.map(nameOf).join(' → ')}.`;
    }),
    /** The option lists the paths within src, by their beginnings, that may be imported from the folders `within`. */
    only: rule((_, target, { within, allowed }) => {
      const name = nameOf(target);
      const isOpen = !within.some((start) => name.startsWith(start)) || allowed.some((start) => name.startsWith(start));
      return !isOpen && `This file may not import ${name}; see docs/architecture.md.`;
    }),
  },
};
