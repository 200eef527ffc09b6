import type { JSX } from 'preact';
import { geometryOf, type Unit } from '../../core/sudoku/geometry';
import type { BoardView } from './cell-looks';

/** The lines that run across cells: the boxes, and the outlines of the units that a reason or a problem is about. */
export function Overlay({ view: { sudoku, report, problems } }: { view: BoardView }): JSX.Element {
  const { size, units } = geometryOf(sudoku);
  const outline = (className: string, { cells }: Unit) => {
    const [first, last] = [cells[0], cells[cells.length - 1]];
    const [x, y] = [first % size, Math.floor(first / size)];
    return (
      <rect class={className} x={x} y={y} width={(last % size) - x + 1} height={Math.floor(last / size) - y + 1} />
    );
  };
  return (
    <svg class="overlay" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {units.filter(({ kind }) => kind === 'box').map((box) => outline('box', box))}
      {problems.flatMap((problem) => problem.units ?? []).map((unit) => outline('broken', units[unit]))}
      {report?.drawing?.units?.map((unit) => outline('unit', units[unit]))}
    </svg>
  );
}
