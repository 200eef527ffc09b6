import assert from 'node:assert/strict';
import fc from 'fast-check';
import { perform } from '../../../src/core/puzzle/actions';
import { analyse } from '../../../src/core/puzzle/analysis';
import { seededRandom } from '../../../src/core/random';
import { EMPTY, entry, given, sudokuOf } from '../../../src/core/sudoku/board';
import { spell, USUAL_SPELLING } from '../../../src/core/sudoku/file/tokens';
import { geometryOf } from '../../../src/core/sudoku/geometry';
import { sudoku } from '../../../src/core/sudoku/kind';
import { positionFinder } from '../../../src/core/text/lines';
import { neverStop } from '../../../src/core/time-limit';
import { readDocument } from '../../fixtures/reading';

export function fileOf(text) {
  const reading = readDocument(sudoku, text);
  assert.ok(reading.ok, reading.problems?.[0].message);
  return reading.file;
}

export const boardOf = (text) => fileOf(text).puzzle;

/** Every cell's token, with spaces between. */
export const tokensOf = (puzzle) => puzzle.cells.map((cell) => spell(cell, USUAL_SPELLING)).join(' ');

/** "line:column message" for each problem. */
export function located(text, problems) {
  const positionOf = positionFinder(text);
  return problems.map(
    ({ span, message }) => `${positionOf(span.start).line}:${positionOf(span.start).column} ${message}`,
  );
}

/** Asks for an action, and gives its report and the board after its moves. */
export function act(puzzle, type, id) {
  const position = { kind: sudoku, puzzle, analysis: analyse(sudoku, puzzle, neverStop) };
  const { moves, report } = perform(position, { type, id }, neverStop, seededRandom(1));
  return { report, after: moves.reduce(sudoku.apply, puzzle) };
}

export const BOXES = [
  [2, 2],
  [2, 3],
  [3, 2],
  [2, 4],
  [3, 3],
  [3, 4],
  [4, 4],
  [5, 5],
].map(([rows, columns]) => ({ rows, columns }));

/** Boards with anything in their cells, right or wrong. */
export const anyBoard = (boxes = BOXES) =>
  fc.constantFrom(...boxes).chain((box) => {
    const { size, allDigits } = geometryOf({ box });
    const digit = fc.integer({ min: 1, max: size });
    const digits = fc.nat(allDigits).map((bits) => bits & allDigits);
    const marked = fc.record({
      candidates: fc.option(digits, { nil: undefined, freq: 2 }),
      notes: fc.oneof(fc.constant(0), digits),
    });
    const cell = fc.oneof(
      fc.constant(EMPTY),
      digit.map(given),
      digit.map(entry),
      marked.map((marks) => ({ ...EMPTY, ...marks })),
    );
    return fc.array(cell, { minLength: size * size, maxLength: size * size }).map((cells) => sudokuOf(box, cells));
  });
