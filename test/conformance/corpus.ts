import { readFileSync } from 'node:fs';
import path from 'node:path';

/** The public puzzles are other people's work, and live outside the project. Scripts run from its root. */
export const corpusPath = (...parts) => path.resolve(process.env.GRIDWISE_CORPUS ?? '../shared/corpus', ...parts);

export const corpusText = (file) => readFileSync(corpusPath(file), 'utf8');

export const corpusLines = (file) => corpusText(file).split(/\r?\n/).filter(Boolean);

/** The rows of a tab-separated file, keyed by its header line. */
export function corpusTable(file) {
  const [header, ...rows] = corpusLines(file).map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}
