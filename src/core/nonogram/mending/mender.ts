import { range } from '../../lists';
import type { CellValue } from '../../puzzle/grid';
import type { Verdict } from '../../puzzle/verdict';
import type { ShouldStop } from '../../time-limit';
import { isSingle } from '../../value-set';
import { cellAt, claimsOf, lengthOf } from '../board';
import { BACKGROUND } from '../clue';
import { swapCorners } from '../corner-swap';
import { solve } from '../search';
import type { Effort } from './effort';
import { leastChanges, rivalsIn, standsAgainst, type Rival } from './rivals';
import { blend, changesTo, inksOf, retouched, type Sketch } from './sketch';
import { lineSolved } from './unblock';

/** A mend that takes away more than this share of a colour's cells would be erasing the drawing. */
const MOST_LOST = 1 / 4;

/** How many rivals are remembered. Each is tested against every picture that is tried. */
const MEMORY = 200;

/** The work that the search may spend on one picture, and what each of its steps costs, in the units of `Effort`. */
const SEARCH_WORK = 4000;
const SEARCH_STEP = 12;

/** Tries changes on one drawing, and remembers the second solutions that it meets, which refute most later tries. */
export class Mender {
  private readonly inks: number[];
  private readonly spare = new Map<number, number>();
  /** The latest first. */
  private rivals: Rival[] = [];

  constructor(
    readonly drawing: Sketch,
    private readonly effort: Effort,
  ) {
    this.inks = inksOf(drawing.goal);
    for (const value of drawing.goal) this.spare.set(value, (this.spare.get(value) ?? 0) + MOST_LOST);
  }

  /** Whether enough of the drawing is left when this change follows the others. */
  readonly allows = ({ cell }: CellValue, made: readonly CellValue[]): boolean => {
    const { goal } = this.drawing;
    if (goal[cell] === BACKGROUND) return true;
    return made.filter((other) => goal[other.cell] === goal[cell]).length + 1 <= (this.spare.get(goal[cell]) ?? 0);
  };

  /**
   * `made` and at most `more` further changes, which the solver has proved to make the drawing unique. Those that blend
   * in best are tried first. Given time, it misses no answer.
   */
  complete(
    made: readonly CellValue[],
    more: number,
    shouldStop: ShouldStop,
    barred: ReadonlySet<string> = new Set(),
  ): readonly CellValue[] | undefined {
    if (shouldStop()) return undefined;
    const sketch = retouched(this.drawing, made);
    const stands = standsAgainst(sketch);
    if (more === 0 && this.recalls(stands)) return undefined;
    let rivals = more === 0 ? [] : this.rivals.filter(stands);
    if (rivals.length === 0) {
      const verdict = this.verdictOn(sketch, SEARCH_WORK);
      if (verdict.status === 'unique') return made;
      if (verdict.status !== 'multiple') return undefined;
      rivals = [verdict.solution, verdict.other].flatMap((solution) => rivalsIn(sketch, solution));
      this.rivals = [...rivals, ...this.rivals].slice(0, MEMORY);
    }
    rivals.sort((a, b) => a.units.length - b.units.length);
    if (leastChanges(rivals) > more) return undefined;

    // A change that led nowhere is in no answer of the later branches either.
    const tried = new Set(barred);
    for (const change of this.changesAgainst(more === 1 ? rivals : rivals.slice(0, 1), made)) {
      const key = `${change.cell}=${change.value}`;
      if (tried.has(key)) continue;
      const answer = this.complete([...made, change], more - 1, shouldStop, tried);
      if (answer) return answer;
      tried.add(key);
    }
    return undefined;
  }

  verdictOn(sketch: Sketch, work: number): Verdict {
    const board = lineSolved(sketch, this.effort.limit(Infinity, 60));
    if (board.cells.every(isSingle)) return { status: 'unique', solution: sketch.goal };
    const other = swapCorners(sketch, sketch.goal, board.cells);
    if (other) return { status: 'multiple', solution: sketch.goal, other };
    return solve(sketch, this.effort.limit(work, SEARCH_STEP), claimsOf(board));
  }

  /** The rival that refutes a picture moves to the front, as it is likely to refute the next one too. */
  private recalls(stands: (rival: Rival) => boolean): boolean {
    const index = this.rivals.findIndex(stands);
    if (index > 0) this.rivals.unshift(...this.rivals.splice(index, 1));
    return index >= 0;
  }

  /** The changes that touch a line of each of the rivals. */
  private changesAgainst(rivals: readonly Rival[], made: readonly CellValue[]): CellValue[] {
    const { drawing } = this;
    const cellsOf = (unit: number) => range(lengthOf(drawing, unit)).map((place) => cellAt(drawing, unit, place));
    const touches = (cell: number, { units }: Rival) =>
      units.includes(Math.floor(cell / drawing.width)) || units.includes(drawing.height + (cell % drawing.width));
    const cells = [...new Set(rivals[0].units.flatMap(cellsOf))].filter(
      (cell) => rivals.every((rival) => touches(cell, rival)) && !made.some((change) => change.cell === cell),
    );
    return changesTo(drawing, cells, this.inks)
      .filter((change) => this.allows(change, made))
      .map((change) => ({ change, rank: suitability(drawing, change) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ change }) => change);
  }
}

/** Ink beside ink comes before any erasing, and a stray dot last. */
function suitability(drawing: Sketch, change: CellValue): number {
  const score = blend(drawing, change);
  if (drawing.goal[change.cell] !== BACKGROUND) return score / 4;
  return score > 2 ? score + 1 : score - 2;
}
