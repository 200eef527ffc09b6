import type { ComponentChildren, JSX } from 'preact';
import { runAround } from '../../core/nonogram/aids';
import { cellAt, CROSSED, lengthOf, unitsThrough, type Nonogram } from '../../core/nonogram/board';
import { pointOf, type Box } from '../../core/nonogram/drawing/brushes';
import type { Size } from '../../core/puzzle/grid';
import { isSingle, type ValueSet } from '../../core/value-set';
import * as css from './overlay.module.css';
import { cellsOf, isAlongRow, type Stretch } from './paths';
import type { Pen } from './pen';

interface OverlayProps {
  puzzle: Nonogram;
  pen?: Pen;
  /** What the pen fills with. Without it, no runs are counted. */
  ink?: ValueSet;
  current: readonly number[];
  explained: readonly number[];
  children?: ComponentChildren;
}

/** The style that lays a `div` of the overlay over a box. */
export const overBox = ({ from, to }: Box): Record<string, number> => ({
  '--x': Math.min(from.x, to.x),
  '--y': Math.min(from.y, to.y),
  '--across': Math.abs(to.x - from.x) + 1,
  '--down': Math.abs(to.y - from.y) + 1,
});

const over = (grid: Size, from: number, to = from) => overBox({ from: pointOf(grid, from), to: pointOf(grid, to) });

/** All that spans cells or moves with the pointer. It lies above them, so that moving it redraws none. */
export function Overlay({ puzzle, pen, ink, current, explained, children }: OverlayProps): JSX.Element {
  const line = (unit: number) =>
    over(puzzle, cellAt(puzzle, unit, 0), cellAt(puzzle, unit, lengthOf(puzzle, unit) - 1));
  const stretch = pen?.stretch?.from === pen?.stretch?.to ? undefined : pen?.stretch;
  const measured = pen && stretch && measure(puzzle, stretch, pen.isDragging, ink);
  return (
    <div class={css.overlay} aria-hidden="true">
      {explained.length === 0 && current.map((unit) => <div class={css.current} style={line(unit)} />)}
      <div class={css.lines} />
      {explained.map((unit) => (
        <div class={css.explained} style={line(unit)} />
      ))}
      {children}
      {pen && <div class={css.cursor} data-cursor style={over(puzzle, pen.stretch?.from ?? pen.cursor, pen.cursor)} />}
      {pen && !stretch && ink !== undefined && explained.length === 0 && (
        <RunLengths puzzle={puzzle} cell={pen.current} />
      )}
      {measured && (
        <div style={over(puzzle, pen.cursor)}>
          <span class={css.length} data-length>
            {measured.run ? `${measured.size} / ${measured.run}` : measured.size}
          </span>
        </div>
      )}
    </div>
  );
}

interface Measure {
  /** "4", or "4 × 3" for a box. */
  readonly size: string;
  /** The length of the run, where the stroke joins filled cells into a longer one. */
  readonly run?: number;
}

export function measure(puzzle: Nonogram, stretch: Stretch, isPainted: boolean, ink?: ValueSet): Measure {
  const [from, to] = [pointOf(puzzle, stretch.from), pointOf(puzzle, stretch.to)];
  if (from.x !== to.x && from.y !== to.y) {
    return { size: `${Math.abs(to.x - from.x) + 1} × ${Math.abs(to.y - from.y) + 1}` };
  }
  const cells = cellsOf(stretch, puzzle.width);
  const size = `${cells.length}`;
  const takesInk = (cell: number) => (isPainted ? puzzle.cells[cell] === ink : (puzzle.cells[cell] & (ink ?? 0)) !== 0);
  if (ink === undefined || !cells.every(takesInk)) return { size };
  const [row, column] = unitsThrough(puzzle, stretch.from);
  const [unit, start] = isAlongRow(stretch, puzzle.width)
    ? [row, Math.min(from.x, to.x)]
    : [column, Math.min(from.y, to.y)];
  const run = runAround(puzzle, unit, { start, end: start + cells.length }, ink);
  return run.end - run.start > cells.length ? { size, run: run.end - run.start } : { size };
}

/** Measures the runs through a filled cell. Each length stands on the run, beside the cell, where no pointer covers it. */
function RunLengths({ puzzle, cell }: { puzzle: Nonogram; cell: number }): JSX.Element | null {
  const ink = puzzle.cells[cell];
  if (!isSingle(ink) || ink === CROSSED) return null;
  const { x, y } = pointOf(puzzle, cell);
  const runs = unitsThrough(puzzle, cell).map((unit, index) => {
    const [side, place] = index === 0 ? ['row', x] : ['column', y];
    const { start, end } = runAround(puzzle, unit, { start: place, end: place + 1 }, ink);
    const at = (along: number) => cellAt(puzzle, unit, along);
    return (
      end - start > 1 && (
        <>
          <div class={css.run} data-along={side} style={over(puzzle, at(start), at(end - 1))} />
          <div class={css.runLength} style={over(puzzle, at(place > start ? place - 1 : place + 1))}>
            <span data-run={side}>{end - start}</span>
          </div>
        </>
      )
    );
  });
  return <>{runs}</>;
}
