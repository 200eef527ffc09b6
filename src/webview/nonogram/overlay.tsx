import type { JSX } from 'preact';
import { cellAt, lengthOf } from '../../core/nonogram/board';
import type { Grid } from '../../core/puzzle/grid';
import './overlay.css';
import { cellsOf, type Stretch } from './strokes';
import type { Pen } from './use-pen';

interface OverlayProps {
  grid: Grid;
  pen?: Pen;
  current: readonly number[];
  explained: readonly number[];
}

/** All that spans cells or moves with the pointer. It lies above them, so that moving it redraws none. */
export function Overlay({ grid, pen, current, explained }: OverlayProps): JSX.Element {
  const { width } = grid;
  const over = ({ from, to }: Stretch) => {
    const [first, last] = [Math.min(from, to), Math.max(from, to)];
    const [x, y] = [first % width, Math.floor(first / width)];
    return { '--x': x, '--y': y, '--across': (last % width) - x + 1, '--down': Math.floor(last / width) - y + 1 };
  };
  const line = (unit: number) =>
    over({ from: cellAt(grid, unit, 0), to: cellAt(grid, unit, lengthOf(grid, unit) - 1) });
  const length = pen?.stretch ? cellsOf(pen.stretch, width).length : 0;
  return (
    <div class="overlay" aria-hidden="true">
      {explained.length === 0 && current.map((unit) => <div class="current" style={line(unit)} />)}
      <div class="lines" />
      {explained.map((unit) => (
        <div class="explained" style={line(unit)} />
      ))}
      {pen && <div class="cursor" style={over(pen.stretch ?? { from: pen.cursor, to: pen.cursor })} />}
      {pen && length > 1 && (
        <div style={over({ from: pen.cursor, to: pen.cursor })}>
          <span class="length">{length}</span>
        </div>
      )}
    </div>
  );
}
