import type { Solution } from '../../puzzle/verdict';
import { SatSolver } from '../../sat/solver';
import type { ShouldStop } from '../../time-limit';
import { highest, isSingle, lowest, sizeOf, valuesOf } from '../../value-set';
import { BACKGROUND, gapAfter } from '../clue';
import type { Guess, OpenLine, Subproblem } from './subproblem';

/** Keeps a search well within half a gigabyte. Only a huge grid on which line solving gets nowhere has more. */
const MAX_VARIABLES = 1_000_000;

/** Pairs are the strongest way to say "at most one", but there are too many of them among many colours. */
const MOST_PAIRED = 4;

/** The first variable, which always holds. */
const TRUTH = 1;

/**
 * What is left of a puzzle as clauses, each solution of which is one of the puzzle's. There is a literal for "this cell
 * has this value", and one for "this block starts at or before this place".
 */
export class Formula {
  readonly solver: SatSolver;
  /** The background and the colours. */
  private readonly values: number;
  /** By cell and value. */
  private readonly literals: Int32Array;
  /** By open line and block: the variable for its earliest start. Those for later places follow it. */
  private readonly firstVariables: number[][] = [];

  private constructor(
    private readonly subproblem: Subproblem,
    variables: number,
  ) {
    this.solver = new SatSolver(variables);
    this.solver.addClause([this.solver.addVariable()]);
    this.values = subproblem.puzzle.colours.length + 1;
    this.literals = new Int32Array(subproblem.cells.length * this.values).fill(-TRUTH);
  }

  static canHold(subproblem: Subproblem): boolean {
    return sizeOfFormula(subproblem) <= MAX_VARIABLES;
  }

  /** Gives nothing when stopped, or when the formula would be too large. */
  static of(subproblem: Subproblem, shouldStop: ShouldStop): Formula | undefined {
    const { puzzle, cells, lines } = subproblem;
    const variables = sizeOfFormula(subproblem);
    if (variables > MAX_VARIABLES) return undefined;
    const formula = new Formula(subproblem, variables);
    for (let cell = 0; cell < cells.length; cell++) {
      if (cell % puzzle.width === 0 && shouldStop()) return undefined;
      formula.addCell(cell);
    }
    for (const line of lines) {
      if (shouldStop()) return undefined;
      formula.addLine(line);
    }
    return formula;
  }

  /** The literal that says so. */
  holds(cell: number, value: number): number {
    return this.literals[cell * this.values + value];
  }

  /** The grid that the solver last found. */
  solution(): Solution {
    return this.subproblem.cells.map((values, cell) => {
      let rest = values;
      while (!isSingle(rest) && !this.solver.valueOf(this.holds(cell, lowest(rest)))) rest &= rest - 1;
      return lowest(rest);
    });
  }

  /** Every solution has as many cells of each colour, so another one must lack one of this one's. */
  forbid(solution: Solution): void {
    const inked = [...solution.keys()].filter((cell) => solution[cell] !== BACKGROUND);
    this.solver.addClause(inked.map((cell) => -this.holds(cell, solution[cell])));
  }

  /** Makes the search look near a guess first. */
  suggest({ values, starts }: Guess): void {
    const { solver, subproblem } = this;
    subproblem.cells.forEach((open, cell) => {
      for (let rest = isSingle(open) ? 0 : open; rest !== 0; rest &= rest - 1) {
        solver.suggest(this.holds(cell, lowest(rest)) * (lowest(rest) === values[cell] ? 1 : -1));
      }
    });
    subproblem.lines.forEach(({ earliest, latest }, line) => {
      for (let block = 0; block < earliest.length; block++) {
        let variable = this.firstVariables[line][block];
        for (let place = earliest[block]; place < latest[block]; place++, variable++) {
          solver.suggest(starts[line][block] <= place ? variable : -variable);
        }
      }
    });
  }

  private addCell(cell: number): void {
    const { solver, literals } = this;
    const open = this.subproblem.cells[cell];
    const base = cell * this.values;
    if (sizeOf(open) <= 2) {
      const isHigher = isSingle(open) ? -TRUTH : solver.addVariable();
      literals[base + highest(open)] = isHigher;
      literals[base + lowest(open)] = -isHigher;
      return;
    }
    const choices = valuesOf(open).map((value) => (literals[base + value] = solver.addVariable()));
    solver.addClause(choices);
    let earlier = [choices[0]];
    for (const choice of choices.slice(1)) {
      if (earlier.length === MOST_PAIRED) {
        const anyEarlier = solver.addVariable();
        for (const one of earlier) solver.addTriple(-one, anyEarlier, anyEarlier);
        earlier = [anyEarlier];
      }
      for (const one of earlier) solver.addTriple(-one, -choice, -choice);
      earlier.push(choice);
    }
  }

  private addLine({ clue, length, firstCell, step, earliest, latest }: OpenLine): void {
    const { solver } = this;
    const firsts = clue.map((_, block) => {
      const first = latest[block] > earliest[block] ? solver.addVariable() : TRUTH;
      for (let place = earliest[block] + 1; place < latest[block]; place++) solver.addVariable();
      return first;
    });
    this.firstVariables.push(firsts);
    const startsBy = (block: number, place: number) =>
      place < earliest[block] ? -TRUTH : place >= latest[block] ? TRUTH : firsts[block] + place - earliest[block];

    /** A cell between two blocks of a colour, which are neighbours among those, lacks it. -1 is an end of the line. */
    const keepClear = (colour: number, before: number, after: number) => {
      const end = after < 0 ? length : latest[after];
      for (let place = before < 0 ? 0 : earliest[before] + clue[before].length; place < end; place++) {
        const isPast = before < 0 ? TRUTH : startsBy(before, place - clue[before].length);
        const hasBegun = after < 0 ? -TRUTH : startsBy(after, place);
        solver.addTriple(-isPast, hasBegun, -this.holds(firstCell + place * step, colour));
      }
    };

    const lastOfColour = new Map<number, number>();
    for (let block = 0; block < clue.length; block++) {
      const { length: size, colour } = clue[block];
      const lead = block === 0 ? 0 : clue[block - 1].length + gapAfter(clue, block - 1);
      for (let place = earliest[block]; place < latest[block]; place++) {
        const isLater = -startsBy(block, place);
        solver.addTriple(isLater, startsBy(block, place + 1), isLater);
        if (block > 0) solver.addTriple(isLater, startsBy(block - 1, place - lead), isLater);
      }
      for (let place = earliest[block]; place < latest[block] + size; place++) {
        const inked = this.holds(firstCell + place * step, colour);
        solver.addTriple(-startsBy(block, place), startsBy(block, place - size), inked);
      }
      keepClear(colour, lastOfColour.get(colour) ?? -1, block);
      lastOfColour.set(colour, block);
    }
    for (const [colour, block] of lastOfColour) keepClear(colour, block, -1);
  }
}

/** No fewer than the variables that it takes. */
function sizeOfFormula({ cells, lines }: Subproblem): number {
  let variables = 1;
  for (const open of cells) {
    const size = sizeOf(open);
    variables += size <= 2 ? size - 1 : size + Math.floor(size / (MOST_PAIRED - 1));
  }
  for (const { earliest, latest } of lines) earliest.forEach((first, block) => (variables += latest[block] - first));
  return variables;
}
