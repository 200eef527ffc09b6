import type { Stage } from './method';

/** A tile, and the cell that it has to come to. */
interface Target {
  readonly tile: number;
  readonly cell: number;
}

/** What the coach, a lesson or a drill draws on the tiles. */
export interface Marks {
  readonly targets: readonly Target[];
  /** The cells whose tiles are to stay. */
  readonly locked: readonly number[];
  /** The gap's way, from its own cell. */
  readonly way?: readonly number[];
}

export const marksOf = ({ tile, target, locked, way }: Stage): Marks => ({
  targets: [{ tile, cell: target }],
  locked,
  way,
});
