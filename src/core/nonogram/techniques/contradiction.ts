import { cellName, type CellValue } from '../../puzzle/grid';
import { markCandidates, markCells } from '../../puzzle/shapes';
import { sentence } from '../../puzzle/step';
import { counted, listed } from '../../text/wording';
import { isSingle, lowest, only } from '../../value-set';
import type { Nonogram } from '../board';
import type { LineGrid } from '../lines/line-grid';
import { assume, SHORT_SWEEPS, SWEEPS, type Prober, type Refutation } from '../search/probing';
import { decidedBy, effectOf, narrowingText, unitName, unitWithClue, valueName } from '../wording';
import {
  brokenFrame,
  fromFirstWithAny,
  Retracing,
  shortestFirst,
  supposition,
  type Link,
  type Proof,
} from './argument';

/** A batch of leads ends with so many of them, or so many cells after its first. */
const BATCH = { leads: 12, cells: 150 };

type Lead = Refutation & CellValue;

interface Argument extends CellValue {
  readonly links: readonly Link[];
  /** The line that cannot be met in the end, and the cells of the argument that break it. */
  readonly broken: number;
  readonly faults: readonly number[];
}

/** Values that break a line two crossings away at most. */
export function* contradictions(prober: Prober, about?: number): Iterable<Proof> {
  for (const leads of leadsWithin(prober, SHORT_SWEEPS, about)) yield* proofsFor(prober, leads);
}

/** Values that break a line only further on. */
export const longContradictions = (prober: Prober, about?: number): Iterable<Proof> =>
  fromFirstWithAny(SWEEPS.slice(1), prober.grid.shouldStop, function* (sweeps) {
    const isLong = ({ cell, value }: CellValue) => !prober.refutation(cell, value, SHORT_SWEEPS);
    for (const leads of leadsWithin(prober, sweeps, about)) yield* proofsFor(prober, leads.filter(isLong));
  });

/** Gives the leads in batches, so that the first hint on a large board need not wait for every cell to be tried. */
function* leadsWithin(prober: Prober, sweeps: number, about?: number): Iterable<Lead[]> {
  const order = about === undefined ? cornersFirst(prober.grid.puzzle) : [about];
  for (let from = 0; from < order.length && !prober.stopped;) {
    const leads: Lead[] = [];
    from = fillBatch(prober, sweeps, order, from, leads);
    yield leads;
  }
}

/** Gives the index in `order` at which the next batch starts. */
function fillBatch(prober: Prober, sweeps: number, order: readonly number[], from: number, leads: Lead[]): number {
  const [{ cells }, depth] = [prober.grid, SWEEPS.indexOf(sweeps)];
  let index = from;
  for (let end = order.length; index < end && leads.length < BATCH.leads && !prober.stopped; index++) {
    const cell = order[index];
    for (let rest = prober.doubts(cell, cells[cell], depth); rest !== 0; rest &= rest - 1) {
      const refutation = prober.refutation(cell, lowest(rest), sweeps);
      if (!refutation) continue;
      leads.push({ cell, value: lowest(rest), ...refutation });
      end = Math.min(end, index + BATCH.cells);
    }
  }
  return index;
}

/** The open cells, starting where a person would look: in corners, and along edges and what is decided. */
function cornersFirst({ cells, width }: Nonogram): number[] {
  const byOpenSides: number[][] = [[], [], [], [], []];
  for (let start = 0; start < cells.length; start += width) {
    for (let cell = start, last = start + width - 1; cell <= last; cell++) {
      if (isSingle(cells[cell])) continue;
      let sides = 0;
      if (cell > start && !isSingle(cells[cell - 1])) sides++;
      if (cell < last && !isSingle(cells[cell + 1])) sides++;
      if (start > 0 && !isSingle(cells[cell - width])) sides++;
      if (last + 1 < cells.length && !isSingle(cells[cell + width])) sides++;
      byOpenSides[sides].push(cell);
    }
  }
  return ([] as number[]).concat(...byOpenSides);
}

function* proofsFor({ grid }: Prober, leads: readonly Lead[]): Iterable<Proof> {
  function argue(lead: Lead): Argument | undefined {
    const isBroken = !grid.shouldStop() && assume(grid, lead.cell, lead.value, Infinity, lead.first) === 'broken';
    return argumentFrom(grid, lead, isBroken);
  }
  for (const argument of shortestFirst(leads, argue)) yield explain(grid.puzzle, argument);
}

/** The argument for a supposition that has just broken a line of the grid, which it takes back. */
export function argumentFrom(grid: LineGrid, supposed: CellValue, isBroken: boolean): Argument | undefined {
  const argument = isBroken ? { ...supposed, broken: grid.broken, ...new Retracing(grid).toBrokenLine() } : undefined;
  grid.undo(0);
  return argument;
}

export function explain(puzzle: Nonogram, { cell, value, links, broken, faults }: Argument): Proof {
  const values = puzzle.cells[cell] & ~only(value);
  const name = cellName(puzzle, cell);
  const opening = `Suppose that ${name} is ${valueName(puzzle, value)}.`;
  const conclusion = `So ${name} is ${narrowingText(puzzle, puzzle.cells[cell], values)}.`;
  const route = [...new Set(links.map(({ unit }) => unit))];
  const through = route.length > 3 ? `${route.length} lines` : listed(route.map((unit) => unitName(puzzle, unit)));
  const trials = links.filter(({ trial }) => trial).length;
  const aside = trials === 0 ? '' : `, and trying out ${counted(trials, 'more cell')} on the way,`;
  const cause = links.length === 0 ? 'That' : `Following that through ${through}${aside}`;
  const supposed = supposition(puzzle, opening, [{ cell, value }], links);
  const deadEnd = brokenFrame(puzzle, broken, faults);
  supposed.frames.push(deadEnd);
  const decided = markCandidates(
    [{ cell, value }, ...decidedBy(links.flatMap(({ narrowings }) => narrowings))],
    'supposed',
  );
  return {
    ...effectOf(puzzle, [{ cell, values }]),
    text: `${opening} ${cause} leaves no way to meet ${unitWithClue(puzzle, broken)}. ${conclusion}`,
    frames: [supposed, sentence(conclusion)],
    shapes: [...markCells([cell]), ...decided, ...deadEnd.shapes],
  };
}
