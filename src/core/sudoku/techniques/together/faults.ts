// What an option of one clue would do to the cells, the units and the other clues around it.
import { memoize } from '../../../cache';
import { markCandidates, markCells, outline, type Legend, type Shape } from '../../../puzzle/shapes';
import type { ProofFrame } from '../../../puzzle/step';
import { isSingle, lowest, only, sizeOf, type ValueSet } from '../../../value-set';
import type { CandidateGrid } from '../../candidate-grid';
import type { Unit } from '../../geometry';
import { differentDigits } from '../clues/different-digits';
import { digitsOnGrid } from '../clues/reading';
import { confinements, pick } from '../subsets';
import { outlineCells } from '../technique';
import { noDigitFor, noPlaceFor } from '../wording';
import { finerChoices, placesIn, plainChoices, type Choice, type Option } from './options';

/** Why an option is impossible. */
export type Fault = { readonly key: string } & (
  | { readonly type: 'cell'; readonly cell: number }
  | { readonly type: 'unit'; readonly unit: Unit; readonly digit: number }
  | { readonly type: 'crowd'; readonly unit: Unit; readonly cells: readonly number[] }
  | { readonly type: 'clue'; readonly choice: Choice }
);

/** A person does not see more cells than this run out of digits together. */
const MOST_CROWDED = 5;

/** Tries options on one grid. */
class Surroundings {
  private readonly start: readonly ValueSet[];
  /** Each with the option that fitted last time, which mostly fits again, and the digits that it was last tried on. */
  private readonly neighboursAt: { readonly choice: Choice; lastFit: Option; triedOn: readonly ValueSet[] }[][];
  /** By unit, for the digits being tried: those that have lost a place, and whether a changed cell has few left. */
  private readonly lostIn: Int32Array;
  private readonly isTight: Uint8Array;

  /** `neighbours` are the clues that an option must leave room for. */
  constructor(
    private readonly grid: CandidateGrid,
    neighbours: readonly Choice[],
  ) {
    this.start = digitsOnGrid(grid);
    this.lostIn = new Int32Array(grid.geometry.units.length);
    this.isTight = new Uint8Array(grid.geometry.units.length);
    this.neighboursAt = grid.geometry.cells.map(() => []);
    for (const choice of neighbours) {
      const neighbour = { choice, lastFit: choice.options[0], triedOn: this.start };
      for (const place of choice.open) this.neighboursAt[choice.cells[place]].push(neighbour);
    }
  }

  /** By cell: the digits that an option leaves. */
  after(choice: Pick<Choice, 'cells' | 'open'>, option: Option): ValueSet[] {
    const { cells, open } = choice;
    const { peers } = this.grid.geometry;
    const left = this.start.slice();
    let unplaced = option.holds;
    for (const place of open) {
      const digits = option.digits[place];
      left[cells[place]] &= digits;
      if (!isSingle(digits)) continue;
      unplaced &= ~digits;
      for (const peer of peers[cells[place]]) left[peer] &= ~digits;
    }
    for (; unplaced !== 0; unplaced &= unplaced - 1) {
      const digit = unplaced & -unplaced;
      const places = placesIn(choice, option, digit);
      for (const peer of places.length > 0 ? peers[places[0]] : []) {
        if (left[peer] & digit && places.every((cell) => this.grid.sees(peer, cell))) left[peer] &= ~digit;
      }
    }
    return left;
  }

  /** The plainest fault of these digits. `own` is the clue that left them. */
  faultOf(left: readonly ValueSet[], own?: Choice): Fault | undefined {
    const { units, unitsOf, allDigits } = this.grid.geometry;
    const { start, lostIn, isTight } = this;
    const changed: number[] = [];
    lostIn.fill(0);
    isTight.fill(0);
    for (let cell = 0; cell < left.length; cell++) {
      if (left[cell] === start[cell]) continue;
      if (left[cell] === 0) return { type: 'cell', cell, key: `cell ${cell}` };
      changed.push(cell);
      const isNarrow = sizeOf(left[cell]) < MOST_CROWDED ? 1 : 0;
      for (const { index } of unitsOf[cell]) {
        lostIn[index] |= start[cell] & ~left[cell];
        isTight[index] |= isNarrow;
      }
    }
    for (const unit of units) {
      let missing = lostIn[unit.index] & allDigits;
      for (let place = 0; missing !== 0 && place < unit.cells.length; place++) missing &= ~left[unit.cells[place]];
      if (missing !== 0) return { type: 'unit', unit, digit: lowest(missing), key: `${unit.name} ${lowest(missing)}` };
    }
    for (const cell of changed) {
      for (const neighbour of this.neighboursAt[cell]) {
        const { choice } = neighbour;
        if (choice === own || neighbour.triedOn === left) continue;
        neighbour.triedOn = left;
        if (fits(choice, neighbour.lastFit, left)) continue;
        const option = choice.options.find((each) => fits(choice, each, left));
        if (!option) return { type: 'clue', choice, key: `clue ${choice.source.name} ${choice.cells.join()}` };
        neighbour.lastFit = option;
      }
    }
    for (const unit of units) {
      const cells = isTight[unit.index] ? crowdIn(unit, left) : undefined;
      if (cells) return { type: 'crowd', unit, cells, key: `crowd ${cells.join()}` };
    }
    return undefined;
  }
}

function fits({ cells }: Choice, { digits, holds }: Option, left: readonly ValueSet[]): boolean {
  let lacking = holds;
  for (let place = 0; place < cells.length; place++) {
    const both = digits[place] & left[cells[place]];
    if (both === 0) return false;
    lacking &= ~both;
  }
  return lacking === 0;
}

/** A quick way to give each narrow cell a digit of its own. It fails only now and then where there is one. */
function hasRoom(cells: readonly number[], left: readonly ValueSet[]): boolean {
  let taken = 0;
  for (const cell of cells) {
    if (!isSingle(left[cell])) continue;
    if (taken & left[cell]) return false;
    taken |= left[cell];
  }
  for (const cell of cells) {
    if (isSingle(left[cell]) || sizeOf(left[cell]) >= MOST_CROWDED) continue;
    const free = left[cell] & ~taken;
    if (free === 0) return false;
    taken |= free & -free;
  }
  return true;
}

/** The fewest cells of a unit that have fewer digits than cells between them. */
function crowdIn({ cells }: Unit, left: readonly ValueSet[]): number[] | undefined {
  if (hasRoom(cells, left)) return undefined;
  const narrow = cells.filter((cell) => sizeOf(left[cell]) < MOST_CROWDED);
  const sets = narrow.map((cell) => left[cell]);
  if (differentDigits(sets)) return undefined;
  for (let count = 2; count <= MOST_CROWDED; count++) {
    const found = confinements(sets, count, count - 1).at(0);
    if (found) return pick(narrow, found.chosen);
  }
  return undefined;
}

/** What ends the sentence "That leaves …", what is drawn for it, and the candidates that it depends on. */
export function describeFault(grid: CandidateGrid, fault: Fault) {
  const { allDigits } = grid.geometry;
  const described = (text: string, shapes: Shape[], cells: readonly number[], digits = allDigits) => ({
    text,
    shapes,
    premise: { cells, digits },
  });
  switch (fault.type) {
    case 'cell':
      return described(noDigitFor(grid, fault.cell), markCells([fault.cell], 'fault'), [fault.cell]);
    case 'unit': {
      const { unit, digit } = fault;
      const shapes = [outline(unit), ...markCandidates(grid.candidatesIn(unit.cells, only(digit)), 'accent')];
      return described(noPlaceFor(digit, unit), shapes, unit.cells, only(digit));
    }
    case 'crowd': {
      const { unit, cells } = fault;
      const text = `too few digits for ${grid.allNames(cells)} in ${unit.name}`;
      return described(text, [outline(unit), ...markCells(cells, 'fault')], cells);
    }
    case 'clue': {
      const { source, cells, open } = fault.choice;
      const empty = open.map((place) => cells[place]);
      const where = source.derivation || cells.length === source.cells.length ? '' : ` in ${grid.allNames(empty)}`;
      return described(
        `no way to meet ${source.name}${where}`,
        [outlineCells(cells), ...markCells(empty, 'fault')],
        cells,
      );
    }
  }
}

export const surroundingsOf = memoize((grid: CandidateGrid) => {
  const orders = finerChoices(grid).filter(({ source }) => !source.derivation);
  return new Surroundings(grid, [...plainChoices(grid), ...orders]);
});

/** A hidden cage that a fault names is derived in a line of its own. */
export const derivationsIn = (faults: readonly Fault[]): ProofFrame[] =>
  faults.flatMap((fault) => {
    const derivation = fault.type === 'clue' ? fault.choice.source.derivation?.() : undefined;
    return derivation ? { text: derivation.text, shapes: derivation.shapes } : [];
  });

export const FAULT_LEGEND: Legend = {
  'outline unit': 'The clues and units that meet',
  'outline accent': 'The cells that are left over',
  'cell pattern': 'Cells that are taken away',
  'cell fault': 'What would go wrong',
  'candidate accent': 'The only places of the digit',
};
