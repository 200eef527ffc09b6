import { directionOf, GAP, placeOf, sameBoard, sideOf, tilesPushed, type Board } from '../../core/fifteen/board';
import { showsFaces, type Game } from '../../core/fifteen/game';
import { counted } from '../../core/text/wording';
import { cellLabel } from '../shared/cells';

/** A label says no more than the screen shows. */
export function labelOf(game: Game, cell: number): string {
  const tile = game.board[cell];
  const face = showsFaces(game) ? `tile ${tile}` : 'tile face down';
  const content = game.phase.state === 'paused' ? 'hidden' : tile === GAP ? 'empty' : face;
  return cellLabel(cell, sideOf(game.board), content);
}

/** "tile 7 left" or "3 tiles up", for pushing `tile` on `board`. */
export function pushOf(board: Board, tile: number, named: boolean): string {
  const { length } = tilesPushed(board, tile, 'run');
  const tiles = length > 1 ? `${length} tiles` : named ? `tile ${tile}` : 'a tile';
  return `${tiles} ${directionOf(board, tile)}`;
}

/** For a screen reader: what has just happened, if the board or the state has changed. */
export function changeBetween(before: Game, game: Game): string | undefined {
  const { state } = game.phase;
  const gap = game.board.indexOf(GAP);
  const where = `Gap at ${placeOf(game.board, gap)}.`;
  if (state === 'waiting') return sameBoard(before.board, game.board) ? undefined : `New board. ${where}`;
  if (state === 'over') return undefined;
  if (state === 'paused') return 'Paused.';
  if (game.moves === before.moves + 1) {
    return `Slid ${pushOf(before.board, before.board[gap], showsFaces(game))}. ${where}`;
  }
  return game.moves !== before.moves || before.phase.state === 'paused' ? where : undefined;
}

/** "You took 112 moves; 52 were enough." Runs are counted tile by tile, as solutions are. */
export function resultOf({ moves, tileMoves, lastMoveBySolve }: Game, shortest?: number): string {
  const count = counted(tileMoves, moves === tileMoves ? 'move' : 'single-tile move');
  const took = `${lastMoveBySolve ? 'It' : 'You'} took ${count}`;
  if (shortest === undefined) return `${took}.`;
  if (shortest === tileMoves) return `${took}, the fewest possible.`;
  return `${took}; ${shortest} ${shortest === 1 ? 'was' : 'were'} enough.`;
}
