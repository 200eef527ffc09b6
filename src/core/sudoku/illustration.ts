import { chunks } from '../lists';
import type { Illustration } from '../puzzle/kind';
import { BLACK, centred, GREY, type Primitive } from '../sheets/drawing';
import { capitalised, listedBriefly, spaced } from '../text/wording';
import type { Cell, Sudoku } from './board';
import { cellsOfClue, clueName } from './constraints';
import { symbolOf, symbolsOf } from './digits';
import { sudokuFigure } from './figure';
import { pictureOf } from './picture';

/** Corner marks stand along the top of their cell, and candidates in its middle. `x` and `y` are the cell's middle. */
function marksOf({ notes, candidates = 0 }: Cell, x: number, y: number, side: number): Primitive[] {
  const write = (digits: number, middle: number, size: number, colour: string) => {
    const symbols = symbolsOf(digits);
    const rows = chunks(symbols, Math.ceil(symbols.length / Math.ceil(symbols.length / 6)) || 1);
    return rows.map((row, index) =>
      centred(row.join(''), x, y + side * (middle + size * (index - (rows.length - 1) / 2)), {
        size: size * side,
        colour,
      }),
    );
  };
  return [...write(notes, -0.29, 0.2, GREY), ...write(candidates, notes ? 0.12 : 0, 0.26, BLACK)];
}

function cellText({ digit, given, candidates, notes }: Cell): string {
  if (digit !== 0) return given ? symbolOf(digit) : `entry ${symbolOf(digit)}`;
  const marks = Object.entries({ candidates, 'corner marks': notes });
  return (
    marks.flatMap(([name, digits]) => (digits ? `${name} ${symbolsOf(digits).join(' ')}` : [])).join(' and ') || 'empty'
  );
}

/** Entries are drawn as a sheet draws a solution, so that the givens are bold. */
export function illustrateSudoku(sudoku: Sudoku): Illustration {
  const { width: size, cells, constraints = [] } = sudoku;
  const plain = sudokuFigure(sudoku);
  const hasEntries = cells.some(({ digit, given }) => digit !== 0 && !given);
  const shown = cells.map(({ digit }) => digit);
  const digits = hasEntries ? sudokuFigure(sudoku, shown) : plain;
  const { bounds } = pictureOf(sudoku);
  const rows = chunks(cells, size).map((row, index) => `Row ${index + 1}: ${row.map(cellText).join(', ')}.`);
  const clues = constraints.filter((clue) => cellsOfClue(clue, size).length > 0).map((clue) => clueName(clue, size));
  return {
    description: spaced(...rows, clues.length > 0 && `${capitalised(listedBriefly(clues, cells.length))}.`),
    figure: {
      ...plain,
      draw: ({ x, y, cell: side }) => [
        ...digits.draw({ x, y, cell: side }),
        ...cells.flatMap((cell, index) => {
          const [right, down] = [(index % size) + 0.5 - bounds.x, Math.floor(index / size) + 0.5 - bounds.y];
          return marksOf(cell, x + right * side, y + down * side, side);
        }),
      ],
    },
  };
}
