import { capitalised, listed } from '../../text/wording';
import { cellOf, columnOf, GAP, rowOf, type Board, type Direction } from '../board';
import type { Line, Task } from './tasks';

/** Both stay the same for as long as the task lasts. */
export interface Explanation {
  /** "Put 3 in the corner, where 4 belongs." */
  readonly goal: string;
  readonly reason: string;
}

export const SIDES: Record<Direction, string> = {
  up: 'above',
  down: 'below',
  left: 'to the left of',
  right: 'to the right of',
};

/** The direction of a step that adds this much to a cell. */
export function directionOfStep(step: number): Direction {
  if (Math.abs(step) === 1) return step < 0 ? 'left' : 'right';
  return step < 0 ? 'up' : 'down';
}

/** "row 2": the line through this cell that runs as `line` does. */
const lineName = (board: Board, { kind }: Line, cell: number): string =>
  `${kind} ${(kind === 'row' ? rowOf(board, cell) : columnOf(board, cell)) + 1}`;

export function explanationOf(board: Board, task: Task, route: readonly number[]): Explanation {
  if (task.kind === 'square') {
    const tiles = listed(task.tiles.map(String));
    return {
      goal: `Turn ${tiles} home.`,
      reason: `Only a 2×2 square is left. Lead the gap round it ${senseOf(board, task.locked, route[0])} until all three are in place.`,
    };
  }
  return task.kind === 'place' ? placing(board, task) : pairing(board, task);
}

function placing(board: Board, { line, tile, target }: Extract<Task, { kind: 'place' }>): Explanation {
  const row = lineName(board, line, target);
  const before = line.cells[line.cells.indexOf(target) - 1] as number | undefined;
  if (before !== undefined) {
    return {
      goal: `Bring ${tile} home, next to ${board.tiles[before]}.`,
      reason: 'All but the last two tiles of a row go in one by one. Keep the gap away from those that are home.',
    };
  }
  const finished = capitalised(lineName(board, line, target - line.outwards));
  return {
    goal: `Bring ${tile} home, to start ${row}.`,
    reason: line.isFirst
      ? 'Solve one row at a time. To move a tile, lead the gap round in front of it, slide it, and repeat.'
      : `${finished} is finished and never moves again. The next row is solved in the same way.`,
  };
}

function pairing(board: Board, task: Exclude<Task, { kind: 'place' | 'square' }>): Explanation {
  const { line, first, second, tile, target } = task;
  const outwards = directionOfStep(line.outwards);
  const beside = SIDES[outwards];
  switch (task.kind) {
    case 'corner': {
      const why = line.kind === 'row' ? "A row's last two tiles go in together" : 'The last two rows go by columns';
      return {
        goal: `Put ${first} in the corner, where ${second} belongs.`,
        reason: `${why}: with ${first} in the corner and ${second} ${beside} it, one turn brings both home.`,
      };
    }
    case 'follow':
      return {
        goal: `Put ${second} just ${beside} ${first}.`,
        reason: `Keep ${first} in the corner meanwhile. One turn then brings both home.`,
      };
    case 'turn': {
      const turn =
        tile === second
          ? `Tile ${first} slides into its own place, and ${second} follows it into the corner`
          : `Tile ${second} slides into the corner, and ${first} follows it`;
      return {
        goal: `Turn ${first} and ${second} home.`,
        reason: `${turn}. That finishes ${lineName(board, line, target)}.`,
      };
    }
    case 'clear':
      return {
        goal: `Move ${second} out of the way, ${outwards} to ${lineName(board, line, target)}.`,
        reason: `Here ${first} and ${second} block each other. With ${second} two ${line.kind}s away, ${first} can go in the corner and ${second} ${beside} it.`,
      };
  }
}

/** The way round the last square in which the gap sets off to `exit`. */
function senseOf(board: Board, locked: readonly number[], exit: number): string {
  const topLeft = board.tiles.findIndex((_, cell) => !locked.includes(cell));
  const clockwise = [topLeft, topLeft + 1, topLeft + board.width + 1, topLeft + board.width];
  return clockwise.at(clockwise.indexOf(exit) - 1) === cellOf(board, GAP) ? 'clockwise' : 'anticlockwise';
}

/** What to do right now. `way` starts at the gap, and ends at the cell of the tile that is being brought. */
export function instructionFor(board: Board, way: readonly number[]): string {
  const [ahead, cell] = way.slice(-2);
  const tile = board.tiles[cell];
  const direction = directionOfStep(ahead - cell);
  if (way.length === 2) return `Slide ${tile} ${direction}.`;
  return `Get the gap just ${SIDES[direction]} ${tile}, then slide ${tile} ${direction}.`;
}
