import { range } from '../../lists';
import type { Size } from '../../puzzle/grid';

/** A cell's column and row, which may lie off the board. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The cells on a straight line between two points, each touching the next, as far as they are on the board. */
export function cellsBetween({ width, height }: Size, from: Point, to: Point): number[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number) => start + Math.round(((end - start) * step) / (steps || 1));
  return range(steps + 1)
    .map((step) => ({ x: along(from.x, to.x, step), y: along(from.y, to.y, step) }))
    .filter(({ x, y }) => x >= 0 && x < width && y >= 0 && y < height)
    .map(({ x, y }) => y * width + x);
}

/** The cells that share a side with this one. */
export function neighbours({ width, height }: Size, cell: number): number[] {
  const column = cell % width;
  return [column > 0 ? cell - 1 : -1, column < width - 1 ? cell + 1 : -1, cell - width, cell + width].filter(
    (other) => other >= 0 && other < width * height,
  );
}

/** The cells that look like `start` and are joined to it by their sides. */
export function areaAround(grid: Size, start: number, lookOf: (cell: number) => unknown): number[] {
  const look = lookOf(start);
  const area = new Set([start]);
  for (const cell of area) for (const other of neighbours(grid, cell)) if (lookOf(other) === look) area.add(other);
  return [...area];
}

/** Something of every cell, moved by up to a side. What leaves at one edge comes in at the other, so nothing is lost. */
export function shifted<T>({ width, height }: Size, all: readonly T[], by: Point): T[] {
  return all.map((_, cell) => {
    const [x, y] = [(cell % width) - by.x, Math.floor(cell / width) - by.y];
    return all[((y + height) % height) * width + ((x + width) % width)];
  });
}

export const pointOf = ({ width }: Size, cell: number): Point => ({ x: cell % width, y: Math.floor(cell / width) });

/** A rectangle of cells, by two opposite corners. */
export interface Box {
  readonly from: Point;
  readonly to: Point;
}

export const isInBox = ({ from, to }: Box, { x, y }: Point): boolean =>
  (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;

export const cellsIn = (grid: Size, box: Box): number[] =>
  range(grid.width * grid.height).filter((cell) => isInBox(box, pointOf(grid, cell)));

export function edgeOf(grid: Size, box: Box): number[] {
  const isOnEdge = ({ x, y }: Point) => [box.from, box.to].some((corner) => corner.x === x || corner.y === y);
  return cellsIn(grid, box).filter((cell) => isOnEdge(pointOf(grid, cell)));
}

export const MIRRORS = ['off', 'left and right', 'top and bottom', 'both ways'] as const;
export type Mirror = (typeof MIRRORS)[number];

/** Which coordinates a mirror turns over. */
export const axesOf = (mirror: Mirror): { x: boolean; y: boolean } => ({
  x: mirror === 'left and right' || mirror === 'both ways',
  y: mirror === 'top and bottom' || mirror === 'both ways',
});

/** The cells, and their images in the middle lines of the canvas. */
export function mirrored(grid: Size, cells: readonly number[], mirror: Mirror): number[] {
  const { width, height } = grid;
  const axes = axesOf(mirror);
  const images = cells.flatMap((cell) => {
    const { x, y } = pointOf(grid, cell);
    const columns = axes.x ? [x, width - 1 - x] : [x];
    return (axes.y ? [y, height - 1 - y] : [y]).flatMap((row) => columns.map((column) => row * width + column));
  });
  return [...new Set(images)];
}
