import type { Illustration } from '../puzzle/kind';
import { BLACK, centred, GREY, type Box, type Line, type Placing, type Primitive } from '../sheets/drawing';
import { capitalised, counted } from '../text/wording';
import { claimsOf, clueAt, CROSSED, shownValue, unitsOf, type Nonogram } from './board';
import { BACKGROUND, FILLED } from './clue';
import { nonogramFigure } from './figure';
import { printInksOf } from './print-inks';
import { unitName } from './wording';

/** The cells that the player has filled or crossed out, on a grid whose first cell is at the placing. */
function marksOf(puzzle: Nonogram, placing: Placing): Primitive[] {
  const { cell: side } = placing;
  const inks = printInksOf(puzzle);
  const filled = puzzle.colours.map((): Box[] => []);
  const crosses: Line[] = [];
  const letters: Primitive[] = [];
  puzzle.cells.forEach((values, cell) => {
    const [x, y] = [placing.x + (cell % puzzle.width) * side, placing.y + Math.floor(cell / puzzle.width) * side];
    const [near, far] = [0.33 * side, 0.67 * side];
    if (values === CROSSED) {
      crosses.push([x + near, y + near, x + far, y + far], [x + far, y + near, x + near, y + far]);
    }
    if (shownValue(values) === BACKGROUND) return;
    const index = shownValue(values) - FILLED;
    filled[index].push({ x, y, width: side, height: side });
    const ink = inks.at(index);
    const letter = ink && centred(ink.letter, x + side / 2, y + side / 2, { size: 0.55 * side, colour: ink.text });
    if (letter) letters.push({ ...letter, keepsColour: true });
  });
  return [
    ...filled.map((boxes, index): Primitive => {
      const ink = inks.at(index);
      return { type: 'boxes', boxes, colour: ink?.fill ?? GREY, keepsColour: ink !== undefined };
    }),
    { type: 'lines', lines: crosses, colour: GREY, weight: 0.05 * side },
    ...letters,
  ];
}

/** The clues and the player's marks. The goal is never shown. */
export function illustrateNonogram(puzzle: Nonogram): Illustration {
  const figure = nonogramFigure(puzzle);
  const inks = printInksOf(puzzle);
  // The tiles of coloured clues, and the numbers on them, are the same in every theme.
  const isOfTile = ({ type, colour }: Primitive) => type === 'boxes' || (type === 'text' && colour === BLACK);
  const lines = unitsOf(puzzle).map((unit) => {
    const blocks = clueAt(puzzle, unit).map(({ length, colour }) =>
      `${length} ${inks.at(colour - FILLED)?.name ?? ''}`.trim(),
    );
    return `${capitalised(unitName(puzzle, unit))}: ${blocks.join(', ') || 0}.`;
  });
  const { length: marked } = claimsOf(puzzle);
  return {
    description: [...lines, ...(marked > 0 ? [`${counted(marked, 'cell is', 'cells are')} marked.`] : [])].join(' '),
    figure: {
      ...figure,
      draw({ x, y, cell }) {
        const grid = {
          x: x + (figure.width - puzzle.width) * cell,
          y: y + (figure.height - puzzle.height) * cell,
          cell,
        };
        const clues = figure.draw({ x, y, cell });
        return [
          ...marksOf(puzzle, grid),
          ...(inks.length > 0 ? clues.map((shape) => ({ ...shape, keepsColour: isOfTile(shape) })) : clues),
        ];
      },
    },
  };
}
