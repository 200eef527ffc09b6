import { candidatesOf, EMPTY, entry, given, sudokuOf } from '../../src/core/sudoku/board';
import { usualBox } from '../../src/core/sudoku/geometry';
import { only } from '../../src/core/value-set';
import { corpusText } from './corpus';

/** "436" is the digit 4 in r3c6. */
function candidatesIn(field = '') {
  return (field.match(/\d{3}/g) ?? []).map((triple) => {
    const [value, row, column] = [...triple].map(Number);
    return { cell: 9 * (row - 1) + column - 1, value };
  });
}

function boardOf(grid, deleted) {
  const cellOf = (token) =>
    token === '.' ? EMPTY : token.startsWith('+') ? entry(Number(token)) : given(Number(token));
  const bare = sudokuOf(usualBox(9), grid.match(/\+?[\d.]/g).map(cellOf));
  const candidates = candidatesOf(bare);
  for (const { cell, value } of deleted) candidates[cell] &= ~only(value);
  return {
    ...bare,
    cells: bare.cells.map((cell, index) => (cell.digit ? cell : { ...cell, candidates: candidates[index] })),
  };
}

/** The cases of HoDoKu's regression library: each a position, and the step that one technique must find there. */
export function reglibCases() {
  return corpusText('sudoku/hodoku-reglib.txt')
    .split(/\r?\n/)
    .flatMap((text, index) => {
      if (!text.startsWith(':')) return [];
      const [, technique, digits, grid, deleted, eliminations, placements] = text.split(':');
      const [code, variant] = technique.split('-');
      return {
        line: index + 1,
        code,
        variant,
        digits: [...digits].map(Number),
        board: boardOf(grid, candidatesIn(deleted)),
        eliminate: candidatesIn(eliminations),
        place: candidatesIn(placements),
      };
    });
}
