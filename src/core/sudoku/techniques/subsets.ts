// Digits that are confined to a few cells: naked and hidden subsets, pointing and claiming.
import { memoize } from '../../cache';
import type { CellValue } from '../../puzzle/grid';
import { outline } from '../../puzzle/shapes';
import { inWords } from '../../text/wording';
import { has, only, sizeOf, valuesOf, type ValueSet } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { digitList, symbolOf } from '../digits';
import type { Geometry, Intersection, Unit, UnitKind } from '../geometry';
import type { Deduction, Explanation } from './technique';
import { bothOrAll, cellsOf, seeing } from './wording';

/** N cells of a unit with N digits between them use those digits up, in every unit that they share. */
export function* nakedSubset(grid: CandidateGrid, size: number): Iterable<Deduction> {
  for (const unit of grid.geometry.units) {
    const candidates = unit.cells.map((cell) => unlessEmpty(grid.candidates[cell]));
    for (const { chosen, union: digits } of confinements(candidates, size)) {
      const cells = pick(unit.cells, chosen);
      const eliminate = grid.candidatesSeeing(cells, digits);
      if (eliminate.length === 0 || sizeOf(digits) < size) continue;
      yield { eliminate, holders: cells, explain: () => explainNaked(grid, cells, digits, eliminate) };
    }
  }
}

/**
 * The units of these cells in which the targets lie. There are none if some target sees the cells in another way, as
 * through a cage, a line or a chess move.
 */
export function unitsWithTargets(
  grid: CandidateGrid,
  cells: readonly number[],
  targets: readonly CellValue[],
): Unit[] | undefined {
  const units = grid.sharedUnits(cells).filter((unit) => targets.some(({ cell }) => unit.cells.includes(cell)));
  return targets.every(({ cell }) => units.some((unit) => unit.cells.includes(cell))) ? units : undefined;
}

function explainNaked(grid: CandidateGrid, cells: number[], digits: ValueSet, targets: CellValue[]): Explanation {
  const [units, count] = [unitsWithTargets(grid, cells, targets), inWords(cells.length)];
  const others = units
    ? `nowhere else in ${units.map(({ name }) => name).join(' or ')}`
    : `in no cell that sees ${bothOrAll(cells)}`;
  return {
    text: `${grid.names(cells)} can hold only ${digitList(digits)}. These ${count} cells use up those ${count} digits, which go ${others}.`,
    shapes: [...(units ?? grid.sharedUnits(cells).slice(0, 1)).map(outline), ...grid.pattern(cells, digits)],
  };
}

/** N digits with N places in a unit between them fill those places. */
export function* hiddenSubset(grid: CandidateGrid, size: number, units = grid.geometry.units): Iterable<Deduction> {
  for (const unit of units) {
    const places = grid.geometry.digits.map((digit) => unlessEmpty(grid.positions(digit, unit)));
    for (const { chosen, union } of confinements(places, size)) {
      // The digits are counted from 1, and their indices from 0.
      const digits = chosen << 1;
      const cells = valuesOf(union).map((position) => unit.cells[position]);
      const eliminate = grid.candidatesIn(cells, ~digits);
      if (eliminate.length === 0 || cells.length < size) continue;
      yield {
        eliminate,
        explain: () => ({
          text:
            `In ${unit.name}, the digits ${digitList(digits)} fit only in ${grid.names(cells)}. ` +
            `They fill those ${inWords(size)} cells, which leaves no room there for others.`,
          shapes: [outline(unit), ...grid.pattern(cells, digits)],
        }),
      };
    }
  }
}

/** Some of a list of sets, by their indices, and all that they hold between them. */
interface Confinement {
  readonly chosen: ValueSet;
  readonly union: ValueSet;
}

/**
 * Every choice of `count` sets that hold at most `room` values between them. Subsets, fish and almost locked sets are
 * all this count, of cells and digits or of lines and their crossings. An `undefined` set is never chosen.
 */
export function confinements(sets: readonly (ValueSet | undefined)[], count: number, room = count): Confinement[] {
  const found: Confinement[] = [];
  extend(found, sets, room, count, 0, 0, 0);
  return found;
}

function extend(
  found: Confinement[],
  sets: readonly (ValueSet | undefined)[],
  room: number,
  missing: number,
  from: number,
  chosen: ValueSet,
  union: ValueSet,
): void {
  for (let index = from; index <= sets.length - missing; index++) {
    const set = sets[index];
    if (set === undefined || sizeOf(union | set) > room) continue;
    if (missing === 1) found.push({ chosen: chosen | only(index), union: union | set });
    else extend(found, sets, room, missing - 1, index + 1, chosen | only(index), union | set);
  }
}

/** A set that may be chosen unless it is empty. */
export const unlessEmpty = (set: ValueSet): ValueSet | undefined => (set === 0 ? undefined : set);

/** The items at these indices. */
export const pick = <T>(items: readonly T[], indices: ValueSet): T[] =>
  items.filter((_, index) => (indices & only(index)) !== 0);

/** A digit that can go, within one unit, only where that unit meets another. */
export interface LockedDigit extends Intersection {
  readonly digit: number;
  readonly places: readonly number[];
}

/** Every digit that a box confines to one line (`restOfBox`), or a line to one box (`restOfLine`). */
export function* lockedDigits(grid: CandidateGrid, absentFrom: 'restOfBox' | 'restOfLine'): Iterable<LockedDigit> {
  for (const intersection of grid.geometry.intersections) {
    const { shared } = intersection;
    const confined = grid.digitsIn(shared) & ~grid.digitsIn(intersection[absentFrom]);
    if (confined === 0) continue;
    for (const digit of valuesOf(confined)) {
      const places = grid.cellsWith(digit, shared);
      // With one place it is a hidden single.
      if (places.length > 1) yield { digit, places, ...intersection };
    }
  }
}

/** A digit confined to one line within a box leaves the rest of that line. */
export function* pointing(grid: CandidateGrid): Iterable<Deduction> {
  for (const locked of lockedDigits(grid, 'restOfBox')) {
    const eliminate = grid.candidatesIn(locked.restOfLine, only(locked.digit));
    if (eliminate.length === 0) continue;
    const name = `Pointing ${GROUP_NAMES.at(locked.places.length - 2) ?? 'group'}`;
    yield { eliminate, explain: () => ({ name, ...explain(grid, locked, locked.box, locked.line) }) };
  }
}

/** A digit confined to one box within a line leaves the rest of that box. */
export function* claiming(grid: CandidateGrid, along?: UnitKind): Iterable<Deduction> {
  for (const locked of lockedDigits(grid, 'restOfLine')) {
    if (along && locked.line.kind !== along) continue;
    const eliminate = grid.candidatesIn(locked.restOfBox, only(locked.digit));
    if (eliminate.length > 0) yield { eliminate, explain: () => explain(grid, locked, locked.line, locked.box) };
  }
}

/** By unit: the cells outside it that see several of its cells, and the positions of those. */
const outsidePeersOf = memoize(({ units, cells, sees }: Geometry) =>
  units.map((unit) =>
    cells
      .filter((cell) => !unit.cells.includes(cell))
      .map((cell) => ({ cell, seen: unit.cells.reduce((set, own, at) => (sees(cell, own) ? set | only(at) : set), 0) }))
      .filter(({ seen }) => sizeOf(seen) > 1),
  ),
);

/** Pointing and claiming for any unit, and for cells that see each other in any way. */
export function* lockedDigit(grid: CandidateGrid): Iterable<Deduction> {
  const outsidePeers = outsidePeersOf(grid.geometry);
  for (const unit of grid.geometry.units) {
    for (const digit of grid.geometry.digits) {
      const positions = grid.positions(digit, unit);
      if (sizeOf(positions) < 2) continue;
      const eliminate = outsidePeers[unit.index]
        .filter(({ cell, seen }) => (positions & ~seen) === 0 && has(grid.candidates[cell], digit))
        .map(({ cell }) => ({ cell, value: digit }));
      if (eliminate.length === 0) continue;
      const holders = pick(unit.cells, positions);
      yield { eliminate, holders, explain: () => explainLocked(grid, unit, holders, eliminate) };
    }
  }
}

function explainLocked(grid: CandidateGrid, unit: Unit, places: number[], targets: CellValue[]): Explanation {
  const { value: digit } = targets[0];
  const all = [...places, ...cellsOf(targets)];
  const group = grid.geometry.groupsOf[places[0]].find(({ cells }) => all.every((cell) => cells.includes(cell)));
  const symbol = symbolOf(digit);
  const outcome = group
    ? `Those cells are ${group.where}, so no other cell there can be ${symbol}`
    : seeing(grid, targets, places);
  return {
    text: `In ${unit.name}, ${symbol} fits only in ${grid.allNames(places, 'or')}. ${outcome}.`,
    shapes: [outline(unit), ...grid.pattern(places, only(digit))],
  };
}

const GROUP_NAMES = ['pair', 'triple'];

function explain(grid: CandidateGrid, { digit, places }: LockedDigit, base: Unit, cover: Unit): Explanation {
  const symbol = symbolOf(digit);
  return {
    text: `In ${base.name}, ${symbol} fits only in ${cover.name}, so no other cell of ${cover.name} can be ${symbol}.`,
    shapes: [outline(base), outline(cover), ...grid.pattern(places, only(digit))],
  };
}
