import type { ShouldStop } from '../../time-limit';
import { GAP, sideOf, type Board } from '../board';
import { conflictEstimate } from './conflict-estimate';
import { EXIT_SLOTS, exitTable, NO_CELL, NODES_PER_CHECK, type Search } from './search';

interface Limits {
  /** A solution in hand, which is the answer as soon as all shorter ones are ruled out. */
  readonly known?: readonly number[];
  /** The search gives up at about this many nodes. */
  readonly mostNodes?: number;
}

/** A shortest solution of a solvable board of any size, by IDA*. Only 3×3 or nearly solved ones are in reach. */
export function conflictSearch(board: Board, shouldStop: ShouldStop, limits: Limits = {}): Search {
  const { known, mostNodes = Infinity } = limits;
  const estimate = conflictEstimate(sideOf(board));
  const exits = exitTable(sideOf(board));
  const cells = Uint8Array.from(board);
  const moves: number[] = [];
  let nodes = 0;
  let nextCheck = 0;

  /** Invariant: `needed` is the estimate for `cells`, and at most `left`. `moves` fills from the goal back. */
  function descend(gap: number, back: number, left: number, needed: number): 'solved' | 'stopped' | 'too-short' {
    if (needed === 0) return 'solved';
    if (nodes >= nextCheck) {
      if (nodes >= mostNodes || shouldStop()) return 'stopped';
      nextCheck = nodes + NODES_PER_CHECK;
    }
    for (let exit = gap * EXIT_SLOTS, from; (from = exits[exit]) !== NO_CELL; exit++) {
      if (from === back) continue;
      nodes++;
      const nextNeeded = needed + estimate.change(cells, 0, from, gap);
      if (nextNeeded >= left) continue;
      const tile = cells[from];
      cells[gap] = tile;
      cells[from] = GAP;
      const outcome = descend(from, gap, left - 1, nextNeeded);
      if (outcome === 'solved') moves.push(tile);
      if (outcome !== 'too-short') return outcome;
      cells[from] = tile;
      cells[gap] = GAP;
    }
    return 'too-short';
  }

  // Every solution's length has the parity of the estimate.
  const needed = estimate.of(board);
  for (let length = needed; length !== known?.length; length += 2) {
    const outcome = descend(board.indexOf(GAP), NO_CELL, length, needed);
    if (outcome !== 'too-short') return { moves: outcome === 'solved' ? moves.reverse() : undefined, nodes };
  }
  return { moves: known, nodes };
}
