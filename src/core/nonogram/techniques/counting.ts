/*
 * The clues of some columns say how many cells those columns still need. Each row has to put some number there, however
 * its blocks sit. Where these add up to the need, or nearly, no row can put in much more than its least. The same holds
 * for the most that each row can put there, and with rows and columns exchanged.
 */
import { ascending, combinations, groupBy, range, sumOf } from '../../lists';
import { markCells } from '../../puzzle/shapes';
import { sentence, type ProofFrame } from '../../puzzle/step';
import { capitalised } from '../../text/wording';
import { only } from '../../value-set';
import { cellAt, clueAt, isRow, lengthOf, lineOf, type Nonogram } from '../board';
import { cellsOfColour } from '../clue';
import { LARGE_PART, partsOf, type Part } from '../lines/parts';
import { PricedLine } from '../lines/priced-line';
import type { Prober } from '../search/probing';
import {
  clueText,
  effectOf,
  factsText,
  outlineUnit,
  unitsText,
  unitsWithClue,
  valueName,
  type Narrowing,
} from '../wording';
import type { Proof } from './argument';

/** How many of the line solver's states are gone through before giving up. */
const MOST_WORK = 1_000_000;
/** With more cells to spare than this, a count hardly ever rules anything out. */
const MOST_SPARE = 2;
/** A person has to work out each different clue, so a proof speaks of no more than this many. */
const MOST_GROUPS = 16;
/** Asked about one cell, every set of up to so many lines is tried, since a person may have counted any. */
const FEW_LINES = 8;

/** 1 counts the least that each line puts in, and -1 the most. */
const SIGNS = [1, -1] as const;
type Sign = (typeof SIGNS)[number];

/** The lines of one part that run one way, for one colour, and the lines across them. */
interface Tally {
  readonly colour: number;
  /** By unit: how many more cells of the colour its clue needs. */
  readonly needs: ReadonlyMap<number, number>;
  readonly across: readonly { readonly unit: number; readonly line: PricedLine }[];
}

/** The least or the most that a line puts into the counted ones. */
interface Share {
  readonly unit: number;
  readonly bound: number;
  readonly narrowings: readonly Narrowing[];
}

interface Count {
  readonly colour: number;
  readonly units: readonly number[];
  readonly sign: Sign;
  readonly need: number;
  readonly spare: number;
  /** Lines with the same clue and the same bound stand together. */
  readonly adding: readonly Share[][];
  readonly narrowed: readonly Share[][];
}

/** The shortest proofs come first. */
export function* counting({ grid: { puzzle, shouldStop } }: Prober, about?: number): Iterable<Proof> {
  const counts: Count[] = [];
  const tallies = talliesOf(puzzle);
  // The sets that a person would think of first are tried in every tally before the others.
  const setsFor = (tally: Tally) =>
    about !== undefined && tally.needs.size <= FEW_LINES ? everySetOf(tally) : setsOf(puzzle, tally);
  const tries = tallies.flatMap((tally) => setsFor(tally).map((units, rank) => ({ tally, units, rank })));
  let work = 0;
  for (const { tally, units } of tries.sort((a, b) => a.rank - b.rank)) {
    work += 2 * tally.across.reduce((sum, { line }) => sum + line.size, 0);
    if (work > MOST_WORK) break;
    if (shouldStop()) return;
    counts.push(...SIGNS.flatMap((sign) => countOf(puzzle, tally, units, sign) ?? []));
  }
  const cellsIn = ({ narrowed }: Count) => narrowed.flat().reduce((sum, share) => sum + share.narrowings.length, 0);
  counts.sort((a, b) => a.adding.length - b.adding.length || cellsIn(b) - cellsIn(a));
  const isAbout = ({ narrowings }: Share) => narrowings.some(({ cell }) => cell === (about ?? cell));
  for (const count of counts) if (count.narrowed.flat().some(isAbout)) yield explain(puzzle, count);
}

function talliesOf(puzzle: Nonogram): Tally[] {
  // A large part is worth counting only if it is regular, as a chain of dominoes is.
  const isRegular = ({ units }: Part) =>
    new Set(units.map((unit) => clueText(puzzle, clueAt(puzzle, unit)))).size <= 2 * MOST_GROUPS;
  const parts = partsOf(puzzle).filter((part) => part.cells.length <= LARGE_PART || isRegular(part));
  return parts.flatMap(({ units }) =>
    [true, false].flatMap((countsRows) =>
      puzzle.colours.map((_, index) => {
        const colour = index + 1;
        const cellsOf = (unit: number) => lineOf(puzzle, unit, puzzle.cells);
        const needOf = (unit: number) =>
          cellsOfColour(clueAt(puzzle, unit), colour) - cellsOf(unit).filter((cell) => cell === only(colour)).length;
        const counted = units.filter((unit) => isRow(puzzle, unit) === countsRows);
        const across = units.filter((unit) => isRow(puzzle, unit) !== countsRows);
        return {
          colour,
          needs: new Map(counted.map((unit) => [unit, needOf(unit)] as const).filter(([, need]) => need > 0)),
          across: across.map((unit) => ({ unit, line: new PricedLine(clueAt(puzzle, unit), cellsOf(unit), colour) })),
        };
      }),
    ),
  );
}

/** Lines with one clue, every second or third line, those that need little, and those up to some line. */
function setsOf(puzzle: Nonogram, { needs }: Tally): number[][] {
  const all = [...needs.keys()];
  const fromEnds = range(all.length >> 1).flatMap((last) => [all.slice(0, last + 1), all.slice(-last - 1)]);
  const sets = [
    ...[...groupBy(all, (unit) => clueText(puzzle, clueAt(puzzle, unit))).values()].filter(({ length }) => length > 1),
    ...[2, 3].flatMap((stride) => [...groupBy(all, (unit) => unit % stride).values()]),
    ...ascending(new Set(needs.values())).map((most) => all.filter((unit) => (needs.get(unit) ?? 0) <= most)),
    ...fromEnds,
  ];
  // To count the other lines says the same.
  const fewer = sets.map((set) => (2 * set.length > all.length ? all.filter((unit) => !set.includes(unit)) : set));
  return [...new Map(fewer.map((set) => [String(set), set])).values()].filter(({ length }) => length > 0);
}

const everySetOf = ({ needs }: Tally): number[][] =>
  range(needs.size >> 1).flatMap((index) => [...combinations([...needs.keys()], index + 1)]);

function countOf(puzzle: Nonogram, tally: Tally, units: readonly number[], sign: Sign): Count | undefined {
  const { colour, needs, across } = tally;
  const prices = new Int8Array(lengthOf(puzzle, across[0].unit));
  for (const unit of units) prices[isRow(puzzle, unit) ? unit : unit - puzzle.height] = sign;
  const need = units.reduce((sum, unit) => sum + (needs.get(unit) ?? 0), 0);
  const costs = across.map(({ line }) => line.least(prices));
  const spare = sign * need - sumOf(costs);
  if (spare < 0 || spare > MOST_SPARE) return undefined;

  const shares = across.map(({ unit, line }, index): Share => {
    const narrowings: Narrowing[] = [];
    line.within(prices, costs[index] + spare).forEach((values, place) => {
      const cell = cellAt(puzzle, unit, place);
      if (values !== puzzle.cells[cell]) narrowings.push({ cell, values });
    });
    return { unit, bound: Math.abs(costs[index]), narrowings };
  });
  const grouped = (some: readonly Share[]) => [
    ...groupBy(some, ({ unit, bound }) => `${bound} ${clueText(puzzle, clueAt(puzzle, unit))}`).values(),
  ];
  const narrowed = grouped(shares.filter(({ narrowings }) => narrowings.length > 0)).slice(0, MOST_GROUPS);
  if (narrowed.length === 0) return undefined;
  const adding = grouped(shares.filter(({ bound }) => bound > 0));
  return adding.length > MOST_GROUPS ? undefined : { colour, units, sign, need, spare, adding, narrowed };
}

function explain(puzzle: Nonogram, { colour, units, sign, need, spare, adding, narrowed }: Count): Proof {
  const outlines = (some: readonly number[]) => some.map((unit) => outlineUnit(puzzle, unit));
  const [line, lines] = isRow(puzzle, units[0]) ? ['column', 'columns'] : ['row', 'rows'];
  const ink = puzzle.colours.length === 1 ? '' : ` of ${valueName(puzzle, colour)}`;
  const needed = `${need} more ${ink ? '' : 'filled '}${need === 1 ? 'cell' : 'cells'}${ink}`;
  const opening = `${capitalised(unitsText(puzzle, units))} ${units.length === 1 ? 'needs' : 'need'} ${needed}.`;
  const hasOthers = adding.flat().length < lengthOf(puzzle, units[0]);
  const total = need - sign * spare;
  const sum = `${sign === 1 ? 'have to supply at least' : 'can supply at most'} ${total}`;
  const limit =
    sign === 1
      ? `no ${line} can supply more than ${spare === 0 ? '' : `${spare} above `}its least`
      : `no ${line} can supply ${spare === 0 ? 'less than' : `more than ${spare} below`} its most`;

  function frameOf(shares: readonly Share[], claim: (bound: number, isOne: boolean) => string): ProofFrame {
    const group = shares.map(({ unit }) => unit);
    const text = `${capitalised(unitsWithClue(puzzle, group))} ${claim(shares[0].bound, group.length === 1)}`;
    return { text, shapes: outlines(group) };
  }
  const addends = adding.map((shares) =>
    frameOf(shares, (bound, isOne) => {
      const each = isOne ? '' : ' each';
      return sign === 1
        ? `must${each} supply at least ${bound} of them, wherever the blocks sit.`
        : `can${each} supply at most ${bound} of them, wherever the blocks sit.`;
    }),
  );
  const narrowingsOf = (shares: readonly Share[]) =>
    shares.flatMap(({ narrowings }) => narrowings).sort((a, b) => a.cell - b.cell);
  const conclusions = narrowed.map((shares) => {
    const narrowings = narrowingsOf(shares);
    const { text, shapes } = frameOf(shares, (bound, isOne) => {
      const most = bound + sign * spare;
      const amount = sign === -1 ? `at least ${most}` : most === 0 ? 'none' : `at most ${most}`;
      return `${isOne ? 'supplies' : 'each supply'} ${amount}, so ${factsText(puzzle, narrowings)}.`;
    });
    return { text, shapes: [...shapes, ...markCells(narrowings.map(({ cell }) => cell))] };
  });
  return {
    ...effectOf(puzzle, narrowingsOf(narrowed.flat())),
    text: `${opening} The ${lines} ${sum}, so ${limit}.`,
    frames: [
      { text: opening, shapes: outlines(units) },
      ...addends,
      sentence(
        `${sign === -1 && hasOthers ? `The other ${lines} can supply none. ` : ''}Together, the ${lines} ${sum}. So ${limit}.`,
      ),
      ...conclusions,
    ],
    shapes: outlines(units),
  };
}
