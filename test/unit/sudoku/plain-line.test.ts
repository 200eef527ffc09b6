import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findLine, findPlainLine, NO_HEADERS } from '../../../src/core/sudoku/formats/found';
import { readSudokuLines } from '../../../src/core/sudoku/formats/text';
import { readTokens } from '../../../src/core/sudoku/file/tokens';
import { linesOf } from '../../../src/core/text/lines';
import { MONDAY } from '../../fixtures/sudokus';

const lines = fc
  .constantFrom('.0123456789', '.....123456789', '0000123456789', '123456789', '112', '.', '0')
  .chain((signs) => fc.string({ unit: fc.constantFrom(...signs), minLength: 81, maxLength: 81 }));

/** All that a finding tells, with its tokens as plain data. */
function told({ layout, ...finding }) {
  const parts = layout && { ...layout };
  delete parts?.line;
  return { ...finding, parts };
}

describe('the short way to read a line of 81 cells', () => {
  it('finds what the long way finds', () => {
    const headers = { ...NO_HEADERS, credits: { title: 'Monday', by: 'Gridwise' }, rating: 'easy' };
    const agrees = (text, start) => {
      const line = { start, end: start + 81, text };
      const long = findLine({ ...line, afterGap: false, ...readTokens(text, start) }, headers);
      assert.deepEqual(told(findPlainLine(line, headers)), told(long));
    };
    fc.assert(fc.property(lines, fc.nat(), agrees), { seed: 1 });
  });

  it('takes no line that another reading could claim', () => {
    // A space after the cells sends the line the long way, past the links and codes.
    const headers = fc.constantFrom('', 'title: Killer\n', 'size: 9\n', 'size: 16\n', 'box: 2x3\n', 'Solution\n');
    const read = (text) =>
      [...readSudokuLines(linesOf(text))].map(({ puzzle, problems, warnings }) => [puzzle?.cells, problems, warnings]);
    const agrees = (header, line) => assert.deepEqual(read(header + line), read(`${header + line} `));
    fc.assert(fc.property(headers, lines, agrees), { seed: 1 });
  });

  it('leaves other lines alone', () => {
    for (const text of [MONDAY.slice(1), `${MONDAY}.`, `x${MONDAY.slice(1)}`, `+${MONDAY.slice(1)}`]) {
      assert.equal(findPlainLine({ start: 0, end: text.length, text }, NO_HEADERS), undefined);
    }
  });
});
