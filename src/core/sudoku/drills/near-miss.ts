// Why a mark does not follow from a technique. Each reason is a fact about the grid, and the most exact one is told.
import { first } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import {
  candidatesMarked,
  cellsMarked,
  markCandidates,
  markCells,
  outline,
  shapesOf,
  unitsMarked,
} from '../../puzzle/shapes';
import { sentence, type ProofFrame } from '../../puzzle/step';
import { capitalised, counted, listed } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { has, lowest, only, setOf } from '../../value-set';
import { digitList, symbolOf } from '../digits';
import { PATTERNS } from '../techniques/catalogue';
import { digitsOnGrid, readsClues } from '../techniques/clues/reading';
import { wayFinder } from '../techniques/clues/ways';
import { cellsOf, nounOf } from '../techniques/wording';
import { digitOf, includes, isSame, needsCandidates, type Asked, type DigitMark } from './uses';

/** A mark that no use shows. `asked` is about the use that the learner has begun, if `isBegun`. */
export interface Miss extends Asked {
  readonly mark: DigitMark;
  readonly isBegun: boolean;
  readonly shouldStop: ShouldStop;
}

type Reason = (miss: Miss) => ProofFrame | undefined;

/** "3 in r4c7". */
export const candidateName = ({ grid }: Pick<Asked, 'grid'>, { cell, value }: CellValue): string =>
  `${symbolOf(value)} in ${grid.name(cell)}`;

const isBySupposition = ({ technique: { lookAt, id } }: Asked) =>
  lookAt === 'supposition' || lookAt === 'nearClues' || id === 'nishio';

/** It argues from candidates that stand on the grid, and not from a clue or a supposition. */
const isPattern = (asked: Asked) =>
  !asked.use.premises && !isBySupposition(asked) && asked.technique.lookAt !== 'cases';

const seenDigit: Reason = ({ grid, mark: { cell, value } }) => {
  for (const group of grid.geometry.groupsOf[cell]) {
    const holder = group.cells.find((other) => grid.sudoku.cells[other].digit === value);
    if (holder === undefined) continue;
    return {
      text: `${grid.name(cell)} sees the ${symbolOf(value)} at ${grid.name(holder)}, ${group.where}.`,
      shapes: [{ type: 'outline', role: 'unit', cells: group.cells }, ...markCells([holder])],
    };
  }
  return undefined;
};

const otherEmptyCells: Reason = ({ grid, technique, mark }) => {
  if (technique.id !== 'full-house') return undefined;
  const units = grid.geometry.unitsOf[mark.cell];
  const counts = units.map((unit, index) => {
    const { length } = grid.emptyCells(unit.cells);
    return `its ${nounOf(unit)} has ${index === 0 ? counted(length, 'empty cell') : length}`;
  });
  return { text: `It is not the last empty cell of a unit: ${listed(counts)}.`, shapes: units.map(outline) };
};

const otherPlaces: Reason = ({ grid, technique, mark: { cell, value } }) => {
  if (technique.id !== 'hidden-single') return undefined;
  const units = grid.geometry.unitsOf[cell];
  const others = units.map((unit) => grid.cellsWith(value, unit.cells).filter((other) => other !== cell));
  const places = units.map((unit, index) => `in ${grid.name(others[index][0])} in its ${nounOf(unit)}`);
  const marked = cellsOf(others.map(([other]) => ({ cell: other, value }))).map((other) => ({ cell: other, value }));
  return {
    text: `${symbolOf(value)} also fits ${listed(places)}.`,
    shapes: [...units.map(outline), ...markCandidates(marked, 'accent')],
  };
};

const otherCandidates: Reason = ({ grid, mark: { cell, value } }) => {
  const others = grid.candidates[cell] & ~only(value);
  return {
    text: `Nothing that it sees keeps ${grid.name(cell)} from being ${digitList(others, 'or')}.`,
    shapes: markCandidates(grid.candidatesIn([cell], others), 'accent'),
  };
};

/** The cell is one that a sum gives, so the slip is in the arithmetic. Or it is not, and the sum leaves it open. */
const slipInSum: Reason = ({ grid, technique, uses, mark: { cell, value } }) => {
  if (!readsClues(technique) || needsCandidates(technique)) return undefined;
  const name = grid.name(cell);
  const use = uses.find(({ place }) => place?.[0].cell === cell);
  if (use?.place) {
    const size = value < use.place[0].value ? 'small' : 'large';
    const text = `${name} is the right cell, but ${symbolOf(value)} is too ${size} for the total. Add up the marked cells again.`;
    return { text, shapes: use.explain().shapes };
  }
  if (technique.id === 'last-cell') {
    const cage = grid.geometry.groupsOf[cell].find(({ clue }) => clue !== undefined);
    const empty = cage ? grid.emptyCells(cage.cells) : [];
    return cage && empty.length > 1
      ? { text: `${capitalised(cage.name)} still has ${empty.length} empty cells.`, shapes: markCells(empty) }
      : undefined;
  }
  const units = technique.id === 'rule-of-45' ? 'one row, column or box' : 'several units';
  return sentence(
    `The 45 rule gives a digit only where the cages of ${units} leave just one empty cell over, or just one sticks out. ${name} is not such a cell.`,
  );
};

const otherDigit: Reason = (miss) => {
  const digit = digitOf(miss);
  if (digit === undefined || digit === miss.mark.value) return undefined;
  const [asked, marked] = [digit, miss.mark.value].map(symbolOf);
  return sentence(
    `The question is about ${asked}, and a pattern of ${asked}s removes only ${asked}s. No such pattern of ${marked}s rules this one out.`,
  );
};

const partOfPattern: Reason = (miss) => {
  const { step, mark } = miss;
  const own = [...candidatesMarked(step.shapes, 'pattern'), ...candidatesMarked(step.shapes, 'accent')];
  if (!isPattern(miss) || !includes(own, mark)) return undefined;
  const isInside = step.eliminate.every(({ cell }) => own.some((each) => each.cell === cell));
  const instead = isInside ? 'other candidates of its cells' : 'candidates in other cells';
  return {
    text: `${candidateName(miss, mark)} is a part of the pattern itself, and stays. The pattern rules out ${instead}.`,
    shapes: miss.isBegun ? step.shapes : [],
  };
};

/** The cell sees some of the places, one of which holds the digit, but not all. */
const outOfSight: Reason = ({ grid, step, use, mark: { cell, value }, isBegun }) => {
  if (!use.holders || use.holders.includes(cell) || !step.eliminate.some((each) => each.value === value)) {
    return undefined;
  }
  const places = grid.cellsWith(value, [...new Set(use.holders)]);
  const unseen = places.filter((place) => !grid.sees(cell, place));
  if (unseen.length === 0 || (unseen.length === places.length && !isBegun)) return undefined;
  const [symbol, all] = [symbolOf(value), places.length === 2 ? 'both' : 'them all'];
  return {
    text: `One of ${grid.allNames(places)} is ${symbol}, so a cell must see ${all} to lose its ${symbol}. ${grid.name(cell)} does not see ${grid.allNames(unseen, 'or')}.`,
    shapes: [...markCells(places), ...markCandidates(grid.candidatesIn(unseen, only(value)), 'accent')],
  };
};

/** The pattern that the learner has begun is about other digits, or other cells. */
const outOfReach: Reason = ({ grid, step, mark, isBegun }) => {
  if (!isBegun) return undefined;
  const digits = setOf(step.eliminate.map(({ value }) => value));
  const text = has(digits, mark.value)
    ? `${grid.name(mark.cell)} is out of reach of what you have found.`
    : `What you have found rules out only ${digitList(digits)}.`;
  return { text, shapes: step.shapes };
};

/** A pattern that would rule the mark out if one other candidate were gone. This needs to know no technique's shape. */
const oneTooMany: Reason = (miss) => {
  const { grid, technique, mark, shouldStop } = miss;
  if (!PATTERNS.includes(technique) || technique.dependsOn) return undefined;
  const digits = digitOf(miss) === undefined ? grid.geometry.allDigits : only(mark.value);
  for (const extra of grid.candidatesIn(grid.geometry.cells, digits)) {
    if (isSame(extra, mark)) continue;
    const use = [...technique.find(grid.after([], [extra]), shouldStop)].find(({ eliminate = [] }) =>
      includes(eliminate, mark),
    );
    if (!use) continue;
    const { shapes } = use.explain();
    const cells = cellsMarked(shapes, 'pattern').sort((a, b) => a - b);
    const units = unitsMarked(shapes).map((index) => grid.geometry.units[index]);
    const unit = units.find((each) => each.cells.includes(extra.cell));
    const [name, symbol] = [grid.name(extra.cell), symbolOf(extra.value)];
    const count = unit && grid.cellsWith(extra.value, unit.cells).length === 3 ? 'a third' : 'another';
    const flaw =
      unit && !cells.includes(extra.cell)
        ? `${unit.name} has ${count} place for ${symbol}, ${name}`
        : `${name} can also be ${symbol}`;
    return {
      text: `${grid.allNames(cells)} nearly make the pattern, but ${flaw}.`,
      shapes: [
        ...shapesOf(shapes, 'outline'),
        ...grid.pattern(cells, setOf(candidatesMarked(shapes, 'pattern').map(({ value }) => value))),
        ...markCandidates([extra], 'accent'),
      ],
    };
  }
  return undefined;
};

const MOST_TRIES = 2000;

/** A way to fill the clue of the mark's cell that keeps the candidate. */
const stillPossible: Reason = (miss) => {
  const { grid, technique, step, mark } = miss;
  if (!readsClues(technique)) return undefined;
  const views = technique.viewsOn(grid);
  const own = shapesOf(step.shapes, 'outline')
    .filter(({ unit }) => unit === undefined)
    .flatMap(({ cells }) => cells);
  const isAsked = ({ clue }: (typeof views)[number]) =>
    step.clue === undefined
      ? clue.cells.length === own.length && clue.cells.every((cell) => own.includes(cell))
      : clue.index === step.clue;
  const clue = views.find(isAsked)?.clue;
  if (!clue) return undefined;
  if (!clue.cells.includes(mark.cell)) {
    const text = `${grid.name(mark.cell)} is not a cell of ${clue.name}, and this technique changes only those.`;
    return { text, shapes: [{ type: 'outline', role: 'unit', cells: clue.cells }] };
  }
  const cells = [...new Set(clue.cells)];
  const digits = cells.map((cell) => (cell === mark.cell ? only(mark.value) : digitsOnGrid(grid)[cell]));
  const way = first(wayFinder(clue, cells)(digits, 1, MOST_TRIES).ways);
  if (!way || clue.primitives.length === 0) return undefined;
  const filled = cells.flatMap((cell, place) =>
    grid.candidates[cell] === 0 ? [] : { cell, value: lowest(way[place]) },
  );
  return {
    text: `${capitalised(clue.name)} still allows it, as with ${listed(filled.map((each) => candidateName(miss, each)))}.`,
    shapes: [{ type: 'outline', role: 'unit', cells }, ...markCandidates(filled, 'accent')],
  };
};

const noContradiction: Reason = (miss) =>
  isBySupposition(miss)
    ? sentence(`Supposing ${candidateName(miss, miss.mark)} leads to no contradiction of this kind.`)
    : undefined;

const REASONS: Record<DigitMark['type'], readonly Reason[]> = {
  place: [seenDigit, otherEmptyCells, otherPlaces, slipInSum, otherCandidates],
  eliminate: [otherDigit, partOfPattern, stillPossible, outOfSight, outOfReach, oneTooMany, noContradiction],
};

export function whyNot(miss: Miss): ProofFrame {
  for (const reason of REASONS[miss.mark.type]) {
    const frame = reason(miss);
    if (frame) return frame;
  }
  return sentence(`No use of this technique reaches it. ${miss.technique.summary}`);
}
