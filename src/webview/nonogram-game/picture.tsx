import type { JSX } from 'preact';
import { groupBy } from '../../core/lists';
import type { Level } from '../../core/nonogram/game';

/** A level's picture, at the size of its parent. */
export function Picture({ level: { width, height, picture = [] } }: { level: Level }): JSX.Element {
  const square = (cell: number) => `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`;
  return (
    <svg class="picture" viewBox={`0 0 ${width} ${height}`} shape-rendering="crispEdges" aria-hidden="true">
      {[...groupBy(picture.keys(), (cell) => picture[cell])].map(([colour, cells]) => (
        <path fill={colour} d={cells.map(square).join('')} />
      ))}
    </svg>
  );
}
