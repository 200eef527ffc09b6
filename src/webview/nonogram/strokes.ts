import { range } from '../../core/lists';

/** `main` is the left button or Space; `cross` is the right button or X; `erase` is Backspace. */
export type Brush = 'main' | 'cross' | 'erase';

/** What becomes of one drag. */
export interface Gesture {
  /** Gets the cells from the first to the pointer each time that they change, and says whether the drag goes on. */
  readonly extend: (cells: readonly number[]) => boolean;
  /** `cells` is missing when the drag was called off. */
  readonly end: (cells?: readonly number[]) => void;
}

/** A run of cells in one row or column. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export function cellsOf({ from, to }: Stretch, width: number): number[] {
  const stride = Math.sign(to - from) * (Math.floor(from / width) === Math.floor(to / width) ? 1 : width);
  return range(stride === 0 ? 1 : (to - from) / stride + 1).map((step) => from + step * stride);
}

/** Stretches towards a cell. Once a stretch has left its first cell it keeps to its row or column. */
export function stretched({ from, to }: Stretch, target: number, width: number): Stretch {
  const offset = (cell: number) => ({
    rows: Math.floor(cell / width) - Math.floor(from / width),
    columns: (cell % width) - (from % width),
  });
  const wanted = offset(target);
  const heading = to === from ? wanted : offset(to);
  const alongRow = Math.abs(heading.columns) >= Math.abs(heading.rows);
  return { from, to: from + (alongRow ? wanted.columns : wanted.rows * width) };
}
