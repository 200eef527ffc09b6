import { ascending, chunks } from '../../lists';
import { cellName, type CellValue } from '../../puzzle/grid';
import { markCandidates, markCells } from '../../puzzle/shapes';
import type { ProofFrame, Step } from '../../puzzle/step';
import type { ShouldStop } from '../../time-limit';
import { only } from '../../value-set';
import type { Nonogram } from '../board';
import { LineCopy } from '../lines/line-copy';
import { ASSUMED, type LineGrid } from '../lines/line-grid';
import { assume } from '../search/probing';
import { decidedBy, factsText, narrowingText, outlineUnit, unitWithClue, valueName, type Narrowing } from '../wording';

/** One line's part in an argument. */
export interface Link {
  readonly unit: number;
  readonly narrowings: readonly Narrowing[];
  /** There if the line does not force the one narrowing, but is broken by trying the value that it takes away. */
  readonly trial?: { readonly value: number; readonly links: readonly Link[] };
}

/**
 * Works back through what a grid has drawn from one assumption, and keeps of each line's findings only the cells that
 * a later one cannot do without. The grid is taken back to where the assumption was made.
 */
export class Retracing {
  private readonly end: number;

  /**
   * The assumption stands in the trail from `start` to `end`, and without an `end` it is of one cell. The cells in
   * `needed` are explained anyway, and so cost nothing. Those that the argument turns out to need are added.
   */
  constructor(
    private readonly grid: LineGrid,
    private readonly start = 0,
    private readonly needed = new Set<number>(),
    end?: number,
  ) {
    const { trail } = grid;
    this.end = end ?? start;
    if (end !== undefined) return;
    while (this.end < trail.length && trail.cells[this.end] === trail.cells[start]) this.end++;
    needed.add(trail.cells[start]);
  }

  /** The argument that ends in the broken line, and the cells of it that break that line. */
  toBrokenLine(): { links: Link[]; faults: number[] } {
    const faults = this.premisesOf(this.grid.broken, (line) => line.isBroken());
    return { links: this.links(), faults };
  }

  /** The argument that ends in what is known of a cell. */
  toCell(cell: number): Link[] {
    this.needed.add(cell);
    return this.links();
  }

  private links(): Link[] {
    const { grid, needed } = this;
    const { trail } = grid;
    const links: Link[] = [];
    while (trail.length > this.end) {
      const unit = trail.causes[trail.length - 1];
      if (unit === ASSUMED) {
        links.unshift(...this.trial());
        continue;
      }
      let start = trail.length;
      while (trail.causes[start - 1] === unit) start--;
      const narrowings: Narrowing[] = [];
      for (let index = start; index < trail.length; index++) {
        const cell = trail.cells[index];
        if (!needed.has(cell) || narrowings.some((each) => each.cell === cell)) continue;
        narrowings.push({ cell, values: grid.cells[cell] });
      }
      narrowings.sort((a, b) => a.cell - b.cell);
      grid.undo(start);
      if (narrowings.length === 0) continue;
      links.unshift({ unit, narrowings });
      this.premisesOf(unit, (line) => narrowings.every(({ cell, values }) => line.solvedAt(cell) === values));
    }
    grid.undo(this.start);
    return links;
  }

  /** Takes back a value that a probe ruled out and, if that is needed, tries it again to see why. */
  private trial(): Link[] {
    const { grid, needed } = this;
    const start = grid.trail.length - 1;
    const [cell, value] = [grid.trail.cells[start], grid.trail.values[start]];
    const narrowings = [{ cell, values: grid.cells[cell] }];
    grid.undo(start);
    if (!needed.has(cell)) return [];
    this.forgetUndone();
    const isBroken = assume(grid, cell, value) === 'broken';
    const unit = grid.broken;
    // Only a stop keeps it from breaking again, and an argument that was stopped is not told.
    const links = isBroken ? new Retracing(grid, start, needed).toBrokenLine().links : [];
    grid.undo(start);
    this.forgetUndone();
    return [{ unit, narrowings, trial: { value, links } }];
  }

  private forgetUndone(): void {
    const { cells, puzzle } = this.grid;
    for (const cell of this.needed) if (cells[cell] === puzzle.cells[cell]) this.needed.delete(cell);
  }

  /** The inferred cells of a line that `holds` cannot spare. The latest are tried first, as they cost most to explain. */
  private premisesOf(unit: number, holds: (line: LineCopy) => boolean): number[] {
    const { grid, needed } = this;
    const { trail, puzzle } = grid;
    const line = new LineCopy(grid, unit);
    const premises: number[] = [];
    for (let index = trail.length - 1; index >= 0; index--) {
      const cell = trail.cells[index];
      if (!line.has(cell) || premises.includes(cell) || line.valuesAt(cell) === puzzle.cells[cell]) continue;
      if (!needed.has(cell)) {
        line.set(cell, puzzle.cells[cell]);
        if (holds(line)) continue;
        line.set(cell, grid.cells[cell]);
        needed.add(cell);
      }
      premises.push(cell);
    }
    return ascending(premises);
  }
}

/** How many lines an argument goes through, those of its trials included. */
export const lengthOfArgument = (links: readonly Link[]): number =>
  links.reduce((sum, { trial }) => sum + (trial ? 2 + trial.links.length : 1), 0);

/** The longest argument that is still of use to a person, in lines of its proof. */
export const MOST_LINES = 150;

/** How many arguments are worked out to choose the shortest from. */
const BATCH = 12;

/** Works out leads a batch at a time, the most promising first, and gives each batch's shortest arguments first. */
export function* shortestFirst<Lead extends { readonly size: number }, Argument extends { links: readonly Link[] }>(
  leads: readonly Lead[],
  argue: (lead: Lead) => Argument | undefined,
): Iterable<Argument> {
  const cellsIn = ({ links }: Argument) => links.reduce((sum, link) => sum + link.narrowings.length, 0);
  const sorted = leads.toSorted((a, b) => a.size - b.size);
  for (const batch of chunks(sorted, BATCH)) {
    const found = batch.flatMap((lead) => argue(lead) ?? []);
    if (found.length === 0) return;
    yield* found.sort((a, b) => lengthOfArgument(a.links) - lengthOfArgument(b.links) || cellsIn(a) - cellsIn(b));
  }
}

/** A step but for the technique's names. */
export type Proof = Omit<Step, 'technique' | 'name'>;

/** Values that hold under a supposition. Their cells are ringed on the line that finds them. */
const markSupposed = (values: readonly CellValue[]) => [
  ...markCells(values.map(({ cell }) => cell)),
  ...markCandidates(values, 'supposed'),
];

/** A supposition, with a frame for each link that follows from it. */
export function supposition(puzzle: Nonogram, text: string, supposed: readonly CellValue[], links: readonly Link[]) {
  return { text, shapes: markSupposed(supposed), frames: links.flatMap((link) => linkFrames(puzzle, link)) };
}

function linkFrames(puzzle: Nonogram, link: Link): ProofFrame[] {
  const shapes = [outlineUnit(puzzle, link.unit), ...markSupposed(decidedBy(link.narrowings))];
  if (!link.trial) {
    return [{ text: `Then in ${unitWithClue(puzzle, link.unit)}, ${factsText(puzzle, link.narrowings)}.`, shapes }];
  }
  const [{ cell }] = link.narrowings;
  const { value, links } = link.trial;
  const name = cellName(puzzle, cell);
  const outcome = narrowingText(puzzle, puzzle.cells[cell], puzzle.cells[cell] & ~only(value));
  const text = `That try leaves no way to meet ${unitWithClue(puzzle, link.unit)}, so take it back: ${name} is ${outcome}.`;
  return [
    supposition(puzzle, `Within that, try ${name} as ${valueName(puzzle, value)}.`, [{ cell, value }], links),
    { text, shapes },
  ];
}

/** The end of a supposition. `faults` are its cells that break the line. */
export const brokenFrame = (puzzle: Nonogram, unit: number, faults: readonly number[]): ProofFrame => ({
  text: `Now no arrangement of the blocks fits ${unitWithClue(puzzle, unit)}.`,
  shapes: [outlineUnit(puzzle, unit), ...markCells(faults, 'fault')],
});

/** All that is found with the first of these means that finds anything. */
export function* fromFirstWithAny<Means, Found>(
  means: readonly Means[],
  shouldStop: ShouldStop,
  find: (means: Means) => Iterable<Found>,
): Iterable<Found> {
  for (const each of means) {
    let isAny = false;
    for (const found of find(each)) {
      isAny = true;
      yield found;
    }
    if (isAny || shouldStop()) return;
  }
}
