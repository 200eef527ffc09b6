import { memoize } from '../../cache';
import { combinations } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import { markCandidates, markCells, outline } from '../../puzzle/shapes';
import { inWords } from '../../text/wording';
import type { ShouldStop } from '../../time-limit';
import { has, only, setOf, sizeOf, unionOf, valuesOf, type ValueSet } from '../../value-set';
import type { CandidateGrid } from '../candidate-grid';
import { symbolOf } from '../digits';
import type { Geometry, Unit } from '../geometry';
import { confinements, pick } from './subsets';
import type { Deduction, Explanation } from './technique';
import { cellsOf, unitNames } from './wording';

/** A finned fish is sashimi when, without its fins, some base line has fewer than two places. */
export type FishForm = 'basic' | 'finned' | 'sashimi';

/** Where a fish can lie: along rows or along columns, and with or without a box for its fins. */
interface FishOrientation {
  readonly lines: readonly Unit[];
  readonly crossLines: readonly Unit[];
  readonly finBox?: Unit;
  /** The lines and the cross lines in which a candidate can be removed: all, or those through the fins' box. */
  readonly linesInReach: ValueSet;
  readonly crossLinesInReach: ValueSet;
}

interface Fish {
  readonly form: FishForm;
  readonly digit: number;
  readonly orientation: FishOrientation;
  readonly base: ValueSet;
  readonly cover: ValueSet;
}

/**
 * A digit that N lines confine to N cross lines leaves the rest of those cross lines. Fins are further places in the
 * N lines, all in one box: then the digit leaves only the cells that a fin would rule out as well.
 */
export function fish(grid: CandidateGrid, size: number, form: FishForm, shouldStop: ShouldStop): Deduction[] {
  // Finned and sashimi fish come from the same search.
  const found =
    form === 'basic'
      ? search(grid, size, false, shouldStop)
      : (finnedFish(grid)[size] ??= search(grid, size, true, shouldStop));
  return found
    .filter((found) => found.form === form)
    .map((found) => {
      const { digit, orientation, base, cover } = found;
      const cells = pick(orientation.lines, orientation.linesInReach & ~base).flatMap((line) =>
        pick(line.cells, cover & orientation.crossLinesInReach),
      );
      const eliminate = grid.candidatesIn(cells, only(digit));
      return { eliminate, explain: () => explain(grid, found, eliminate) };
    });
}

const finnedFish = memoize<CandidateGrid, [], (Fish[] | undefined)[]>(() => []);

function search(grid: CandidateGrid, size: number, withFins: boolean, shouldStop: ShouldStop): Fish[] {
  const orientations = orientationsOf(grid.geometry).filter(({ finBox }) => (finBox !== undefined) === withFins);
  const found: Fish[] = [];
  for (const digit of grid.geometry.digits) {
    for (const orientation of orientations) {
      if (orientation.finBox && sizeOf(grid.positions(digit, orientation.finBox)) < 2) continue;
      if (shouldStop()) return found;
      const places = orientation.lines.map((line) => grid.positions(digit, line));
      for (const { base, cover } of shapesIn(orientation, places, size)) {
        const form = hasTargets(orientation, places, base, cover) ? formOf(pick(places, base), cover) : undefined;
        if (form) found.push({ form, digit, orientation, base, cover });
      }
    }
  }
  return found;
}

const orientationsOf = memoize(({ units, size }: Geometry): FishOrientation[] => {
  const [rows, columns, boxes] = [0, 1, 2].map((kind) => units.slice(kind * size, (kind + 1) * size));
  const through = (lines: Unit[], box?: Unit) =>
    setOf(lines.flatMap((line, index) => (!box || line.cells.some((cell) => box.cells.includes(cell)) ? [index] : [])));
  return [undefined, ...boxes].flatMap((finBox) =>
    [
      [rows, columns],
      [columns, rows],
    ].map(([lines, crossLines]) => ({
      lines,
      crossLines,
      finBox,
      linesInReach: through(lines, finBox),
      crossLinesInReach: through(crossLines, finBox),
    })),
  );
});

/** The base lines whose places, outside the fins' box, fit in `size` cross lines; and those cross lines. */
function shapesIn(
  orientation: FishOrientation,
  places: readonly ValueSet[],
  size: number,
): Pick<Fish, 'base' | 'cover'>[] {
  const { finBox, linesInReach, crossLinesInReach } = orientation;
  const bodies = places.map((set, line) => {
    if (sizeOf(set) < 2) return undefined;
    return finBox && has(linesInReach, line) ? set & ~crossLinesInReach : set;
  });
  const shapes = [];
  for (const { chosen: base, union } of confinements(bodies, size)) {
    // A base that takes every line in reach leaves nothing to remove, and one that takes none has no fin.
    if ((linesInReach & ~base) === 0 || (linesInReach & base) === 0) continue;
    const missing = size - sizeOf(union);
    if (missing === 0) shapes.push({ base, cover: union });
    else if (finBox) {
      for (const more of combinations(valuesOf(crossLinesInReach & ~union), missing)) {
        shapes.push({ base, cover: union | setOf(more) });
      }
    }
  }
  return shapes;
}

function hasTargets(
  orientation: FishOrientation,
  places: readonly ValueSet[],
  base: ValueSet,
  cover: ValueSet,
): boolean {
  const lines = orientation.linesInReach & ~base;
  return places.some((set, line) => has(lines, line) && (set & cover & orientation.crossLinesInReach) !== 0);
}

/** None where a base line or a cross line adds nothing, since a simpler pattern then does the same. */
function formOf(basePlaces: readonly ValueSet[], cover: ValueSet): FishForm | undefined {
  const union = unionOf(basePlaces);
  if ((cover & ~union) !== 0 || basePlaces.some((set) => (set & cover) === 0)) return undefined;
  if (union === cover) return 'basic';
  return basePlaces.every((set) => sizeOf(set & cover) > 1) ? 'finned' : 'sashimi';
}

function explain(grid: CandidateGrid, { digit, orientation, base, cover }: Fish, targets: CellValue[]): Explanation {
  const [lines, crossLines] = [pick(orientation.lines, base), pick(orientation.crossLines, cover)];
  const placesIn = (positions: ValueSet) =>
    grid.candidatesIn(
      lines.flatMap((line) => pick(line.cells, positions)),
      only(digit),
    );
  const [body, fins] = [placesIn(cover), placesIn(~cover)];
  const cells = cellsOf([...body, ...fins]);
  const symbol = symbolOf(digit);
  const confined = `In ${unitNames(lines)}, the digit ${symbol} fits only in ${unitNames(crossLines)}`;
  const count = inWords(lines.length);
  const all = lines.length === 2 ? 'both' : `all ${count}`;
  const supply = `these ${count} ${lines[0].kind}s hold the ${symbol} of ${all} ${crossLines[0].kind}s`;
  const [theFins, aFin] = fins.length > 1 ? ['the fins', 'a fin'] : ['the fin', 'the fin'];
  return {
    text:
      fins.length === 0
        ? `${confined}. So ${supply}, and no other cell of those ${crossLines[0].kind}s can be ${symbol}.`
        : `${confined}, apart from ${theFins} at ${grid.names(cellsOf(fins))}. ` +
          `Either ${aFin} is ${symbol}, or ${supply}. Both cases rule out ${symbol} in ${grid.names(cellsOf(targets))}.`,
    shapes: [...lines.map(outline), ...markCells(cells), ...markCandidates(body), ...markCandidates(fins, 'accent')],
    legend: { 'candidate accent': 'Fin' },
  };
}
