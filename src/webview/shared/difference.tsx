// What a board shows of the other side of a diff. Outside a diff there is no difference, and all this draws nothing.
import { createContext, type JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Difference } from '../../core/puzzle/difference';
import type { Grid } from '../../core/puzzle/grid';
import { Icon } from './controls';
import * as css from './difference.module.css';

export const DifferenceContext = createContext<Difference | undefined>(undefined);

/** Gives a cell's accessible name, with what the other side has there. */
export function useComparedLabel(): (cell: number, label: string) => string {
  const cells = useContext(DifferenceContext)?.cells;
  return (cell, label) => (cells?.has(cell) ? `${label}, differs: ${cells.get(cell)}` : label);
}

export const useClueDiffers = (unit: number): boolean => useContext(DifferenceContext)?.units?.includes(unit) ?? false;

/** A frame with a folded corner in each cell that differs. The fold has a rim, so that it also shows on a filled cell. */
export function DifferingCells({ size: { width, height } }: { size: Grid }): JSX.Element | null {
  const difference = useContext(DifferenceContext);
  const corners = useMemo(
    () => Array.from(difference?.cells.keys() ?? [], (cell) => `M${cell % width} ${Math.floor(cell / width)}`),
    [difference, width],
  );
  if (corners.length === 0) return null;
  const inEach = (steps: string) => corners.join(steps) + steps;
  const [frames, folds] = [inEach('m.03 .03h.94v.94h-.94z'), inEach('m.97 .97h-.26l.26-.26z')];
  return (
    <svg class={css.marks} viewBox={`0 0 ${width} ${height}`} data-differing={corners.length} aria-hidden="true">
      <path class={css.frames} d={frames} />
      <path class={css.folds} d={folds} />
    </svg>
  );
}

export function DifferenceSummary(): JSX.Element | null {
  const summary = useContext(DifferenceContext)?.summary;
  if (!summary) return null;
  return (
    <p role="note" class={css.summary}>
      <Icon name="diff" />
      {summary}
    </p>
  );
}
