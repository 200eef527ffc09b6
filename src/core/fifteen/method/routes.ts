// A route is the cells that the gap goes to, one for each move. Each is the first in reading order of the shortest
// routes. So what is left of a route after a move is the route from there, and the coach never changes its mind.
import { range } from '../../lists';
import { cellOf, GAP, neighboursOf, sameBoard, swapped, type Board } from '../board';
import type { Task } from './tasks';

/** The route that finishes a task. */
export function routeFor(board: Board, task: Task, solved: Board): number[] {
  if (task.kind === 'square') return roundTheSquare(board, task.locked, solved);
  if (task.kind === 'place') return bringing(board, task.tile, task.target, task.locked);

  const [inner] = task.line.cells.slice(-2);
  // The first tile comes to the corner from outside its line, since in its own place it could trap the second.
  if (task.kind !== 'turn') return bringing(board, task.tile, task.target, task.locked, inner);

  // One of the pair goes home while the other waits, and that one follows it.
  const leader = task.tile === task.second ? task.first : task.second;
  const waiting = cellOf(board, task.tile);
  return [...bringing(board, leader, cellOf(solved, leader), [...task.locked, waiting]), waiting];
}

/**
 * Breadth first over the cells of the tile and the gap, since no other tile matters. Neither enters a `locked` cell,
 * and the tile does not enter `avoided`.
 */
export function bringing(
  board: Board,
  tile: number,
  target: number,
  locked: readonly number[],
  avoided?: number,
): number[] {
  const count = board.tiles.length;
  const exits = range(count).map((cell) => neighboursOf(board, cell, locked));
  const start = cellOf(board, tile) * count + cellOf(board, GAP);
  const cameFrom = new Map([[start, start]]);
  for (const state of cameFrom.keys()) {
    const [cell, gap] = [Math.floor(state / count), state % count];
    if (cell === target) {
      const route: number[] = [];
      for (let passed = state; passed !== start; passed = cameFrom.get(passed) ?? start) route.unshift(passed % count);
      return route;
    }
    for (const exit of exits[gap]) {
      if (exit === cell && gap === avoided) continue;
      const next = (exit === cell ? gap : cell) * count + exit;
      if (!cameFrom.has(next)) cameFrom.set(next, state);
    }
  }
  throw new RangeError(`Tile ${tile} cannot be brought to its place.`);
}

/** A square has twelve positions in a ring, so one way round takes at most this many moves. */
const HALF_WAY_ROUND = 6;

function roundTheSquare(start: Board, locked: readonly number[], solved: Board): number[] {
  const exitsOf = (cell: number) => neighboursOf(start, cell, locked);
  const routes = exitsOf(cellOf(start, GAP)).map((firstExit) => {
    const route: number[] = [];
    for (let board = start, exit = firstExit; !sameBoard(board, solved) && route.length <= HALF_WAY_ROUND;) {
      const gap = cellOf(board, GAP);
      route.push(exit);
      board = swapped(board, GAP, board.tiles[exit]);
      [exit] = exitsOf(exit).filter((cell) => cell !== gap);
    }
    return route;
  });
  const route = routes.find(({ length }) => length <= HALF_WAY_ROUND);
  if (!route) throw new RangeError('The board is unsolvable.');
  return route;
}
