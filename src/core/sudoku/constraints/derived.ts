// What follows from several houses and clues together, whatever the givens: the 45 rule, the law of leftovers, and
// houses that no rule names.
import { ascending, combinations, range } from '../../lists';
import { totalOfHouse } from './combinations';
import type { Rules } from './compile';
import { linesOf, shareASide, type Layout } from './layout';
import type { Sum } from './primitives';

type Cells = readonly number[];

/** Houses that share no cell. So each digit is in their cells once for each house. */
export interface Area {
  readonly kind: 'rows' | 'columns' | 'regions' | 'other';
  readonly houses: readonly Cells[];
  readonly cells: Cells;
}

const areaOf = (kind: Area['kind'], houses: readonly Cells[]): Area => ({
  kind,
  houses,
  cells: ([] as number[]).concat(...houses),
});

const wholeRegions = ({ regions, size }: Layout) => regions.filter((cells) => cells.length === size);

const housesOfClues = ({ primitives }: Rules): Cells[] =>
  primitives.filter(({ kind }) => kind === 'house').map(({ cells }) => cells);

const bandsBySize = new Map<number, readonly Area[]>();

/** Every run of neighbouring rows, and of columns, the short ones first. The last is the whole grid. */
function bandsOf(size: number): readonly Area[] {
  const known = bandsBySize.get(size);
  if (known) return known;
  const { rows, columns } = linesOf(size);
  const bands = range(size - 1).flatMap((more) =>
    range(size - more).flatMap((first) => [
      areaOf('rows', rows.slice(first, first + more + 1)),
      areaOf('columns', columns.slice(first, first + more + 1)),
    ]),
  );
  bands.push(areaOf('rows', rows));
  bandsBySize.set(size, bands);
  return bands;
}

/** For each cell of the grid: 1 if it is one of these, and else 0. */
function indicator(cells: Cells, size: number): number[] {
  const marks = Array<number>(size * size).fill(0);
  for (const cell of cells) marks[cell] = 1;
  return marks;
}

/** A band, less some other houses that lie mostly within it. */
export interface Leftovers {
  readonly band: Area;
  readonly houses: readonly Cells[];
  /** The band's cells in none of those houses, and their cells beyond the band. */
  readonly innies: Cells;
  readonly outies: Cells;
}

function leftoversOf(band: Area, others: readonly Cells[], size: number): Leftovers {
  const inBand = indicator(band.cells, size);
  const isTaken = indicator([], size);
  const houses: Cells[] = [];
  const outies: number[] = [];
  for (const house of others) {
    const beyond = house.filter((cell) => !inBand[cell]);
    if (2 * beyond.length >= size || house.some((cell) => isTaken[cell])) continue;
    for (const cell of house) isTaken[cell] = 1;
    houses.push(house);
    outies.push(...beyond);
  }
  return { band, houses, innies: band.cells.filter((cell) => !isTaken[cell]), outies };
}

export const keyOf = (cells: Cells) => ascending(cells).join();

export const hiddenHouses = (rules: Rules): Cells[] => wholeLeftovers(rules).map(({ innies }) => innies);

/** Where other houses fill a band but for one house's worth of cells, those are a house too, as between windoku's windows. */
export function wholeLeftovers(rules: Rules): Leftovers[] {
  const { size } = rules.layout;
  const [regions, extras] = [wholeRegions(rules.layout), housesOfClues(rules)];
  if (extras.length === 0 && regions.length !== size - 1) return [];
  const { rows, columns } = linesOf(size);
  const known = new Set([...rows, ...columns, ...regions, ...extras].map(keyOf));
  const hidden: Leftovers[] = [];
  for (const band of bandsOf(size)) {
    for (const others of [[...extras, ...hidden.map(({ innies }) => innies)], regions]) {
      const leftovers = leftoversOf(band, others, size);
      const { innies, outies } = leftovers;
      if (outies.length > 0 || innies.length !== size || known.has(keyOf(innies))) continue;
      known.add(keyOf(innies));
      hidden.push(leftovers);
    }
  }
  return hidden;
}

/** The law of leftovers: against as many regions as it has lines, a band's innies and outies have the same digits. */
export function equalLeftovers({ layout }: Rules, mostCells: number): Leftovers[] {
  // Plain boxes leave only whole lines over.
  if (layout.cellsOfEach('regions').length === 0) return [];
  const regions = wholeRegions(layout);
  const found = new Map<string, Leftovers>();
  for (const band of bandsOf(layout.size)) {
    const leftovers = leftoversOf(band, regions, layout.size);
    const { innies, outies } = leftovers;
    if (innies.length !== outies.length || innies.length === 0 || innies.length > mostCells) continue;
    const key = [keyOf(innies), keyOf(outies)].sort().join('=');
    if (!found.has(key)) found.set(key, leftovers);
  }
  return [...found.values()];
}

/** The total of an area, less some sums of clues. Innies have a positive weight, and outies a negative one. */
export interface DerivedSum extends Sum {
  readonly area: Area;
  readonly less: readonly Sum[];
}

/** Whether to take a sum from an area, given how many of its cells that cancels, and how many it brings in. */
export type Choice = (cancelled: number, added: number) => boolean;

export const ONLY_INNIES: Choice = (_, added) => added === 0;
/** Where the sums cover the area. */
export const ONLY_OUTIES: Choice = () => true;
export const FEWEST_CELLS: Choice = (cancelled, added) => cancelled > added;

/** A wider band is taken only at an edge of the grid. Any other is the difference of two such, and seldom tells more. */
const MOST_INNER_LINES = 4;

/** Each region, the other houses, the bands, and each two regions that touch. With `inThrees`, each three as well. */
export function areasOf(rules: Rules, hidden: readonly Cells[], inThrees = false): Area[] {
  const { size } = rules.layout;
  const regions = wholeRegions(rules.layout);
  const touch = (one: Cells, other: Cells) => {
    const isOther = indicator(other, size);
    return one.some((cell) =>
      [cell - size, cell - 1, cell + 1, cell + size].some((next) => isOther[next] && shareASide([cell, next], size)),
    );
  };
  const pairs = regions.flatMap((region, index) =>
    regions.slice(0, index).flatMap((other) => (touch(region, other) ? [[other, region]] : [])),
  );
  const hangTogether = (some: readonly Cells[]) =>
    pairs.filter((pair) => pair.every((region) => some.includes(region))).length > 1;
  return [
    ...regions.map((region) => areaOf('regions', [region])),
    ...[...housesOfClues(rules), ...hidden].map((house) => areaOf('other', [house])),
    ...bandsOf(size).filter(
      ({ houses, cells }) => houses.length <= MOST_INNER_LINES || cells[0] === 0 || cells.at(-1) === size * size - 1,
    ),
    ...[...pairs, ...(inThrees ? [...combinations(regions, 3)].filter(hangTogether) : [])].map((some) =>
      areaOf('regions', some),
    ),
  ];
}

/**
 * The 45 rule, as sums of at most so many cells. Each is a difference of equations, so it holds however the clues
 * overlap. One without cells shows that the clues contradict each other.
 */
export function derivedSums(rules: Rules, mostCells: number, hidden = hiddenHouses(rules)): DerivedSum[] {
  const { size } = rules.layout;
  const sums = rules.primitives
    .filter((primitive) => primitive.kind === 'sum')
    .filter(({ weights }) => weights.every((weight) => Math.abs(weight) === 1));
  if (sums.length === 0) return [];
  const known = new Set(sums.map(sumKey));
  const derived: DerivedSum[] = [];
  for (const area of areasOf(rules, hidden)) {
    for (const choice of [ONLY_INNIES, FEWEST_CELLS, ONLY_OUTIES]) {
      const sum = remainderOf(area, sums, choice, size, mostCells);
      if (!sum || (sum.cells.length === 0 && sum.total === 0)) continue;
      const key = sumKey(sum);
      if (known.has(key)) continue;
      known.add(key);
      derived.push(sum);
    }
  }
  return derived;
}

/** The same for a sum and its negation. */
export function sumKey({ cells, weights, total }: Sum): string {
  const sign = Math.sign(weights[cells.indexOf(Math.min(...cells))] ?? 1);
  return `${keyOf(cells.map((cell, index) => (cell + 1) * weights[index] * sign))}=${total * sign}`;
}

/** None if no sum is taken away, or too many cells remain. */
function remainderOf(
  area: Area,
  sums: readonly Sum[],
  choice: Choice,
  size: number,
  mostCells: number,
): DerivedSum | undefined {
  const weightOf = indicator(area.cells, size);
  let total = area.houses.length * totalOfHouse(size);
  let count = area.cells.length;
  const less: Sum[] = [];
  for (const sum of sums) {
    const { cells, weights } = sum;
    // An arrow is taken away so that its shaft cancels, or so that its circle does.
    let same = 0;
    let opposite = 0;
    for (let index = 0; index < cells.length; index++) {
      if (weightOf[cells[index]] === weights[index]) same++;
      if (weightOf[cells[index]] === -weights[index]) opposite++;
    }
    const sign = same >= opposite ? 1 : -1;
    const cancelled = Math.max(same, opposite);
    if (cancelled === 0 || same + opposite > cancelled || !choice(cancelled, cells.length - cancelled)) continue;
    for (let index = 0; index < cells.length; index++) weightOf[cells[index]] -= sign * weights[index];
    count += cells.length - 2 * cancelled;
    total -= sign * sum.total;
    less.push(sum);
  }
  if (less.length === 0 || count > mostCells) return undefined;
  const cells: number[] = [];
  for (let cell = 0; cell < weightOf.length; cell++) if (weightOf[cell] !== 0) cells.push(cell);
  return { kind: 'sum', cells, weights: cells.map((cell) => weightOf[cell]), total, area, less };
}
