import { groupBy } from '../../../lists';
import type { CellValue } from '../../../puzzle/grid';
import type { Link } from '../../../puzzle/step';
import { listed } from '../../../text/wording';
import type { CandidateGrid } from '../../candidate-grid';
import { symbolOf } from '../../digits';
import { cellsOf, endOf, fails, holds } from '../wording';
import { isRefutation, type Case, type Exclusion, type Inference, type Narrowing, type Refutation } from './argument';

/** An argument being put into words, one inference a line, with the arrows of each line. */
export class Proof {
  readonly lines: string[] = [];
  readonly links: Link[] = [];

  constructor(private readonly grid: CandidateGrid) {}

  addRefutation({ supposed, inferences, deadEnd }: Refutation, opening = 'Suppose'): this {
    this.addSupposition(opening, supposed, inferences);
    this.addArrows(deadEnd.exclusions);
    this.lines.push(`That leaves ${shortage(this.grid, deadEnd)}${this.because(deadEnd)}.`);
    this.lines.push(`So ${fails(this.grid, endOf(supposed))}.`);
    return this;
  }

  addCase({ supposed, inferences, exclusion }: Case, number: number): this {
    this.addSupposition(`Case ${number}: suppose`, supposed, inferences);
    if (!exclusion?.by) return this;
    const { candidate, by } = exclusion;
    this.addArrows([exclusion]);
    const reason = by.cell === candidate.cell ? `is ${symbolOf(by.value)}` : `sees ${this.theDigit(by)}`;
    this.lines.push(`So ${fails(this.grid, endOf(candidate))}, as it ${reason}.`);
    return this;
  }

  addSupposition(opening: string, supposed: CellValue, inferences: readonly Inference[]): this {
    this.lines.push(`${opening} ${holds(this.grid, endOf(supposed))}.`);
    for (const inference of inferences) {
      if (isRefutation(inference)) {
        this.addRefutation(
          inference,
          `With ${this.grid.name(supposed.cell)} still ${symbolOf(supposed.value)}, suppose`,
        );
        continue;
      }
      const { placed, unit, exclusions } = inference;
      const [name, symbol] = [this.grid.name(placed.cell), symbolOf(placed.value)];
      const claim = unit ? `in ${unit.name}, ${symbol} fits only in ${name}` : `${name} can only be ${symbol}`;
      this.addArrows(exclusions, placed);
      this.lines.push(`Then ${claim}${this.because(inference)}.`);
    }
    return this;
  }

  /** The arrows of the next line. A strong link here may hold only once the line's other exclusions do. */
  private addArrows(exclusions: readonly Exclusion[], placed?: CellValue): void {
    const line = this.lines.length;
    for (const { candidate, by } of exclusions) {
      if (by) this.links.push({ from: endOf(by), to: endOf(candidate), strong: false, line });
      if (placed) this.links.push({ from: endOf(candidate), to: endOf(placed), strong: true, line });
    }
  }

  private because({ unit, exclusions }: Narrowing): string {
    const clauses = unit ? this.lostPlaces(exclusions) : this.lostDigits(exclusions);
    if (clauses.length === 0) return '';
    return `, as ${clauses.length > 1 ? `${clauses.slice(0, -1).join(', ')}, and ` : ''}${clauses[clauses.length - 1]}`;
  }

  private lostDigits(exclusions: readonly Exclusion[]): string[] {
    const seen = exclusions.flatMap(({ by }) => (by ? this.theDigit(by) : []));
    const refuted = exclusions.flatMap(({ candidate, by }) => (by ? [] : symbolOf(candidate.value)));
    return [
      ...(seen.length > 0 ? [`it sees ${listed(seen)}`] : []),
      ...(refuted.length > 0 ? [`${listed(refuted)} ${refuted.length > 1 ? 'were' : 'was'} ruled out`] : []),
    ];
  }

  private lostPlaces(exclusions: readonly Exclusion[]): string[] {
    return [...groupBy(exclusions, ({ by }) => by)].map(([by, group]) => {
      const cells = cellsOf(group.map(({ candidate }) => candidate));
      const [names, many] = [this.grid.allNames(cells), cells.length > 1];
      if (!by) return `${names} ${many ? 'were' : 'was'} ruled out`;
      return by.cell === cells[0]
        ? holds(this.grid, endOf(by))
        : `${names} ${many ? 'see' : 'sees'} ${this.theDigit(by)}`;
    });
  }

  private theDigit({ cell, value }: CellValue): string {
    return `the ${symbolOf(value)} in ${this.grid.name(cell)}`;
  }
}

/** "no digit for r5c5", "no place for 7 in row 4". */
export function shortage(grid: CandidateGrid, { unit, exclusions: [{ candidate }] }: Narrowing): string {
  return unit
    ? `no place for ${symbolOf(candidate.value)} in ${unit.name}`
    : `no digit for ${grid.name(candidate.cell)}`;
}

/** The supposition and what it places, leaving out inner suppositions. */
export const placementsOf = ({ supposed, inferences }: Pick<Case, 'supposed' | 'inferences'>): CellValue[] => [
  supposed,
  ...inferences.flatMap((inference) => (isRefutation(inference) ? [] : inference.placed)),
];
