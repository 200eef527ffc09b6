import { groupBy } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import { markCells, outline } from '../../puzzle/shapes';
import { capitalised, listed } from '../../text/wording';
import { has, isSingle, lowest, only, setOf, sizeOf, valuesOf } from '../../value-set';
import { limitsOf, type Limit } from '../board';
import type { CandidateGrid } from '../candidate-grid';
import { digitList, symbolOf } from '../digits';
import type { Unit } from '../geometry';
import { cluesOf } from './clues/reading';
import type { Deduction, Explanation } from './technique';
import { nounOf } from './wording';

/** The last empty cell of a unit takes the digit that is missing. */
export function* fullHouse(grid: CandidateGrid): Iterable<Deduction> {
  for (const unit of boxesFirst(grid)) {
    const digits = grid.digitsIn(unit.cells);
    const empty = isSingle(digits) ? grid.emptyCells(unit.cells) : [];
    if (empty.length !== 1) continue;
    const [cell, value] = [empty[0], lowest(digits)];
    yield {
      place: [{ cell, value }],
      explain: () => ({
        text: `${grid.name(cell)} is the last empty cell of ${unit.name}, which lacks only ${symbolOf(value)}.`,
        shapes: [outline(unit)],
      }),
    };
  }
}

/** A digit with one place left in a unit goes there. */
export function* hiddenSingle(grid: CandidateGrid, units = boxesFirst(grid)): Iterable<Deduction> {
  for (const unit of units) {
    for (let value = 1; value <= grid.geometry.size; value++) {
      const positions = grid.positions(value, unit);
      if (!isSingle(positions)) continue;
      const cell = unit.cells[lowest(positions)];
      yield { place: [{ cell, value }], explain: () => explainHidden(grid, value, unit, cell) };
    }
  }
}

/** A cell with one candidate left takes it. */
export function* nakedSingle(grid: CandidateGrid): Iterable<Deduction> {
  for (const cell of grid.geometry.cells) {
    if (!isSingle(grid.candidates[cell])) continue;
    const value = lowest(grid.candidates[cell]);
    yield { place: [{ cell, value }], explain: () => explainNaked(grid, value, cell) };
  }
}

/** People spot a single in a box, or in a shaded unit, sooner than one in a line. */
function boxesFirst({ geometry: { units, size } }: CandidateGrid): readonly Unit[] {
  return [...units.slice(2 * size), ...units.slice(0, 2 * size)];
}

function peerHolding({ geometry, sudoku }: CandidateGrid, cell: number, digit: number): number | undefined {
  return geometry.peers[cell].find((peer) => sudoku.cells[peer].digit === digit);
}

/** Why a digit does not fit a cell of a variant, where its row, its column and its box do not say so. */
interface Obstacle {
  readonly cell: number;
  readonly digit: number;
  /** The cell whose digit is in the way. */
  readonly witness?: number;
  /** Either "the 7 at r2c3 (a knight's move away)", or "The white dot at r1c1, with the 5 at r1c2,". */
  readonly seen?: string;
  readonly clue?: string;
}

function obstaclesTo(grid: CandidateGrid, candidates: readonly CellValue[]): Obstacle[] {
  const { sudoku, geometry } = grid;
  if (geometry.isClassic) return [];
  const limits = limitsOf(sudoku);
  return candidates.flatMap(({ cell, value: digit }): Obstacle | [] => {
    const witness = peerHolding(grid, cell, digit);
    const group = geometry.groupsOf[cell].find(({ cells }) => witness !== undefined && cells.includes(witness));
    if (group && witness !== undefined) {
      const seen = `the ${symbolOf(digit)} at ${grid.name(witness)} (${group.where})`;
      return group.clue === undefined ? [] : { cell, digit, witness, seen };
    }
    const limit = limits.find((each) => each.cell === cell && !has(each.digits, digit));
    return limit ? { cell, digit, witness: limit.other, clue: subjectOf(grid, limit) } : [];
  });
}

function subjectOf(grid: CandidateGrid, { clue, other }: Limit): string {
  const { subject } = cluesOf(grid.sudoku)[clue];
  return other === undefined
    ? subject
    : `${subject}, with the ${symbolOf(grid.sudoku.cells[other].digit)} at ${grid.name(other)},`;
}

const witnessesOf = (obstacles: readonly Obstacle[]) => obstacles.flatMap(({ witness }) => witness ?? []);

function explainHidden(grid: CandidateGrid, digit: number, unit: Unit, place: number): Explanation {
  const others = grid.emptyCells(unit.cells).filter((cell) => cell !== place);
  const obstacles = obstaclesTo(
    grid,
    others.map((cell) => ({ cell, value: digit })),
  );
  // Placed digits that between them shut the digit out of the unit's other empty cells.
  const blockers: number[] = [];
  for (const cell of others) {
    if (obstacles.some((obstacle) => obstacle.cell === cell)) continue;
    if (blockers.some((blocker) => grid.sees(cell, blocker))) continue;
    const blocker = peerHolding(grid, cell, digit);
    if (blocker !== undefined) blockers.push(blocker);
  }
  const symbol = symbolOf(digit);
  const remarks = [...groupBy(obstacles, ({ seen, clue }) => seen ?? clue).values()].map((alike) => {
    const [{ seen, clue }, names] = [alike[0], grid.allNames(alike.map(({ cell }) => cell))];
    return seen
      ? ` ${names} ${alike.length > 1 ? 'see' : 'sees'} ${seen}.`
      : ` ${clue} keeps ${symbol} out of ${names}.`;
  });
  const digits = obstacles.some(({ clue }) => clue) ? 'digits' : `${symbol}s`;
  return {
    text: `In ${unit.name}, ${symbol} fits only in ${grid.name(place)}.${remarks.join('')}`,
    shapes: [outline(unit), ...markCells([...new Set([...blockers, ...witnessesOf(obstacles)])])],
    legend: { 'cell pattern': `The ${digits} that rule out its other cells` },
  };
}

const digitsAre = (digits: readonly number[]) => `${digitList(setOf(digits))} ${digits.length > 1 ? 'are' : 'is'}`;

/** For digits that nothing on the board rules out. The player may have left them out of the centre marks by a guess. */
function whyGone({ sudoku }: CandidateGrid, cell: number, digits: readonly number[]): string {
  const { candidates = ~0 } = sudoku.cells[cell];
  return (candidates & setOf(digits)) === 0
    ? `its marked candidates leave out ${digitList(setOf(digits))}`
    : `${digitsAre(digits)} ruled out by earlier steps`;
}

function explainNaked(grid: CandidateGrid, digit: number, cell: number): Explanation {
  const { allDigits, isClassic, size, unitsOf } = grid.geometry;
  // A clue that allows only a few digits, as a dot does, is where a person starts.
  const narrowest = (isClassic ? [] : limitsOf(grid.sudoku))
    .filter((limit) => limit.cell === cell && 2 * sizeOf(limit.digits) < size)
    .sort((a, b) => sizeOf(a.digits) - sizeOf(b.digits))
    .at(0);
  const others = valuesOf((narrowest?.digits ?? allDigits) & ~only(digit));
  const obstacles = obstaclesTo(
    grid,
    others.map((value) => ({ cell, value })),
  );
  const plain = others.filter((other) => !obstacles.some((obstacle) => obstacle.digit === other));
  const witnesses = plain.flatMap((other) => peerHolding(grid, cell, other) ?? []);
  const units = unitsOf[cell].filter(({ kind }) => kind !== 'extra');
  const unseen = plain.filter((other) => peerHolding(grid, cell, other) === undefined);
  const inUnits = narrowest ? digitsAre(plain.filter((other) => !unseen.includes(other))) : 'every other digit is';
  const rest = [
    ...(unseen.length > 0 ? [whyGone(grid, cell, unseen)] : []),
    ...(witnesses.length > 0 ? [`${inUnits} already in its ${listed(units.map(nounOf), 'or')}`] : []),
  ].join(', and ');

  const seen = obstacles.flatMap((obstacle) => obstacle.seen ?? []);
  const byClue = groupBy(
    obstacles.filter(({ clue }) => clue),
    ({ clue }) => clue,
  );
  const sentences = [
    ...(narrowest ? [`${subjectOf(grid, narrowest)} allows only ${digitList(narrowest.digits, 'or')}.`] : []),
    ...[...byClue].map(([clue, alike]) => `${clue} rules out ${digitList(setOf(alike.map((each) => each.digit)))}.`),
    ...(seen.length > 0 ? [`The cell sees ${listed(seen)}.`] : []),
  ];
  const claim = `${grid.name(cell)} can only be ${symbolOf(digit)}`;
  const cells = [...witnesses, ...witnessesOf(obstacles), ...(narrowest?.other === undefined ? [] : [narrowest.other])];
  const ending = plain.length > 0 ? ` ${capitalised(rest)}.` : '';
  return {
    text: sentences.length > 0 ? `${claim}. ${sentences.join(' ')}${ending}` : `${claim}: ${rest}.`,
    shapes: [...units.map(outline), ...markCells([...new Set(cells)])],
    legend: {
      'cell pattern': sentences.length > 0 ? 'The digits that rule out the others' : 'The digits that it sees',
    },
  };
}
