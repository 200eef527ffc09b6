// A variant as clauses, for the clause solver.
import { ascending } from '../../lists';
import type { Solution } from '../../puzzle/verdict';
import { SatSolver } from '../../sat/solver';
import type { ShouldStop } from '../../time-limit';
import { has, highest, only, valuesOf, type ValueSet } from '../../value-set';
import { combinationTable } from '../constraints/combinations';
import { digitsOf, narrow, type Case, type Primitive, type Sum } from '../constraints/primitives';
import type { Network } from './network';
import type { Part } from './sum-filter';

/** A part with more combinations than this is added up cell by cell. */
const MOST_COMBINATIONS = 130;
/** A sandwich on a large grid can have thousands. */
const MOST_CASES = 600;
/** A partial sum has more values than this only where the weights are large. */
const MOST_VALUES = 300;
/** Once the sums and cases have taken so many literals, the rest of them is left to be checked afterwards. */
const MOST_LITERALS = 1_500_000;

/** A whole number in the order encoding: its values in rising order, and for each a literal that says "at least this". */
interface Quantity {
  readonly values: readonly number[];
  readonly atLeast: readonly number[];
}

/**
 * There is a variable for each candidate. A primitive that has no clauses, or would need too many, is held against each
 * answer instead, and an answer that breaks it is ruled out.
 */
export class ClauseSearch {
  private readonly solver = new SatSolver();
  private readonly always = this.solver.addVariable();
  /** By cell and digit. */
  private readonly variables: number[][];
  private literals = 0;
  private excluded = 0;

  constructor(
    private readonly network: Network,
    private readonly candidates: readonly ValueSet[],
  ) {
    const { solver, always } = this;
    solver.addClause([always]);
    const digits = [0, ...digitsOf(network.size)];
    this.variables = candidates.map((set) => digits.map((digit) => (has(set, digit) ? solver.addVariable() : -always)));
  }

  /** Adds the rules, and says whether there was time for all. */
  encode(shouldStop: ShouldStop): boolean {
    const { network, candidates, solver, variables } = this;
    for (const [cell, digits] of candidates.entries()) {
      const options = this.options(cell, digits);
      solver.addClause(options);
      options.forEach((one, index) => {
        for (const other of options.slice(0, index)) this.either(-one, -other);
      });
      for (let peer = 0; peer < cell; peer++) {
        if (!network.sees(cell, peer)) continue;
        for (const digit of valuesOf(digits & candidates[peer])) {
          this.either(-variables[cell][digit], -variables[peer][digit]);
        }
      }
      if (shouldStop()) return false;
    }
    return network.primitives.every((primitive) => {
      this.add(primitive);
      return !shouldStop();
    });
  }

  /** A solution that is none of those `known`, a list that may only grow. What is learnt is kept for the next call. */
  solveBesides(known: readonly Solution[], shouldStop: ShouldStop): Solution | 'none' | 'stopped' {
    const { solver, variables, network } = this;
    for (; this.excluded < known.length; this.excluded++) {
      solver.addClause(known[this.excluded].map((digit, cell) => -variables[cell][digit]));
    }
    for (;;) {
      const answer = solver.solve(shouldStop);
      if (answer !== 'satisfiable') return answer === 'unsatisfiable' ? 'none' : 'stopped';
      const solution = variables.map((byDigit) => byDigit.findIndex((variable) => solver.valueOf(variable)));
      const broken = network.primitives.filter((primitive) => !narrow(primitive, solution.map(only)));
      if (broken.length === 0) return solution;
      for (const primitive of broken) this.ruleOut(primitive, solution.map(only));
    }
  }

  /** Opens as many cells again as leave the primitive broken, so that the clause rules out more than this one answer. */
  private ruleOut(primitive: Primitive, filled: ValueSet[]): void {
    const clause: number[] = [];
    for (const cell of primitive.cells) {
      const digit = filled[cell];
      filled[cell] = this.candidates[cell];
      if (!narrow(primitive, filled.slice())) continue;
      filled[cell] = digit;
      clause.push(-this.variables[cell][highest(digit)]);
    }
    this.solver.addClause(clause);
  }

  private add(primitive: Primitive): void {
    const { cells } = primitive;
    if (primitive.kind === 'house') {
      for (const digit of digitsOf(cells.length)) this.solver.addClause(this.places(digit, cells));
    } else if (primitive.kind === 'pair') {
      primitive.supports.forEach((supports, side) => {
        for (const digit of valuesOf(this.candidates[cells[side]])) {
          this.addSupport(cells[side], digit, cells[1 - side], supports[digit]);
        }
      });
    } else if (this.literals < MOST_LITERALS) {
      if (primitive.kind === 'sum') this.addSum(primitive);
      if (primitive.kind === 'propagator' && primitive.cases && primitive.cases.length <= MOST_CASES) {
        this.addCases(cells, primitive.cases);
      }
    }
  }

  /** With this digit in the cell, the other cell has one of `supports`. */
  private addSupport(cell: number, digit: number, other: number, supports: ValueSet): void {
    const excluded = this.options(other, ~supports);
    const chosen = this.variables[cell][digit];
    if (excluded.length > 0) this.solver.addClause([-chosen, ...this.options(other, supports)]);
  }

  /** Returns a literal for each case, of which one at least holds. */
  private addCases(cells: readonly number[], cases: readonly Case[]): number[] {
    const { solver, candidates } = this;
    const chosen = cases.map(({ digits, holds }) => {
      if (cells.some((cell, place) => (candidates[cell] & digits[place]) === 0)) return -this.always;
      const variable = solver.addVariable();
      cells.forEach((cell, place) => {
        for (const option of this.options(cell, ~digits[place])) this.either(-variable, -option);
      });
      // Cells that hold every digit are a house, which has these clauses already.
      if (holds !== this.network.allDigits) {
        for (const digit of valuesOf(holds)) solver.addClause([-variable, ...this.places(digit, cells)]);
      }
      this.literals += 2 * cells.length * this.network.size;
      return variable;
    });
    solver.addClause(chosen);
    cells.forEach((cell, place) => {
      for (const digit of valuesOf(candidates[cell])) {
        const using = chosen.filter((_, index) => has(cases[index].digits[place], digit));
        if (using.length < chosen.length) solver.addClause([-this.variables[cell][digit], ...using]);
      }
    });
    return chosen;
  }

  private addSum(sum: Sum): void {
    const parts = this.network.partsOf(sum);
    const terms = parts.flatMap((part) => this.termsOf(part, parts.length === 1 ? sum.total / part.weight : undefined));
    let least = terms.reduce((all, { values }) => all + values[0], 0);
    let most = terms.reduce((all, { values }) => all + values[values.length - 1], 0);
    let before: Quantity = { values: [0], atLeast: [this.always] };
    for (const term of terms) {
      least -= term.values[0];
      most -= term.values[term.values.length - 1];
      this.literals += 6 * before.values.length * term.values.length;
      if (this.literals > MOST_LITERALS || before.values.length > MOST_VALUES) return;
      before = this.plus(before, term, sum.total - most, sum.total - least);
    }
  }

  /** A part's weighted total. `total` is that of its digits, if it is known. */
  private termsOf({ cells, weight }: Part, total: number | undefined): Quantity[] {
    const { candidates, network } = this;
    const available = cells.reduce((digits, cell) => digits | candidates[cell], 0);
    const combinations = combinationTable(network.size)[cells.length].flatMap((sets, each) =>
      total !== undefined && each !== total
        ? []
        : sets.filter((set) => (set & ~available) === 0).map((set) => ({ set, value: each * weight })),
    );
    if (cells.length === 1 || combinations.length === 0 || combinations.length > MOST_COMBINATIONS) {
      return cells.map((cell) =>
        this.quantity(valuesOf(candidates[cell]).map((digit) => [digit * weight, this.variables[cell][digit]])),
      );
    }
    const cases = combinations.map(({ set }) => ({ digits: cells.map(() => set), holds: set }));
    return [this.quantity(this.addCases(cells, cases).map((literal, index) => [combinations[index].value, literal]))];
  }

  /** The quantity that has the value of whichever literal holds. */
  private quantity(options: readonly (readonly [value: number, literal: number])[]): Quantity {
    const quantity = this.ordered(options.map(([value]) => value));
    quantity.values.forEach((value, index) => {
      const [from, beyond] = [quantity.atLeast[index], this.atLeast(quantity, value + 1)];
      const literals = options.filter(([each]) => each === value).map(([, literal]) => literal);
      this.solver.addClause([-from, beyond, ...literals]);
      for (const literal of literals) {
        this.either(-literal, from);
        this.either(-literal, -beyond);
      }
    });
    return quantity;
  }

  /** The sum of two quantities, which must lie from `least` to `most`. */
  private plus(one: Quantity, other: Quantity, least: number, most: number): Quantity {
    const totals = one.values.flatMap((value) => other.values.map((each) => value + each));
    const sum = this.ordered(totals.filter((total) => total >= least && total <= most));
    one.values.forEach((a, i) => {
      other.values.forEach((b, j) => {
        this.solver.addTriple(-one.atLeast[i], -other.atLeast[j], this.atLeast(sum, a + b));
        this.solver.addTriple(this.atLeast(one, a + 1), this.atLeast(other, b + 1), -this.atLeast(sum, a + b + 1));
      });
    });
    return sum;
  }

  private ordered(possible: readonly number[]): Quantity {
    const values = ascending(new Set(possible));
    if (values.length === 0) this.solver.addClause([]);
    const atLeast = values.map((_, index) => (index === 0 ? this.always : this.solver.addVariable()));
    for (let index = 2; index < atLeast.length; index++) this.either(-atLeast[index], atLeast[index - 1]);
    return { values, atLeast };
  }

  private atLeast({ values, atLeast }: Quantity, value: number): number {
    const index = values.findIndex((each) => each >= value);
    return index < 0 ? -this.always : atLeast[index];
  }

  private either(one: number, other: number): void {
    this.solver.addTriple(one, other, other);
  }

  private options(cell: number, digits: ValueSet): number[] {
    return valuesOf(this.candidates[cell] & digits).map((digit) => this.variables[cell][digit]);
  }

  private places(digit: number, cells: readonly number[]): number[] {
    return cells.map((cell) => this.variables[cell][digit]);
  }
}
