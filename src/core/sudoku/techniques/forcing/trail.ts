import type { CellValue } from '../../../puzzle/grid';
import type { CandidateGrid } from '../../candidate-grid';
import type { Explanation } from '../technique';
import { illustrate } from './contradiction';
import { Implications } from './implications';
import { networkOf } from './network';
import { placementsOf, Proof } from './proof';

/** A placement that follows from an assumption, or is the assumption. */
interface Consequence extends CellValue {
  readonly text: string;
}

export type Trail =
  | { readonly end: 'complete'; readonly inferences: readonly Consequence[] }
  | { readonly end: 'stalled' }
  | { readonly end: 'contradiction'; readonly reasons: Omit<Explanation, 'text'> };

/** Assumes a candidate and follows the naked and hidden singles as far as they go. */
export function followTrail(grid: CandidateGrid, supposed: CellValue): Trail {
  const network = networkOf(grid);
  const implications = new Implications(network, 'dynamic');
  implications.suppose(network.idOf(supposed));
  const refutation = implications.refutation();
  if (refutation) return { end: 'contradiction', reasons: illustrate(grid, refutation) };

  const inferences = implications.inferences([...implications.consequences()]);
  const placements = placementsOf({ supposed, inferences });
  if (placements.length < grid.emptyCells(grid.geometry.cells).length) return { end: 'stalled' };
  const { lines } = new Proof(grid).addSupposition('Suppose', supposed, inferences);
  return { end: 'complete', inferences: placements.map((placed, line) => ({ ...placed, text: lines[line] })) };
}
