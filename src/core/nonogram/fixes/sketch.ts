import type { CellValue } from '../../puzzle/grid';
import type { Solution } from '../../puzzle/verdict';
import type { Random } from '../../random';
import type { ShouldStop } from '../../time-limit';
import { isSingle, only } from '../../value-set';
import { lineOf, openCells, unitsThrough, type Sketch } from '../board';
import { BACKGROUND, clueOf } from '../clue';
import { LineGrid } from '../lines/line-grid';
import { propagate } from '../lines/line-solver';
import { probeAll } from '../search/probing';

/** The sketch with these cells changed. Only the clues through them are worked out again. */
export function withChanges(sketch: Sketch, changes: readonly CellValue[]): Sketch {
  const [goal, rows, columns] = [[...sketch.goal], [...sketch.rows], [...sketch.columns]];
  for (const { cell, value } of changes) goal[cell] = value;
  for (const { cell } of changes) {
    const [row, column] = unitsThrough(sketch, cell);
    rows[row] = clueOf(lineOf(sketch, row, goal));
    columns[column - sketch.height] = clueOf(lineOf(sketch, column, goal));
  }
  return { ...sketch, goal, rows, columns };
}

export const differences = (from: Solution, to: Solution): CellValue[] =>
  to.flatMap((value, cell) => (value === from[cell] ? [] : [{ cell, value }]));

/**
 * How well a change blends in, from 0 to 13. Each neighbour that has the new value counts, 2 at a side and 1 at a
 * corner, and of two changes that are otherwise alike the one that erases nothing is better.
 */
export function blendScore({ width, height, goal }: Sketch, { cell, value }: CellValue): number {
  const [row, column] = [Math.floor(cell / width), cell % width];
  let score = goal[cell] === BACKGROUND ? 1 : 0;
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, height - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, width - 1); x++) {
      if (goal[y * width + x] === value) score += y === row || x === column ? 2 : 1;
    }
  }
  return score;
}

/** Every other value for each of these cells, among the background and the colours in `inks`. */
export function changesTo({ goal }: Sketch, cells: Iterable<number>, inks: readonly number[]): CellValue[] {
  const changes: CellValue[] = [];
  for (const cell of cells) {
    for (const value of [...inks, BACKGROUND]) if (value !== goal[cell]) changes.push({ cell, value });
  }
  return changes;
}

export const coloursIn = (goal: Solution): number[] => [...new Set(goal)].filter((value) => value !== BACKGROUND);

/** How many of the open cells are looked at for one change. */
const SAMPLE = 400;

/** How many changes are tried out before the best of them is made. */
const TRIALS = 32;

/** How far chance may lift a change's `blendScore`, so that the same failures are not tried every time. */
const JITTER = 4;

/** The most lines that are solved in one round of probing. */
const PROBING_WORK = 60_000;

export interface ChangeRules {
  /** Whether a change may follow those that have been made. */
  readonly allows: (change: CellValue, made: readonly CellValue[]) => boolean;
  /** The cells that change together with this one, itself included. */
  readonly mirrorsOf?: (cell: number) => readonly number[];
  /** Logic that goes beyond single lines. It takes longer, and needs fewer changes. */
  readonly deduce?: (sketch: Sketch) => Sketch;
}

/** The sketch, with its board filled in as far as logic goes from the marks that it has. */
export function deduced(sketch: Sketch, probes: boolean, shouldStop: ShouldStop): Sketch {
  const grid = new LineGrid(sketch, sketch.cells, shouldStop);
  if (grid.propagate() === 'settled' && probes) probeAll(grid, 'long-contradiction', PROBING_WORK);
  return { ...sketch, cells: Array.from(grid.cells) };
}

/**
 * Changes that let logic finish a sketch with an untouched board, each of which was the one to take it furthest from
 * where it stuck. No cell changes twice. A change can undo an earlier deduction, so only a run from an empty board
 * counts as the proof.
 */
export function makeSolvable(
  start: Sketch,
  rules: ChangeRules,
  random: Random,
  shouldStop: ShouldStop,
): CellValue[] | undefined {
  const made: CellValue[] = [];
  const changed = new Set<number>();
  const inks = coloursIn(start.goal);
  const { deduce = (sketch: Sketch) => deduced(sketch, false, shouldStop) } = rules;
  let sketch = deduce(start);
  while (!sketch.cells.every(isSingle)) {
    if (shouldStop()) return undefined;
    const stuck = sketch;
    const unchanged = (cells: readonly number[]) => cells.filter((cell) => !changed.has(cell));
    const promising = (cells: readonly number[]) =>
      mostPromising(
        stuck,
        changesTo(stuck, sample(unchanged(cells), random), inks),
        (change) => rules.allows(change, made),
        random,
      );
    let candidates = promising(openCells(stuck));
    if (candidates.length === 0) candidates = promising(cellsInOpenLines(stuck));
    if (candidates.length === 0) return undefined;

    const trials = candidates.map(({ cell, value }) => {
      const changes = (rules.mirrorsOf?.(cell) ?? [cell]).map((mirror) => ({ cell: mirror, value }));
      return { changes, ...tryOut(stuck, changes, shouldStop) };
    });
    const best = trials.reduce((leader, trial) => (trial.open < leader.open ? trial : leader));
    made.push(...best.changes);
    for (const { cell } of best.changes) changed.add(cell);
    sketch = rules.deduce?.(best.sketch) ?? best.sketch;
    if (sketch.cells.every(isSingle)) sketch = deduce({ ...sketch, cells: start.cells });
  }
  return made;
}

/** Evenly spaced, from a random start. */
function sample(cells: readonly number[], random: Random): number[] {
  const step = Math.ceil(cells.length / SAMPLE);
  const start = random(step);
  return cells.filter((_, index) => index % step === start);
}

function mostPromising(
  sketch: Sketch,
  changes: readonly CellValue[],
  isAllowed: (change: CellValue) => boolean,
  random: Random,
): CellValue[] {
  const ranked = changes.map((change) => ({ change, rank: blendScore(sketch, change) + random(100 * JITTER) / 100 }));
  const chosen: CellValue[] = [];
  for (const { change } of ranked.sort((a, b) => b.rank - a.rank)) {
    if (isAllowed(change) && chosen.push(change) === TRIALS) break;
  }
  return chosen;
}

function cellsInOpenLines(sketch: Sketch): number[] {
  const units = new Set(openCells(sketch).flatMap((cell) => unitsThrough(sketch, cell)));
  return [...sketch.goal.keys()].filter((cell) => unitsThrough(sketch, cell).some((unit) => units.has(unit)));
}

/** Goes on from where line logic stuck, as if all that it had found still held after the changes. */
function tryOut(stuck: Sketch, changes: readonly CellValue[], shouldStop: ShouldStop) {
  const cells = [...stuck.cells];
  for (const { cell, value } of changes) cells[cell] = isSingle(cells[cell]) ? only(value) : cells[cell] | only(value);
  const sketch = { ...withChanges(stuck, changes), cells };
  const units = changes.flatMap(({ cell }) => unitsThrough(sketch, cell));
  propagate(sketch, cells, units, shouldStop);
  let open = 0;
  for (const values of cells) if (!isSingle(values)) open++;
  return { sketch, open };
}
