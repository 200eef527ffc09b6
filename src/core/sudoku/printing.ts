import { DIFFICULTIES } from '../puzzle/generator';
import { packData, packNumbers } from '../sheets/packing';
import type { Printing, Series } from '../sheets/printing';
import { listed } from '../text/wording';
import { given, givensOnly, type Sudoku } from './board';
import { hasPlainBoxes } from './constraints/compile';
import { symbolOf } from './digits';
import { sudokuFigure } from './figure';
import { whyImpossible } from './generator/request';
import { levelsOf, VARIANT_SIZES, VARIANTS } from './generator/variants/catalogue';
import { SIZES, usualBox } from './geometry';

const square = (side: number) => ({ width: side, height: side });

const CLASSIC = SIZES.map((size): Series => ({
  id: `sudoku-${size}`,
  name: 'Sudoku',
  group: 'Sudoku',
  request: square(size),
  levels: DIFFICULTIES.filter((level) => !whyImpossible({ box: usualBox(size), level })),
}));

const WITH_VARIANTS = VARIANTS.flatMap(({ id, name, summary }) =>
  VARIANT_SIZES.map((size): Series => ({
    id: `${id}-${size}`,
    name,
    group: 'Variants',
    summary,
    request: { ...square(size), variant: id },
    levels: levelsOf(id, size),
  })),
);

export const printing: Printing<Sudoku> = {
  figure: sudokuFigure,
  hasMarks: ({ cells, colours, struck }) =>
    (colours ?? struck) !== undefined ||
    cells.some(
      ({ digit, given: isGiven, candidates, notes }) =>
        !isGiven && (digit !== 0 || candidates !== undefined || notes !== 0),
    ),
  howToPlay,
  pack,
  series: [...CLASSIC, ...WITH_VARIANTS],
};

/** The rules of a variant's clues stand under its grid. */
function howToPlay(sudoku: Sudoku): string {
  const { width: size, constraints = [] } = sudoku;
  const digits = size > 9 ? `1 to 9 and A${size > 10 ? ` to ${symbolOf(size)}` : ''}` : `the digits 1 to ${size}`;
  const area = hasPlainBoxes(sudoku) ? ['box'] : constraints.some(({ type }) => type === 'regions') ? ['region'] : [];
  return `${size}×${size} Sudoku: Fill the grid so that every ${listed(['row', 'column', ...area])} has ${digits}, once each.`;
}

function pack(sudoku: Sudoku): () => Sudoku {
  const { cells, ...rest } = givensOnly(sudoku);
  const [digits, others] = [packNumbers(cells.map(({ digit }) => digit)), packData(rest)];
  return () => ({ ...others(), cells: digits().map(given) });
}
