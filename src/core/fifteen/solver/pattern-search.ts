import { range } from '../../lists';
import type { ShouldStop } from '../../time-limit';
import { cellsApart, GAP, homeOf, type Board } from '../board';
import { CELLS, firstEntry, nibbleAt, PATTERNS, SIDE } from './patterns';
import { NO_TURN, TURN_SLOTS } from './routes';
import { NODES_PER_CHECK, type Search } from './search';
import type { Tables } from './tables';

/** No 4×4 board needs more (Brüngger, Marzetta, Fukuda and Nievergelt, 1999). */
const MOST_MOVES = 80;

const perTile = (value: (tile: number) => number) =>
  Int32Array.from(range(CELLS), (tile) => (tile === GAP ? 0 : value(tile)));

const patternOf = (tile: number) => PATTERNS.findIndex((pattern) => pattern.some((member) => member === tile));
const shiftOf = (tile: number) => 4 * PATTERNS[patternOf(tile)].findIndex((member) => member === tile);

// Reflected in its main diagonal, with the tiles renamed to suit, a board is just as far from the goal.
const MIRROR_CELL = Int32Array.from(range(CELLS), (cell) => (cell % SIDE) * SIDE + Math.floor(cell / SIDE));
const mirrorTile = (tile: number) => MIRROR_CELL[homeOf(tile)] + 1;

const SLOT = perTile(patternOf);
const SHIFT = perTile(shiftOf);
const MIRROR_SLOT = perTile((tile) => PATTERNS.length + patternOf(mirrorTile(tile)));
const MIRROR_SHIFT = perTile((tile) => shiftOf(mirrorTile(tile)));
const FROM_HOME = Int32Array.from(range(CELLS * CELLS), (pair) =>
  pair >> 4 === GAP ? 0 : cellsApart(SIDE, homeOf(pair >> 4), pair & 15),
);

// The search is synchronous, so one set of buffers serves every call. As constants they compile to faster code.
const cells = new Int32Array(CELLS);
const path = new Int32Array(MOST_MOVES);
/** A slot for each pattern on the board, then one for each on its mirror image. */
const entries = new Int32Array(2 * PATTERNS.length);
const detours = new Int32Array(2 * PATTERNS.length);

function load(board: Board, patterns: Uint8Array): void {
  cells.set(board);
  entries.set(range(entries.length).map((slot) => firstEntry(slot % PATTERNS.length)));
  board.forEach((tile, cell) => {
    if (tile === GAP) return;
    entries[SLOT[tile]] += cell << SHIFT[tile];
    entries[MIRROR_SLOT[tile]] += MIRROR_CELL[cell] << MIRROR_SHIFT[tile];
  });
  detours.set(entries.map((entry) => nibbleAt(patterns, entry)));
}

/**
 * A shortest solution of a solvable 4×4 board, by IDA* on the pattern databases. A `known` solution is the answer as
 * soon as all shorter ones are ruled out.
 *
 * A move takes one tile a step towards its home or a step away. So a solution is as long as the Manhattan distance plus
 * two for each step away, a detour, and each round allows one detour more.
 */
export function patternSearch(board: Board, tables: Tables, shouldStop: ShouldStop, known?: readonly number[]): Search {
  const { patterns, routes } = tables;
  let nodes = 0;
  let nextCheck = 0;

  /**
   * Says whether the search has ended: solved, which fills `path` from the goal back, or stopped, which leaves a gap.
   * Invariant: `entries` and `detours` describe `cells`, whose gap cell is stale; `needed` and `mirrorNeeded` are the
   * sums of each half of `detours`; neither exceeds `spare`; and `left` is the Manhattan distance plus twice `spare`.
   */
  function descend(
    gap: number,
    route: number,
    left: number,
    spare: number,
    needed: number,
    mirrorNeeded: number,
  ): boolean {
    if (left === 0) return true;
    if (nodes >= nextCheck) {
      if (shouldStop()) return true;
      nextCheck = nodes + NODES_PER_CHECK;
    }
    for (let index = route * TURN_SLOTS, turn; (turn = routes[index]) !== NO_TURN; index++) {
      nodes++;
      const from = turn & 15;
      const tile = cells[from];
      const nextSpare = spare - ((FROM_HOME[(tile << 4) | gap] - FROM_HOME[(tile << 4) | from] + 1) >> 1);

      const slot = SLOT[tile];
      const oldEntry = entries[slot];
      const oldDetours = detours[slot];
      const entry = oldEntry + ((gap - from) << SHIFT[tile]);
      const newDetours = nibbleAt(patterns, entry);
      const nextNeeded = needed - oldDetours + newDetours;
      if (nextNeeded > nextSpare) continue;

      const mirrorSlot = MIRROR_SLOT[tile];
      const oldMirrorEntry = entries[mirrorSlot];
      const oldMirrorDetours = detours[mirrorSlot];
      const mirrorEntry = oldMirrorEntry + ((MIRROR_CELL[gap] - MIRROR_CELL[from]) << MIRROR_SHIFT[tile]);
      const newMirrorDetours = nibbleAt(patterns, mirrorEntry);
      const nextMirrorNeeded = mirrorNeeded - oldMirrorDetours + newMirrorDetours;
      if (nextMirrorNeeded > nextSpare) continue;

      cells[gap] = tile;
      entries[slot] = entry;
      detours[slot] = newDetours;
      entries[mirrorSlot] = mirrorEntry;
      detours[mirrorSlot] = newMirrorDetours;
      if (descend(from, turn >> 4, left - 1, nextSpare, nextNeeded, nextMirrorNeeded)) {
        path[left - 1] = tile;
        return true;
      }
      cells[from] = tile;
      entries[slot] = oldEntry;
      detours[slot] = oldDetours;
      entries[mirrorSlot] = oldMirrorEntry;
      detours[mirrorSlot] = oldMirrorDetours;
    }
    return false;
  }

  load(board, patterns);
  const manhattan = board.reduce((sum, tile, cell) => sum + FROM_HOME[(tile << 4) | cell], 0);
  const needed = detours[0] + detours[1] + detours[2];
  const mirrorNeeded = detours[3] + detours[4] + detours[5];
  const gap = board.indexOf(GAP);
  path.fill(GAP);
  for (let spare = Math.max(needed, mirrorNeeded); manhattan + 2 * spare <= MOST_MOVES; spare++) {
    const length = manhattan + 2 * spare;
    if (length === known?.length) return { moves: known, nodes };
    if (!descend(gap, gap, length, spare, needed, mirrorNeeded)) continue;
    const moves = Array.from(path.subarray(0, length)).reverse();
    return { moves: moves.includes(GAP) ? undefined : moves, nodes };
  }
  throw new Error(`No solution of ${MOST_MOVES} moves or fewer: the fifteen puzzle's tables are damaged.`);
}
