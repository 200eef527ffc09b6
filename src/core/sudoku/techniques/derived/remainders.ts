// The arithmetic of the 45 rule: what is left of some units' total once the clues and the digits in them are taken away.
// The search derives its sums once, for the empty grid. Here the choice of clues follows the cells that are still empty.
import { memoize } from '../../../cache';
import type { Sudoku } from '../../board';
import { totalOfHouse } from '../../constraints/combinations';
import { rulesOf, type Rules } from '../../constraints/compile';
import { areasOf, FEWEST_CELLS, keyOf, ONLY_INNIES, ONLY_OUTIES, sumKey, type Choice } from '../../constraints/derived';
import type { Sum } from '../../constraints/primitives';
import { geometryOf, type Unit } from '../../geometry';
import { cluesOf, type Clue } from '../clues/reading';

/** A sum that can be taken from an area: a clue's own, or the part of a cage that an earlier remainder splits off. */
export interface Known extends Sum {
  readonly clue: Clue;
  readonly splitBy?: Remainder;
}

/** Units that share no cell, and the clues' sums that reach into them. */
interface Area {
  readonly units: readonly Unit[];
  readonly cells: readonly number[];
  /** By cell: 1 within the area, and else 0. */
  readonly inside: Int8Array;
  readonly sums: readonly Known[];
}

/** A sum of empty cells. Innies have a positive weight, and outies a negative one. */
export interface Remainder extends Sum {
  readonly area: Area;
  readonly less: readonly Known[];
  /** The filled cells that the clues leave over. */
  readonly filled: readonly { readonly cell: number; readonly digit: number; readonly weight: number }[];
}

/** Its digits add up to a total. Any other sum that is used says that two sets of cells have the same total. */
export const isTotal = ({ weights }: Sum): boolean => weights.every((weight) => weight === 1);

/** It has only innies or only outies, and each counts once. */
export const isOneSided = ({ weights }: Sum): boolean =>
  weights.every((weight) => weight === weights[0] && Math.abs(weight) === 1);

const isBalance = ({ weights, total }: Sum) => total === 0 && weights.every((weight) => Math.abs(weight) === 1);

/** The sums that the 45 rule can use. */
export const knownSums = (sudoku: Sudoku): readonly Known[] => sumsOfClues(cluesOf(sudoku));

const sumsOfClues = memoize((clues: readonly Clue[]): Known[] => {
  const sums = clues.flatMap((clue) =>
    clue.primitives.flatMap((sum) => (sum.kind === 'sum' && sum.cells.length > 0 ? { ...sum, clue } : [])),
  );
  return [...sums.filter(isTotal), ...sums.filter(isBalance)];
});

function areaOf(units: readonly Unit[], sudoku: Sudoku): Area {
  const cells = units.flatMap((unit) => unit.cells);
  const inside = new Int8Array(sudoku.cells.length);
  for (const cell of cells) inside[cell] = 1;
  return { units, cells, inside, sums: knownSums(sudoku).filter((sum) => sum.cells.some((cell) => inside[cell])) };
}

const singleAreas = memoize((_: Rules, sudoku: Sudoku) =>
  geometryOf(sudoku).units.map((unit) => areaOf([unit], sudoku)),
);

/** The smaller ones first. */
const largerAreas = memoize((rules: Rules, sudoku: Sudoku) => {
  const unitOf = new Map(geometryOf(sudoku).units.map((unit) => [keyOf(unit.cells), unit]));
  const byCells = new Map<string, Area>();
  for (const { houses, cells } of areasOf(rules, [], true)) {
    const key = keyOf(cells);
    if (houses.length === 1 || byCells.has(key)) continue;
    const units = houses.flatMap((house) => unitOf.get(keyOf(house)) ?? []);
    byCells.set(key, areaOf(units, sudoku));
  }
  return [...byCells.values()].sort((a, b) => a.units.length - b.units.length);
});

/** A person does not work with more empty cells than this. */
export const MOST_CELLS = 4;

/** Several clues in one unit may leave more, whose least and most are still easy to see. */
const MOST_CELLS_OF_ONE_UNIT = 9;

/** `digits` is by cell, with 0 for an empty one. There is none if no sum is taken away, or too many cells remain. */
function remainderOf(
  area: Area,
  sums: readonly Known[],
  choice: Choice,
  digits: readonly number[],
): Remainder | undefined {
  const { inside, units } = area;
  const size = units[0].cells.length;
  const weightOf = inside.slice();
  const less: Known[] = [];
  let total = units.length * totalOfHouse(size);
  for (const sum of sums) {
    const sign = signToTake(sum, area, weightOf, choice, digits);
    if (sign === 0) continue;
    sum.cells.forEach((cell, place) => (weightOf[cell] -= sign * sum.weights[place]));
    total -= sum.total;
    less.push(sum);
  }
  if (less.length === 0) return undefined;

  const most = units.length === 1 && less.length > 1 ? MOST_CELLS_OF_ONE_UNIT : MOST_CELLS;
  const cells: number[] = [];
  const filled: Remainder['filled'][number][] = [];
  for (let cell = 0; cell < digits.length; cell++) {
    if (weightOf[cell] === 0) continue;
    if (digits[cell] !== 0) filled.push({ cell, digit: digits[cell], weight: weightOf[cell] });
    else if (cells.push(cell) > most) return undefined;
    total -= digits[cell] * weightOf[cell];
  }
  if (cells.length === 0) return undefined;
  return { kind: 'sum', cells, weights: cells.map((cell) => weightOf[cell]), total, area, less, filled };
}

/** 1 to take the sum away, −1 to take it the other way round, as with an arrow's shaft, and 0 to leave it. */
function signToTake(sum: Known, { inside }: Area, weightOf: Int8Array, choice: Choice, digits: readonly number[]) {
  const { cells, weights, total } = sum;
  let best = { sign: 0, cancelled: -1 };
  for (let sign = 1; sign >= (total === 0 ? -1 : 1); sign -= 2) {
    let cancelled = 0;
    let added = 0;
    let isWithin = true;
    let overlaps = false;
    for (let place = 0; place < cells.length; place++) {
      const cell = cells[place];
      const after = weightOf[cell] - sign * weights[place];
      isWithin &&= inside[cell] === 1;
      overlaps ||= after < 0 && inside[cell] === 1;
      if (digits[cell] !== 0) continue;
      if (after === 0) cancelled++;
      else if (weightOf[cell] === 0) added++;
    }
    // A finished cage is one term, where its digits would be several.
    const isTaken = cancelled > 0 ? choice(cancelled, added) : isWithin && total !== 0;
    if (isTaken && !overlaps && cancelled > best.cancelled) best = { sign, cancelled };
  }
  return best.sign;
}

/** A split cage may help to split another, so many times over. */
const MOST_SPLITS = 3;

/** The different remainders on one board. Each list is made when it is first asked for, and leaves out the earlier ones. */
export class Remainders {
  private readonly seen = new Set<string>();
  private readonly lists: Partial<Record<'one' | 'several' | 'split', Remainder[]>> = {};
  private readonly digits: readonly number[];

  constructor(private readonly sudoku: Sudoku) {
    this.digits = sudoku.cells.map(({ digit }) => digit);
    for (const sum of knownSums(sudoku)) this.seen.add(sumKey(this.emptyPart(sum)));
  }

  get ofOneUnit(): readonly Remainder[] {
    return (this.lists.one ??= this.find(singleAreas(rulesOf(this.sudoku), this.sudoku)));
  }

  get ofSeveralUnits(): readonly Remainder[] {
    // A sum that one unit gives as well belongs to that.
    this.lists.one ??= [...this.ofOneUnit];
    return (this.lists.several ??= this.find(largerAreas(rulesOf(this.sudoku), this.sudoku)));
  }

  get withSplitCages(): readonly Remainder[] {
    if (this.lists.split) return this.lists.split;
    const areas = [singleAreas, largerAreas].flatMap((some) => some(rulesOf(this.sudoku), this.sudoku));
    const [found, pieces]: [Remainder[], Known[]] = [[], []];
    let latest = [...this.ofOneUnit, ...this.ofSeveralUnits];
    for (let round = 0; round < MOST_SPLITS; round++) {
      const more = latest.flatMap((remainder) => this.pieceOf(remainder) ?? []);
      pieces.push(...more);
      const reached = areas.filter(({ inside }) => more.some(({ cells }) => cells.some((cell) => inside[cell])));
      latest = this.find(reached, pieces);
      found.push(...latest);
    }
    return (this.lists.split = found);
  }

  private find(areas: readonly Area[], pieces: readonly Known[] = []): Remainder[] {
    const found: Remainder[] = [];
    for (const area of areas) {
      const sums = pieces.length > 0 ? this.innermostFirst(area, pieces) : area.sums;
      for (const choice of [ONLY_INNIES, ONLY_OUTIES, FEWEST_CELLS]) {
        const remainder = remainderOf(area, sums, choice, this.digits);
        if (!remainder) continue;
        const key = sumKey(remainder);
        if (!this.seen.has(key)) found.push(remainder);
        this.seen.add(key);
      }
    }
    return found;
  }

  /** A part of a cage is taken only where it sticks out less than the whole. */
  private innermostFirst({ sums, inside }: Area, pieces: readonly Known[]): Known[] {
    const outside = ({ cells }: Known) => cells.filter((cell) => !inside[cell] && this.digits[cell] === 0).length;
    return [...sums, ...pieces.filter(({ cells }) => cells.some((cell) => inside[cell]))]
      .map((sum) => ({ sum, outside: outside(sum) }))
      .sort((a, b) => a.outside - b.outside)
      .map(({ sum }) => sum);
  }

  /** A remainder that lies within one cage splits it. One cell alone is placed instead. */
  private pieceOf(remainder: Remainder): Known | undefined {
    const { cells, weights, total } = remainder;
    if (cells.length < 2 || !isOneSided(remainder)) return undefined;
    const cage = knownSums(this.sudoku).find(
      (sum) => sum.clue.constraint.type === 'cage' && cells.every((cell) => sum.cells.includes(cell)),
    );
    return cage && { ...cage, cells, weights: cells.map(() => 1), total: total * weights[0], splitBy: remainder };
  }

  private emptyPart({ cells, weights, total }: Sum): Sum {
    const isEmpty = (_: number, place: number) => this.digits[cells[place]] === 0;
    const rest = cells.reduce((left, cell, place) => left - this.digits[cell] * weights[place], total);
    return { kind: 'sum', cells: cells.filter(isEmpty), weights: weights.filter(isEmpty), total: rest };
  }
}
