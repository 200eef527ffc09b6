// What differs between the two boards of a diff, as one of them tells it.
import { counted, listedBriefly } from '../text/wording';
import { cellName, CREDITS, type Grid } from './grid';

/** How a board differs from another of its kind and size. */
export interface Comparison {
  /** For each cell that differs, how: "5 on the other side". */
  readonly cells: ReadonlyMap<number, string>;
  /** The lines whose clues differ, as their kind of puzzle numbers them. */
  readonly units?: readonly number[];
  /** All that differs, a phrase for each sort: "the givens of r1c1 and r1c2". */
  readonly parts: readonly string[];
}

/** One thing that each cell has. `textOf` says it for a cell of one board, and is equal exactly where the cells are. */
export interface Aspect<Puzzle> {
  readonly names: readonly [one: string, many: string];
  textOf(puzzle: Puzzle, cell: number): string;
  /** What a cell's name says of the other side, where that is not its text. */
  readonly phrase?: string;
}

/** A few cells are named, and more are counted. */
const MOST_NAMED = 4;

export const placesText = (grid: Grid, cells: readonly number[]): string =>
  cells.length > MOST_NAMED
    ? `${counted(cells.length, 'cell')}, from ${cellName(grid, cells[0])} on`
    : listedBriefly(cells.map((cell) => cellName(grid, cell)));

/** Adds one more way in which these cells differ. */
export function addPhrase(phrases: Map<number, string>, cells: Iterable<number>, phrase: string): void {
  for (const cell of cells) phrases.set(cell, phrases.has(cell) ? `${phrases.get(cell)}, ${phrase}` : phrase);
}

export function compareCells<Puzzle extends Grid>(
  puzzle: Puzzle,
  other: Puzzle,
  aspects: readonly Aspect<Puzzle>[],
): { cells: Map<number, string>; parts: string[] } {
  const cells = new Map<number, string>();
  const parts = aspects.flatMap((aspect) => {
    const differing: number[] = [];
    for (let cell = 0; cell < puzzle.width * puzzle.height; cell++) {
      const there = aspect.textOf(other, cell);
      if (there === aspect.textOf(puzzle, cell)) continue;
      differing.push(cell);
      addPhrase(cells, [cell], aspect.phrase ?? `${there} on the other side`);
    }
    const name = aspect.names[differing.length > 1 ? 1 : 0];
    return differing.length > 0 ? `the ${name} of ${placesText(puzzle, differing)}` : [];
  });
  return { cells, parts };
}

/** What one side of a diff shows of the other. */
export interface Difference extends Omit<Comparison, 'parts'> {
  readonly summary: string;
}

/** A board of a diff. It has no puzzle where its text holds none, or several. */
export interface Side {
  readonly kind: string;
  readonly puzzle?: Grid;
}

interface Comparable {
  readonly id: string;
  compare(puzzle: Grid, other: Grid): Comparison;
}

export function differenceOf(kind: Comparable, puzzle: Grid, { puzzle: other, ...side }: Side): Difference {
  const unmarked = (summary: string) => ({ summary, cells: new Map<number, string>() });
  if (!other) return unmarked('The other side cannot be shown as a board, so nothing is compared.');
  if (side.kind !== kind.id) return unmarked('The other side is another kind of puzzle.');

  const sizeOf = ({ width, height }: Grid) => `${width}×${height}`;
  const { parts, ...marked }: Comparison =
    sizeOf(puzzle) === sizeOf(other)
      ? kind.compare(puzzle, other)
      : { cells: new Map(), parts: [`the size, which is ${sizeOf(other)} on the other side, so no cells are marked`] };
  const differs = (label: keyof Grid) => (puzzle[label] ?? '') !== (other[label] ?? '');
  const all = [...parts, ...(differs('title') ? ['the title'] : []), ...(CREDITS.some(differs) ? ['the credits'] : [])];
  if (all.length === 0) return unmarked('The two boards are the same.');
  return { ...marked, summary: `Differences: ${all.join('; ')}.` };
}
