import type { Solution } from '../../puzzle/verdict';
import type { Random } from '../../random';
import type { ShouldStop } from '../../time-limit';
import { isSingle, only } from '../../value-set';
import { claimsOf, type Sketch } from '../board';
import { BACKGROUND, FILLED } from '../clue';
import { blendScore, differences, withChanges } from '../fixes/sketch';
import { LineGrid } from '../lines/line-grid';
import { swapCorners } from '../search/corner-swap';
import { probeAll, PROBES } from '../search/probing';
import { solve, stopAfterQuestions } from '../search/solve';
import type { Picture } from './pictures';

/** The kinds of reasoning by strength: line logic is tier 0, then come the probes, and search is the last. */
export const SEARCH_TIER = PROBES.length + 1;

/** How often the search may ask whether to stop. A picture that needs more is given up. */
const SEARCH_STEPS = 800;

export interface LogicResult {
  readonly sketch: Sketch;
  /** How many cells each tier of logic leaves open, up to the tier that was asked for. */
  readonly open: readonly number[];
  /** The cells that the last of them leaves open. */
  readonly undecided: readonly number[];
  /** The lines that were solved on the way. */
  readonly work: number;
}

/** How far logic gets on a sketch with an untouched board. */
function solveByLogic(sketch: Sketch, lastTier: number, shouldStop: ShouldStop): LogicResult {
  const grid = new LineGrid(sketch, sketch.cells, shouldStop);
  const stillOpen = (cells: readonly number[]) => cells.filter((cell) => !isSingle(grid.cells[cell]));
  grid.propagate();
  let undecided = stillOpen([...sketch.cells.keys()]);
  const open = [undecided.length];
  for (const probe of PROBES.slice(0, lastTier)) {
    if (undecided.length > 0) probeAll(grid, probe);
    undecided = stillOpen(undecided);
    open.push(undecided.length);
  }
  return { sketch, open, undecided, work: grid.work };
}

/** A second solution, or `none`, or nothing when that is too hard to tell. */
function secondSolution({ sketch, undecided }: LogicResult, shouldStop: ShouldStop): Solution | 'none' | undefined {
  if (undecided.length === 0) return 'none';
  const cells = sketch.goal.map((value) => only(value));
  for (const cell of undecided) cells[cell] = sketch.cells[cell];
  const swapped = swapCorners(sketch, sketch.goal, cells);
  if (swapped) return swapped;
  const verdict = solve(sketch, stopAfterQuestions(SEARCH_STEPS, shouldStop), claimsOf({ ...sketch, cells }));
  if (verdict.status !== 'multiple') return verdict.status === 'unique' ? 'none' : undefined;
  return verdict.solution.every((value, cell) => value === sketch.goal[cell]) ? verdict.other : verdict.solution;
}

/** The weakest tier of reasoning that finishes the puzzle is to be within these. */
export interface Tiers {
  readonly least: number;
  readonly most: number;
}

/** Changes to make one picture unique, and how many are tried for each. */
const STEPS = 60;
const TRIALS = 4;

/** Fewer hard cells than this are mostly plain ambiguities, whose fix leaves nothing hard. */
const LEAST_HARD_CELLS = 16;

/** Changes in a row that may leave a picture no harder before it is given up. */
const MOST_IDLE_CHANGES = 300;

/** On a larger board, new pictures come to a level sooner than changes to an easy one do. */
const MOST_CELLS_TO_CLIMB = 200;

/** Turns a picture, cell by cell, into one that needs more than line logic and has one solution. */
export class Hardener {
  constructor(
    private readonly tiers: Tiers,
    private readonly mirrorsOf: Picture['mirrorsOf'],
    private readonly random: Random,
    private readonly shouldStop: ShouldStop,
  ) {}

  harden(sketch: Sketch): Sketch | undefined {
    const climbs = sketch.goal.length <= MOST_CELLS_TO_CLIMB;
    const unique = this.makeUnique(solveByLogic(sketch, this.tiers.most, this.shouldStop), climbs);
    const made = unique && climbs ? this.makeHarder(unique) : unique;
    return made && this.hardCells(made) > 0 ? made.sketch : undefined;
  }

  /** Tries this many changes on a puzzle that `harden` gave, and keeps those that leave it unique and as hard. */
  vary(sketch: Sketch, tries: number): Sketch {
    const cells = [...sketch.goal.keys()];
    let current = sketch;
    for (let trial = 0; trial < tries && !this.shouldStop(); trial++) {
      const next = this.changed({ sketch: current }, cells);
      if (this.hardCells(next) > 0 && this.ambiguousCells(next)?.length === 0) current = next.sketch;
    }
    return current;
  }

  /** The cells that are out of the reach of weaker reasoning. */
  private hardCells({ open }: LogicResult): number {
    return open[this.tiers.least - 1];
  }

  /** The cells that stand between a picture and a unique puzzle, or nothing if that is too hard to tell. */
  private ambiguousCells(progress: LogicResult): readonly number[] | undefined {
    if (this.tiers.most < SEARCH_TIER) return progress.undecided;
    const other = secondSolution(progress, this.shouldStop);
    return other === 'none' ? [] : other && differences(progress.sketch.goal, other).map(({ cell }) => cell);
  }

  /** Changes ambiguous cells until there are none, and gives away as little as it can. */
  private makeUnique(start: LogicResult, mayEase: boolean): LogicResult | undefined {
    const score = (each: LogicResult) => this.hardCells(each) - 2 * (each.open.at(this.tiers.most) ?? 0);
    let current = start;
    for (let step = 0; step < STEPS && !this.shouldStop(); step++) {
      if (!mayEase && this.hardCells(current) < LEAST_HARD_CELLS) return undefined;
      const cells = this.ambiguousCells(current);
      if (!cells) return undefined;
      if (cells.length === 0) return current;
      let best = this.changed(current, cells);
      for (let trial = 1; trial < TRIALS && score(best) < 0.8 * score(current) + Number(score(current) <= 0); trial++) {
        const next = this.changed(current, cells);
        if (score(next) > score(best)) best = next;
      }
      current = best;
    }
    return undefined;
  }

  /** Keeps each change that leaves the puzzle unique and not much easier, until it is hard enough. */
  private makeHarder(start: LogicResult): LogicResult {
    const hardness = ({ open, work }: LogicResult) => work * (1 + open.filter((count) => count > 0).length);
    const cells = [...start.sketch.goal.keys()];
    let [current, record] = [start, 0];
    for (let idle = 0; idle < MOST_IDLE_CHANGES && this.hardCells(current) === 0 && !this.shouldStop(); idle++) {
      const next = this.changed(current, cells);
      const isAsHard = this.hardCells(next) > 0 || hardness(next) >= 0.9 * hardness(current);
      if (!isAsHard || this.ambiguousCells(next)?.length !== 0) continue;
      current = next;
      if (hardness(next) > record) [record, idle] = [hardness(next), 0];
    }
    return current;
  }

  /** With one of the cells turned over: of two taken at random, the one that keeps the shapes rounder. */
  private changed({ sketch }: Pick<LogicResult, 'sketch'>, cells: readonly number[]): LogicResult {
    const pick = () => {
      const cell = cells[this.random(cells.length)];
      return { cell, value: sketch.goal[cell] === BACKGROUND ? FILLED : BACKGROUND };
    };
    const [one, other] = [pick(), pick()];
    const { cell, value } = blendScore(sketch, one) >= blendScore(sketch, other) ? one : other;
    const changes = this.mirrorsOf(cell).map((mirror) => ({ cell: mirror, value }));
    return solveByLogic(withChanges(sketch, changes), this.tiers.most, this.shouldStop);
  }
}
