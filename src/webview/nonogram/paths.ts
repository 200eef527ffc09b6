// How the places of a pointer become the cells of a stroke.
import { range } from '../../core/lists';
import { cellsBetween, pointOf, type Point } from '../../core/nonogram/drawing/brushes';
import type { Size } from '../../core/puzzle/grid';
import type { Place } from '../shared/grid';

/** Two cells: the ends of a run in one row or column, or the opposite corners of a box. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export const isAlongRow = ({ from, to }: Stretch, width: number): boolean =>
  Math.floor(from / width) === Math.floor(to / width);

/** The cells of a run, from its first. */
export function cellsOf(stretch: Stretch, width: number): number[] {
  const { from, to } = stretch;
  const stride = Math.sign(to - from) * (isAlongRow(stretch, width) ? 1 : width);
  return range(stride === 0 ? 1 : (to - from) / stride + 1).map((step) => from + step * stride);
}

/** Stretches towards a cell. Once a run has left its first cell it keeps to its row or column. */
export function stretched(grid: Size, { from, to }: Stretch, target: number): Stretch {
  const [start, heading, wanted] = [from, to === from ? target : to, target].map((cell) => pointOf(grid, cell));
  const alongRow = Math.abs(heading.x - start.x) >= Math.abs(heading.y - start.y);
  return { from, to: from + (alongRow ? wanted.x - start.x : (wanted.y - start.y) * grid.width) };
}

/** A stroke so far. `stretch` is the part of it to outline and to count. */
interface Traced {
  readonly cells: number[];
  readonly cursor: number;
  readonly stretch?: Stretch;
}

/** Starts at the press, and gives the stroke after each move of the pointer. */
export type Path = (grid: Size, press: Place) => (place: Place) => Traced;

/** In pixels: a pointer that stays nearer to its press than the first is only unsteady, and past the second it drags. */
const [LEAST_DRAG, SURE_DRAG] = [7, 20];
/** In pixels: how far the pointer must be inside a cell for a run to take it. */
const INSIDE = 5;
/** How many times further the pointer must have gone along one axis than along the other, until it is 1½ cells away. */
const DOMINANCE = 1.5;

/**
 * Keeps to a row or a column. The direction comes from the way that the pointer has gone, and not from the first edge
 * that it crosses, which may be a pixel from the press. It is free again when the pointer is back in the first cell.
 */
export const straightPath: Path = (grid, press) => {
  const { cell: from, scale } = press;
  const start = pointOf(grid, from);
  const threshold = Math.min(0.9, SURE_DRAG / scale, Math.max(0.6, LEAST_DRAG / scale));
  const margin = Math.min(0.3, INSIDE / scale);
  const sides = { x: grid.width, y: grid.height };
  let axis: keyof Point | undefined;
  let steps = 0;

  function headingOf(place: Place): keyof Point | undefined {
    const [across, down] = [Math.abs(place.x - press.x), Math.abs(place.y - press.y)];
    const [far, near] = [Math.max(across, down), Math.min(across, down)];
    const isClear = far >= threshold && (far >= DOMINANCE * near || far >= 1.5);
    return isClear ? (across >= down ? 'x' : 'y') : undefined;
  }

  /** The run grows only when the pointer is well inside a cell, and shrinks as soon as it has left one. */
  function stepsTo(place: Place, along: keyof Point): number {
    const offset = place[along] - start[along];
    const nearest = Math.floor(offset);
    const isHeld = nearest * steps > 0 && Math.abs(nearest) <= Math.abs(steps);
    const sure = offset >= 1 ? Math.floor(offset - margin) : Math.min(0, Math.floor(offset + margin));
    return Math.max(-start[along], Math.min(isHeld ? nearest : sure, sides[along] - 1 - start[along]));
  }

  return (place) => {
    if (place.cell === from) axis = undefined;
    const heading = axis ?? headingOf(place);
    steps = heading ? stepsTo(place, heading) : 0;
    if (steps !== 0) axis = heading;
    const stretch = { from, to: from + steps * (heading === 'y' ? grid.width : 1) };
    return { cells: cellsOf(stretch, grid.width), cursor: stretch.to, stretch };
  };
};

/** Follows the pointer. A fast one skips cells between two events, so the line between them is drawn. */
export const freehandPath: Path = (grid, press) => {
  const cells = new Set([press.cell]);
  let from = pointOf(grid, press.cell);
  return ({ x, y, cell }) => {
    const to = { x: Math.floor(x), y: Math.floor(y) };
    for (const crossed of cellsBetween(grid, from, to)) cells.add(crossed);
    from = to;
    return { cells: [...cells], cursor: cell };
  };
};

/** Only the cell of the press and that of the pointer, for a shape between them. */
export const cornersPath: Path =
  (_, { cell: from }) =>
  ({ cell: to }) => ({ cells: [from, to], cursor: to, stretch: { from, to } });
