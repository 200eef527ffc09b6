import type { JSX } from 'preact';
import { columnOf, rowOf, type Board } from '../../core/fifteen/board';
import type { Marks } from '../../core/fifteen/method/marks';
import * as css from './stage-marks.module.css';

/** How far from a cell's centre the gap's way starts, in cells, so that it leaves the number clear. */
const CLEARANCE = 0.35;

/** The targets and the gap's way round, over the tiles. The cells' descriptions say the same in words. */
export function StageMarks({ board, marks: { targets, way = [] } }: { board: Board; marks: Marks }): JSX.Element {
  const centres = way.map((cell) => [columnOf(board, cell) + 0.5, rowOf(board, cell) + 0.5]);
  const steps = centres.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = centres[index];
    const along = (part: number) => `${fromX + part * (x - fromX)} ${fromY + part * (y - fromY)}`;
    return `M${along(index === 0 ? 0 : CLEARANCE)}L${along(1 - CLEARANCE)}`;
  });
  const rings = targets.map(({ tile, cell }) => ({
    tile,
    x: columnOf(board, cell) + 0.04,
    y: rowOf(board, cell) + 0.04,
  }));
  const drawing = (
    <>
      {rings.map(({ x, y }) => (
        <rect x={x} y={y} width={0.92} height={0.92} rx={0.09} pathLength={24} />
      ))}
      <path d={steps.join('')} />
      {way.length > 0 && <circle cx={centres[0][0]} cy={centres[0][1]} r={0.05} />}
    </>
  );
  return (
    <svg class={css.marks} viewBox={`0 0 ${board.width} ${board.height}`} aria-hidden="true" data-way={way.join(' ')}>
      <g class={css.halo}>{drawing}</g>
      <g>{drawing}</g>
      {rings.map(({ tile, x, y }) => (
        <g class={css.badge} transform={`translate(${x + 0.79} ${y + 0.13}) scale(0.01)`}>
          <circle r={17} />
          <text>{tile}</text>
        </g>
      ))}
    </svg>
  );
}
