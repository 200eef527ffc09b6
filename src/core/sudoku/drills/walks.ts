// The frames that lead up to a step's conclusion, for the common techniques, whose hints are too short to learn from.
import type { CellValue } from '../../puzzle/grid';
import {
  candidatesMarked,
  cellsMarked,
  markCandidates,
  markCells,
  outline,
  shapesOf,
  unitsMarked,
  type Shape,
} from '../../puzzle/shapes';
import type { ProofFrame } from '../../puzzle/step';
import { capitalised, inWords, listed } from '../../text/wording';
import { only, setOf, valuesOf } from '../../value-set';
import { digitsIn } from '../board';
import { digitList, symbolOf } from '../digits';
import type { Unit } from '../geometry';
import { addedUp } from '../techniques/clues/phrases';
import { cellsOf, holds, nounOf, sentencesOf, unitNames } from '../techniques/wording';
import type { Asked } from './uses';

/** A step, with the units, cells and candidates that it draws. */
interface Parts extends Asked {
  readonly units: readonly Unit[];
  readonly cells: readonly number[];
  readonly candidates: readonly CellValue[];
  /** The target's digit. */
  readonly symbol: string;
}

type Walk = (parts: Parts) => ProofFrame[];

/** Each frame keeps what the earlier ones drew. */
const cumulative = (frames: readonly ProofFrame[]): ProofFrame[] =>
  frames.map(({ text }, index) => ({ text, shapes: frames.slice(0, index + 1).flatMap(({ shapes }) => shapes) }));

const placesIn = ({ grid }: Parts, unit: Unit, digit: number): ProofFrame => {
  const places = grid.cellsWith(digit, unit.cells);
  return {
    text: `In ${unit.name}, ${symbolOf(digit)} fits only in ${grid.allNames(places)}.`,
    shapes: [outline(unit), ...grid.pattern(places, only(digit))],
  };
};

/** One way in which a pattern can turn out. The first candidate is supposed, and the others follow. */
const supposing = ({ grid, step }: Parts, [supposed, ...others]: readonly CellValue[]): ProofFrame => ({
  text: `If ${holds(grid, supposed)}, then ${listed(others.map((other) => holds(grid, other)))}.`,
  shapes: [
    ...shapesOf(step.shapes, 'outline'),
    ...shapesOf(step.shapes, 'cell'),
    ...markCandidates([supposed, ...others], 'supposed'),
  ],
});

const fullHouse: Walk = ({ grid, units: [unit], target, symbol }) => {
  const filled = unit.cells.filter((cell) => cell !== target.cell);
  return [
    {
      text: `${capitalised(unit.name)} has just one empty cell, ${grid.name(target.cell)}.`,
      shapes: [outline(unit), ...markCells([target.cell])],
    },
    {
      text: `Its other cells hold ${digitList(digitsIn(grid.sudoku, filled))}. It needs each digit once, and ${symbol} is missing.`,
      shapes: [outline(unit), ...markCells(filled)],
    },
  ];
};

const hiddenSingle: Walk = ({ grid, units: [unit], cells: blockers, target: { value }, symbol }) => {
  let open = grid.emptyCells(unit.cells);
  const start = `${capitalised(unit.name)} needs ${symbol} in one of its ${inWords(open.length)} empty cells.`;
  const crossed: Shape[] = [];
  const frames = blockers.flatMap((blocker) =>
    grid.geometry.unitsOf[blocker].flatMap((through) => {
      const blocked = open.filter((cell) => through.cells.includes(cell));
      if (blocked.length === 0) return [];
      open = open.filter((cell) => !blocked.includes(cell));
      crossed.push(
        ...markCells([blocker]),
        ...markCandidates(
          blocked.map((cell) => ({ cell, value })),
          'removed',
        ),
      );
      return {
        text: `${capitalised(through.name)} already has its ${symbol}, at ${grid.name(blocker)}. That rules out ${grid.allNames(blocked)}.`,
        shapes: [outline(unit), outline(through), ...crossed],
      };
    }),
  );
  return [
    {
      text: start,
      shapes: [outline(unit), ...markCandidates(grid.emptyCells(unit.cells).map((cell) => ({ cell, value })))],
    },
    ...frames,
  ];
};

const nakedSingle: Walk = ({ grid, units, target: { cell } }) => {
  let left = grid.geometry.allDigits;
  const choices = () => markCandidates(valuesOf(left).map((value) => ({ cell, value })));
  const start = {
    text: `Take ${grid.name(cell)}, and start from all nine digits.`,
    shapes: choices(),
  };
  const frames = units.flatMap((unit) => {
    const news = digitsIn(grid.sudoku, unit.cells) & left;
    if (news === 0) return [];
    left &= ~news;
    const holders = unit.cells.filter((other) => (digitsIn(grid.sudoku, [other]) & news) !== 0);
    return {
      text: `Its ${nounOf(unit)} has ${digitList(news)}. That leaves ${digitList(left)}.`,
      shapes: [outline(unit), ...markCells(holders), ...choices()],
    };
  });
  return [start, ...frames];
};

const lockedCandidates: Walk = (parts) => {
  const { units, cells, step, target, symbol } = parts;
  const [base, cover] = units;
  const all = cells.length === 2 ? 'Both' : 'All these';
  return [
    placesIn(parts, base, target.value),
    {
      text: `${all} cells are in ${cover.name}. Whichever of them is ${symbol}, it is the ${symbol} of ${cover.name} too.`,
      shapes: step.shapes,
    },
  ];
};

/** The two ways to put two digits in two cells. */
function bothOrders(parts: Parts): ProofFrame[] {
  const { cells, candidates } = parts;
  if (candidates.length !== 4 || cells.length !== 2) return [];
  return [0, 1].map((index) => supposing(parts, [candidates[index], candidates[3 - index]]));
}

const nakedSubset: Walk = (parts) => {
  const { grid, units, cells, step } = parts;
  const each = cells.map((cell) => ({
    text: `${grid.name(cell)} can only be ${digitList(grid.candidates[cell], 'or')}.`,
    shapes: [...units.map(outline), ...grid.pattern([cell], grid.candidates[cell])],
  }));
  const count = inWords(cells.length);
  const together = `These ${count} cells see each other, and have only ${count} digits between them: ${digitList(grid.digitsIn(cells))}.`;
  return [...cumulative(each), { text: together, shapes: step.shapes }, ...bothOrders(parts)];
};

const hiddenSubset: Walk = (parts) => {
  const { grid, units, cells, candidates, step } = parts;
  const [unit] = units;
  const digits = valuesOf(setOf(candidates.map(({ value }) => value)));
  const count = inWords(cells.length);
  const together = `${capitalised(unit.name)} needs these ${count} digits, and has only ${count} cells for them: ${grid.allNames(cells)}.`;
  return [
    ...cumulative(digits.map((digit) => placesIn(parts, unit, digit))),
    { text: together, shapes: step.shapes },
    ...bothOrders(parts),
  ];
};

const fish: Walk = (parts) => {
  const { grid, units, candidates, step, target, symbol } = parts;
  const across = units[0].kind === 'row' ? 1 : 0;
  const covers = [...new Set(cellsOf(candidates).map((cell) => grid.geometry.unitsOf[cell][across]))];
  const fins = candidatesMarked(step.shapes, 'accent');
  const which =
    fins.length > 0
      ? `Apart from the ${fins.length > 1 ? 'fins' : 'fin'} at ${grid.allNames(cellsOf(fins))}, these places`
      : 'These places';
  const isXWing = candidates.length === 4 && units.length === 2 && fins.length === 0;
  const finCase = `Either ${fins.length > 1 ? 'one of the fins' : 'the fin'} is ${symbol}, or ${unitNames(units)} hold the ${symbol}s of ${unitNames(covers)}.`;
  return [
    ...cumulative(units.map((unit) => placesIn(parts, unit, target.value))),
    {
      text: `${which} all lie in ${unitNames(covers)}.`,
      shapes: [...covers.map(outline), ...step.shapes.filter(({ type }) => type !== 'outline')],
    },
    ...(isXWing ? [0, 1].map((index) => supposing(parts, [candidates[index], candidates[3 - index]])) : []),
    ...(fins.length > 0 ? [{ text: finCase, shapes: step.shapes }] : []),
  ];
};

/** Two units with two places each, of which one from each see each other. */
const twoLinks: Walk = (parts) => {
  const { units, step, target } = parts;
  return [
    ...cumulative(units.map((unit) => placesIn(parts, unit, target.value))),
    { text: sentencesOf(step.text)[1], shapes: step.shapes },
  ];
};

const wing: Walk = (parts) => {
  const { grid, step, symbol } = parts;
  const [pivot, ...pincers] = parts.cells;
  const { value } = parts.target;
  const drawn = (cells: readonly number[]) => grid.pattern(cells, grid.geometry.allDigits);
  const options = (cell: number) => digitList(grid.candidates[cell], 'or');
  const cases = pincers.map((cell) => [
    ...grid.candidatesIn([pivot], grid.candidates[cell] & ~only(value)),
    { cell, value },
  ]);
  const own = grid.candidatesIn([pivot], only(value));
  return [
    { text: `${grid.name(pivot)} is ${options(pivot)}. It is the pivot.`, shapes: drawn([pivot]) },
    {
      text: `It sees two pincers. ${pincers.map((cell) => `${grid.name(cell)} is ${options(cell)}`).join(', and ')}.`,
      shapes: drawn([pivot, ...pincers]),
    },
    ...cases.map((each) => supposing(parts, each)),
    ...own.map((candidate) => ({
      text: `Otherwise the pivot itself is ${symbol}.`,
      shapes: [...markCells([pivot, ...pincers]), ...markCandidates([candidate], 'supposed')],
    })),
    { text: sentencesOf(step.text)[1], shapes: step.shapes },
  ];
};

const lastCell: Walk = ({ grid, step, target }) => {
  const [{ cells }] = shapesOf(step.shapes, 'outline');
  const others = cells.filter((cell) => cell !== target.cell);
  const terms = others.map((cell) => grid.sudoku.cells[cell].digit);
  const subject = others.length > 1 ? 'Its other cells make' : 'Its other cell is';
  return [
    {
      text: `${grid.name(target.cell)} is the only empty cell of its cage.`,
      shapes: shapesOf(step.shapes, 'outline'),
    },
    { text: `${subject} ${addedUp(terms)}.`, shapes: step.shapes },
  ];
};

/** The corners, and the two ways to fill them that the rules cannot tell apart. */
const rectangle: Walk = ({ grid, cells, candidates, step }) => {
  const corners = cells.slice(0, 4);
  const digits = valuesOf(setOf(candidates.map(({ value }) => value)));
  const pair = digitList(setOf(digits));
  const filling = (turn: number) =>
    markCandidates(
      corners.map((cell, index) => ({ cell, value: digits[(turn + Number(index === 1 || index === 2)) % 2] })),
      'supposed',
    );
  return [
    {
      text: `${grid.allNames(corners)} are the corners of a rectangle in two rows, two columns and two boxes.`,
      shapes: grid.pattern(corners, setOf(digits)),
    },
    { text: `Suppose they held only ${pair}, like this.`, shapes: [...markCells(corners), ...filling(0)] },
    {
      text: 'The two digits could then be swapped, and each row, column and box would keep its digits. But the puzzle has only one solution.',
      shapes: [...markCells(corners), ...filling(1)],
    },
    ...sentencesOf(step.text)
      .slice(1, -1)
      .map((text) => ({ text, shapes: step.shapes })),
  ];
};

const WALKS: readonly [RegExp, Walk][] = [
  [/^full-house$/, fullHouse],
  [/^hidden-single$/, hiddenSingle],
  [/^naked-single$/, nakedSingle],
  [/^(pointing|claiming)$/, lockedCandidates],
  [/^naked-(pair|triple|quad)$/, nakedSubset],
  [/^hidden-(pair|triple|quad)$/, hiddenSubset],
  [/^(finned-|sashimi-)?(x-wing|swordfish|jellyfish)$/, fish],
  [/^(skyscraper|two-string-kite|turbot-fish)$/, twoLinks],
  [/^xyz?-wing$/, wing],
  [/^last-cell$/, lastCell],
  [/^(unique-rectangle-\d|hidden-rectangle)$/, rectangle],
];

/** None for a technique whose own text or proof is a walk already. */
export function walkThrough(asked: Asked): ProofFrame[] | undefined {
  const { grid, technique, step, target } = asked;
  return WALKS.find(([ids]) => ids.test(technique.id))?.[1]({
    ...asked,
    units: unitsMarked(step.shapes).map((index) => grid.geometry.units[index]),
    cells: cellsMarked(step.shapes, 'pattern'),
    candidates: candidatesMarked(step.shapes, 'pattern'),
    symbol: symbolOf(target.value),
  });
}
