import { firstOf } from '../lists';
import { recognises } from '../nonogram/file/read';
import { playableNonogram } from '../nonogram/playable';
import { syntaxError, type Problem } from '../puzzle/problem';
import { playableSudoku } from '../sudoku/playable';
import { linesOf } from '../text/lines';
import { LIMITS, tooLarge } from './limits';
import { MOST_LINES, tooManyLines } from './nonogram/blocks';
import type { Finding, Reader } from './reader';
import { readSudokuLines, sudokuText } from './sudoku/text';

function* nonogramsOf(text: string): Iterable<Finding> {
  for (const reading of playableNonogram.read(text)) {
    if (!reading.ok) yield reading;
    else
      yield {
        ok: true,
        kind: playableNonogram.id,
        puzzle: reading.file.puzzle,
        span: reading.file.span,
        file: reading.file,
      };
  }
}

/** The first puzzle of a pack that is past a limit. */
function oversizedPart(text: string): Problem | undefined {
  let start = 0;
  for (const { index } of text.matchAll(/={4,}|$/g)) {
    if (index - start > LIMITS.puzzle) return tooLarge('puzzle', { start });
    if (index - start > MOST_LINES && firstOf(linesOf(text.slice(start, index)), MOST_LINES + 1).length > MOST_LINES) {
      return syntaxError({ start, end: start }, tooManyLines, 'too-large');
    }
    start = index;
  }
  return undefined;
}

export const ownNonogram: Reader = {
  name: 'Nonogram (.non)',
  extensions: playableNonogram.extensions,
  recognise: (text) => (recognises(text) ? 'perhaps' : 'no'),
  read(text) {
    const problem = oversizedPart(text);
    return problem ? [{ ok: false, problems: [problem] }] : nonogramsOf(text);
  },
};

/** No grid has so many rows and rules, so a collection need not be read to see that it is one. */
const MOST_ROWS = 60;

/** The reading of a text that is one puzzle laid out as ours, or whose headers forbid reading it at all. */
function soleSudoku(text: string): Finding | undefined {
  if (firstOf(text.matchAll(/^[ \t]*[\d.|]/gm), MOST_ROWS).length === MOST_ROWS) return undefined;
  const readings = firstOf(playableSudoku.read(text), 2);
  if (readings.length !== 1) return undefined;
  const [reading] = readings;
  if (!reading.ok) return reading.problems[0].code === 'header' ? reading : undefined;
  const { file } = reading;
  // "[5][ ]" draws cells, and lists no candidates.
  if (text.includes('[ ]') && file.tokens.every((token) => /^\[.\]$/.test(token.text))) return undefined;
  return { ok: true, kind: playableSudoku.id, puzzle: file.puzzle, span: file.span, rating: file.rating, file };
}

/** Only a file of one puzzle can take edits. Any other is read as text, which knows our headers and cells too. */
export const ownSudoku: Reader = {
  name: 'Gridwise Sudoku',
  extensions: playableSudoku.extensions,
  recognise(text) {
    const finding = soleSudoku(text);
    return !finding ? 'no' : finding.ok ? 'perhaps' : 'surely';
  },
  read(text) {
    const finding = soleSudoku(text);
    return finding ? [finding] : sudokuText.read(text);
  },
  readLines: readSudokuLines,
};
