import { DIFFICULTIES } from '../puzzle/generator';
import { packData, packNumbers } from '../sheets/packing';
import type { Printing } from '../sheets/printing';
import { isUntouched, nonogramFromClues, type Nonogram } from './board';
import { FILLED, type Clue } from './clue';
import { nonogramFigure } from './figure';
import { LEAST_SIDES } from './generator/size';
import { printInksOf } from './print-inks';
import { spread } from './spread';

const SIDES = [5, 10, 15, 20, 25, 30];

const HOW_TO_PLAY = {
  plain:
    'Nonogram: Shade cells to find a picture. The numbers of each row and column are the lengths of its blocks of shaded cells, in order. Leave at least one empty cell between two blocks.',
  colour:
    'Colour nonogram: Colour cells to find a picture. The numbers of each row and column are the lengths of its blocks, in order, each with its colour. Two blocks of the same colour have at least one empty cell between them. Blocks of different colours may touch.',
};

export const printing: Printing<Nonogram> = {
  figure: nonogramFigure,
  hasMarks: (puzzle) => !isUntouched(puzzle) || (puzzle.maybes ?? puzzle.ticks) !== undefined,
  howToPlay: (puzzle) => HOW_TO_PLAY[printInksOf(puzzle).length > 0 ? 'colour' : 'plain'],
  pack,
  spread,
  series: SIDES.map((side) => ({
    id: `nonogram-${side}`,
    name: 'Nonogram',
    group: 'Nonograms',
    request: { width: side, height: side },
    levels: DIFFICULTIES.filter((level) => side >= LEAST_SIDES[level]),
  })),
};

/** What a byte holds. Only a clue that cannot fit its line has a larger number, or more numbers. */
const LONGEST_PACKED = 255;

function pack(puzzle: Nonogram): () => Nonogram {
  const { rows, columns, colours, title, by, copyright, license, catalogue } = puzzle;
  // The search starts from the goal.
  const goal = puzzle.goal && packNumbers(puzzle.goal);
  const labels = packData({ title, by, copyright, license, catalogue, colours });
  const [packedRows, packedColumns] = [packClues(rows), packClues(columns)];
  return () => {
    const { colours, ...rest } = labels();
    return { ...nonogramFromClues(packedRows(), packedColumns(), colours), ...rest, goal: goal?.() };
  };
}

function packClues(clues: readonly Clue[]): () => Clue[] {
  const blocks = clues.flat();
  const isUsual =
    clues.every((clue) => clue.length <= LONGEST_PACKED) && blocks.every(({ length }) => length <= LONGEST_PACKED);
  if (!isUsual) return packData([...clues]);
  const counts = packNumbers(clues.map((clue) => clue.length));
  const lengths = packNumbers(blocks.map(({ length }) => length));
  const colours = packNumbers(blocks.map(({ colour }) => colour - FILLED));
  return () => {
    const inks = colours();
    const all = lengths().map((length, index) => ({ length, colour: inks[index] + FILLED }));
    let end = 0;
    return counts().map((count) => all.slice(end, (end += count)));
  };
}
