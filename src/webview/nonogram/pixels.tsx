import type { JSX } from 'preact';
import { groupBy } from '../../core/lists';

interface PixelsProps {
  width: number;
  height: number;
  /** A CSS colour for every cell. */
  colours: readonly string[];
}

/** A picture, at the size of its parent. */
export function Pixels({ width, height, colours }: PixelsProps): JSX.Element {
  const square = (cell: number) => `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`;
  return (
    <svg class="picture" viewBox={`0 0 ${width} ${height}`} shape-rendering="crispEdges" aria-hidden="true">
      {[...groupBy(colours.keys(), (cell) => colours[cell])].map(([colour, cells]) => (
        <path fill={colour} d={cells.map(square).join('')} />
      ))}
    </svg>
  );
}
