// Why a technique does not remove a candidate. Each reason is a fact about the grid.
import { first } from '../../lists';
import {
  candidatesMarked,
  cellsMarked,
  markCandidates,
  markCells,
  outline,
  shapesOf,
  unitsMarked,
} from '../../puzzle/shapes';
import { sentence } from '../../puzzle/step';
import { capitalised, listed } from '../../text/wording';
import { has, lowest, only, setOf } from '../../value-set';
import { digitList, symbolOf } from '../digits';
import type { Unit } from '../geometry';
import { PATTERNS } from '../techniques/catalogue';
import { digitsOnGrid, readsClues } from '../techniques/clues/reading';
import { wayFinder } from '../techniques/clues/ways';
import { outlineCells } from '../techniques/technique';
import { bothOrAll, cellsOf, mixedUnitNames } from '../techniques/wording';
import { whatItWouldTake } from './requirements';
import { candidateName, digitOf, includes, isSame, type Asked, type Reason } from './uses';
import { caseThatKeeps, chainEnds, noContradiction } from './wrong-chain';
import { anotherOption } from './wrong-option';

const isBySupposition = ({ technique: { lookAt, id } }: Asked) =>
  lookAt === 'supposition' || lookAt === 'nearClues' || id === 'nishio';

/** It argues from candidates that stand on the grid, and not from a clue or a supposition. */
const isPattern = (asked: Asked) =>
  !asked.use.premises && !isBySupposition(asked) && asked.technique.lookAt !== 'cases';

const otherDigit: Reason = (miss) => {
  const digit = digitOf(miss);
  if (digit === undefined || digit === miss.mark.value) return undefined;
  const symbol = symbolOf(digit);
  return sentence(`The question is about ${symbol}, and a pattern of ${symbol}s removes only ${symbol}s.`);
};

const partOfPattern: Reason = (miss) => {
  const { step, mark } = miss;
  const own = [...candidatesMarked(step.shapes, 'pattern'), ...candidatesMarked(step.shapes, 'accent')];
  if (!isPattern(miss) || !includes(own, mark)) return undefined;
  const isInside = step.eliminate.every(({ cell }) => own.some((each) => each.cell === cell));
  const instead = isInside ? 'other candidates of its cells' : 'candidates in other cells';
  return {
    text: `${candidateName(miss, mark)} is part of the pattern itself, which rules out only ${instead}.`,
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
  const symbol = symbolOf(value);
  return {
    text: `One of ${grid.allNames(places)} is ${symbol}, so a cell must see ${bothOrAll(places)} to lose its ${symbol}. ${grid.name(cell)} does not see ${grid.allNames(unseen, 'or')}.`,
    shapes: [...markCells(places), ...markCandidates(grid.candidatesIn(unseen, only(value)), 'accent')],
  };
};

/** The question names the unit of a subset. */
const outsideUnit: Reason = ({ grid, technique: { id, lookAt }, step, mark: { cell }, isBegun }) => {
  if (isBegun || id === 'naked-pair' || (lookAt !== 'fewCandidates' && lookAt !== 'fewPlaces')) return undefined;
  const unit = grid.geometry.units[unitsMarked(step.shapes)[0]];
  if (unit.cells.includes(cell)) return undefined;
  return { text: `The question is about ${unit.name}, and ${grid.name(cell)} is not in it.`, shapes: [outline(unit)] };
};

/** Hidden subsets and most rectangles change only their own cells. */
const changesOwnCells = (asked: Asked) =>
  isPattern(asked) &&
  asked.step.eliminate.every(({ cell }) => cellsMarked(asked.step.shapes, 'pattern').includes(cell));

const outsidePattern: Reason = (miss) => {
  const { grid, technique, step, mark, isBegun } = miss;
  if (!(isBegun || technique.needsUniqueness) || !changesOwnCells(miss)) return undefined;
  if (cellsMarked(step.shapes, 'pattern').includes(mark.cell)) return undefined;
  return {
    text: `The pattern removes candidates only from its own cells, and ${grid.name(mark.cell)} is not one of them.`,
    shapes: isBegun ? step.shapes : [],
  };
};

/** The use that the learner has begun is about other digits, or other cells. */
const outOfReach: Reason = (miss) => {
  const { grid, step, mark, isBegun } = miss;
  if (!isBegun) return undefined;
  const { shapes, eliminate } = step;
  const [name, cells, targets] = [grid.name(mark.cell), cellsMarked(shapes, 'pattern'), cellsOf(eliminate)];
  const digits = setOf(eliminate.map(({ value }) => value));
  if (!changesOwnCells(miss) && !has(digits, mark.value)) {
    return { text: `What you have found rules out only ${digitList(digits)}.`, shapes };
  }
  const isCover = (unit: Unit) =>
    unit.cells.filter((cell) => cells.includes(cell)).length > 1 && !unit.cells.includes(mark.cell);
  const covers = targets.map((cell) => grid.geometry.unitsOf[cell].find(isCover));
  if (digitOf(miss) === undefined || !covers.every((unit) => unit !== undefined)) {
    return { text: `What you have found does not reach ${candidateName(miss, mark)}.`, shapes };
  }
  const units = [...new Set(covers)];
  return {
    text: `Here the pattern rules out ${symbolOf(mark.value)} only in ${mixedUnitNames(units)}, and ${name} lies outside.`,
    shapes: [...units.map(outline), ...shapes.filter(({ type }) => type !== 'outline')],
  };
};

/**
 * A pattern that would rule the mark out if one other candidate were gone. This needs to know no technique's shape. Of
 * several, it takes one in the unit that the question is about.
 */
const oneTooMany: Reason = (miss) => {
  const { grid, technique, step, mark, shouldStop } = miss;
  if (!PATTERNS.includes(technique) || technique.dependsOn || technique.lookAt === 'digitLinks') return undefined;
  const digits = digitOf(miss) === undefined ? grid.geometry.allDigits : only(mark.value);
  const near = grid.candidatesIn(grid.geometry.cells, digits).flatMap((extra) => {
    const uses = isSame(extra, mark) ? [] : [...technique.find(grid.after([], [extra]), shouldStop)];
    const shapes = uses.find(({ eliminate = [] }) => includes(eliminate, mark))?.explain().shapes;
    return shapes ? { extra, shapes } : [];
  });
  const isAsked = ({ shapes }: (typeof near)[number]) =>
    unitsMarked(shapes).some((unit) => unitsMarked(step.shapes).includes(unit));
  const nearest = near.find(isAsked) ?? near.at(0);
  if (!nearest) return undefined;

  const { extra, shapes } = nearest;
  const cells = cellsMarked(shapes, 'pattern').sort((a, b) => a - b);
  const unit = unitsMarked(shapes)
    .map((index) => grid.geometry.units[index])
    .find((each) => each.cells.includes(extra.cell));
  const [name, symbol] = [grid.name(extra.cell), symbolOf(extra.value)];
  const count = unit && grid.cellsWith(extra.value, unit.cells).length === 3 ? 'a third' : 'another';
  const flaw =
    unit && !cells.includes(extra.cell)
      ? `${unit.name} has ${count} place for ${symbol}, ${name}`
      : `${name} can also be ${symbol}`;
  const own = markCandidates([...candidatesMarked(shapes, 'pattern'), ...candidatesMarked(shapes, 'accent')]);
  return {
    text: `${grid.allNames(cells)} nearly make the pattern, but ${flaw}.`,
    shapes: [...shapesOf(shapes, 'outline'), ...markCells(cells), ...own, ...markCandidates([extra], 'accent')],
  };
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
    const [subject, part] =
      clue.index === undefined ? ['the cells that are left over', 'one of them'] : [clue.name, 'part of it'];
    const text = `The question is about ${subject}, and ${grid.name(mark.cell)} is not ${part}.`;
    return { text, shapes: [outlineCells(clue.cells)] };
  }
  const cells = [...new Set(clue.cells)];
  const digits = cells.map((cell) => (cell === mark.cell ? only(mark.value) : digitsOnGrid(grid)[cell]));
  const way = first(wayFinder(clue, cells)(digits, 1, MOST_TRIES).ways);
  if (!way || clue.primitives.length === 0) return undefined;
  const filled = cells.flatMap((cell, place) =>
    grid.candidates[cell] === 0 ? [] : { cell, value: lowest(way[place]) },
  );
  return {
    text: `${capitalised(clue.name)} still allows ${listed(filled.map((each) => candidateName(miss, each)))}.`,
    shapes: [outlineCells(cells), ...markCandidates(filled, 'accent')],
  };
};

/** The first that fits is told, so the more exact come first. */
export const AGAINST_REMOVAL: readonly Reason[] = [
  otherDigit,
  partOfPattern,
  stillPossible,
  anotherOption,
  outOfSight,
  outsideUnit,
  outsidePattern,
  outOfReach,
  oneTooMany,
  chainEnds,
  noContradiction,
  caseThatKeeps,
  whatItWouldTake,
];
