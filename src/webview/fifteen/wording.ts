import { cellOf, directionOf, GAP, placeOf, sameBoard, tilesPushed, type Board } from '../../core/fifteen/board';
import { showsFaces, type Game } from '../../core/fifteen/game';
import type { Marks } from '../../core/fifteen/method/marks';
import type { Stage } from '../../core/fifteen/method/method';
import type { Split } from '../../core/fifteen/replay';
import { singleTime, type Time } from '../../core/fifteen/standing';
import { clockTime, counted, numeral } from '../../core/text/wording';
import { dateText } from '../../core/today/days';
import type { FifteenState } from '../../protocol/fifteen';
import { cellLabel } from '../shared/cells';

/** A paused board hides even its gap. */
export type Face = 'up' | 'down' | 'hidden';

/** In hard mode the method coach turns up the tile that it speaks of. */
export function faceOf(game: Game, tile: number, stage?: Stage): Face {
  if (game.phase.state === 'paused') return 'hidden';
  return showsFaces(game) || tile === stage?.tile ? 'up' : 'down';
}

/** What the method's marks on a cell mean. */
export function marksText({ tiles }: Board, cell: number, { targets, locked, way = [] }: Marks): string | undefined {
  const marks = [
    targets.some(({ tile }) => tiles[cell] === tile) && `${targets.length === 1 ? 'the' : 'a'} tile to bring`,
    ...targets.map((target) => target.cell === cell && `target of ${target.tile}`),
    locked.includes(cell) && 'locked',
    way.indexOf(cell) > 0 && `step ${way.indexOf(cell)} of the gap's way`,
  ];
  return marks.filter(Boolean).join(', ') || undefined;
}

/** A label says no more than the screen shows. */
export function labelOf({ width, tiles }: Board, cell: number, face: Face): string {
  const tile = tiles[cell];
  const name = face === 'up' ? `tile ${tile}` : 'tile face down';
  return cellLabel(cell, width, face === 'hidden' ? 'hidden' : tile === GAP ? 'empty' : name);
}

/** "tile 7 left" or "3 tiles up", for pushing `tile` on `board`. */
export function pushOf(board: Board, tile: number, named: boolean): string {
  const { length } = tilesPushed(board, tile, 'run');
  const tiles = length > 1 ? `${length} tiles` : named ? `tile ${tile}` : 'a tile';
  return `${tiles} ${directionOf(board, tile)}`;
}

export const gapOf = (board: Board) => `Gap at ${placeOf(board, cellOf(board, GAP))}.`;

/** For a screen reader: the one move from `before` to `board`. */
export const slideBetween = (before: Board, board: Board, named: boolean): string =>
  `Slid ${pushOf(before, before.tiles[cellOf(board, GAP)], named)}. ${gapOf(board)}`;

/** For a screen reader: what has just happened, if the board or the state has changed. */
export function changeBetween(before: Game, game: Game): string | undefined {
  const { state } = game.phase;
  const where = gapOf(game.board);
  if (state === 'waiting') return sameBoard(before.board, game.board) ? undefined : `New board. ${where}`;
  if (state === 'over') return undefined;
  if (state === 'paused') {
    if (!sameBoard(before.start, game.start)) return 'The previous game is back, paused.';
    return before.phase.state === 'paused' ? undefined : 'Paused.';
  }
  if (game.moves === before.moves + 1) return slideBetween(before.board, game.board, showsFaces(game));
  return game.moves !== before.moves || before.phase.state === 'paused' ? where : undefined;
}

/** What is said under the board while the coach is silent. */
export function tipsFor({ game, hasPrevious, hasNewSettings, retried, day, settings }: FifteenState): string[] {
  const { state } = game.phase;
  const howToStart = game.rules.hardMode
    ? 'Memorise the tiles. Your first move hides them.'
    : settings.slideOnHover
      ? 'Point at a tile next to the gap, or use the arrow keys.'
      : 'Click a tile, or use the arrow keys.';
  const tips = [
    state === 'paused' && 'Paused',
    state === 'waiting' && day !== undefined && `The shuffle of ${dateText(day)}.`,
    state === 'waiting' && (retried ? 'The same board again. Its time stays out of your averages.' : howToStart),
    state === 'waiting' && hasPrevious && 'Undo brings back the previous game.',
    hasNewSettings && 'The next game will use your new settings.',
  ];
  return tips.filter((tip) => tip !== false);
}

export const isPerfect = ({ usedHint, tileMoves }: Game, shortest?: number): boolean =>
  !usedHint && tileMoves === shortest;

/** How a game was finished. */
export function headingOf(game: Game, shortest?: number, isNewBest = false): string {
  if (isNewBest) return 'New best time';
  if (game.lastMoveBySolve) return 'Finished by Solve';
  if (game.solveMoves > 0) return 'Solved with help';
  if (game.usedHint) return 'Solved with hints';
  return isPerfect(game, shortest) ? 'Solved perfectly' : 'Solved';
}

/** "You took 112 moves; 52 were enough." Runs are counted tile by tile, as solutions are. */
export function resultOf({ moves, tileMoves, solveMoves, lastMoveBySolve }: Game, shortest?: number): string {
  const inMoves = (count: number) => counted(count, moves === tileMoves ? 'move' : 'single-tile move');
  const result =
    solveMoves > 0 && solveMoves < tileMoves
      ? `You made ${inMoves(tileMoves - solveMoves)} and Solve made ${numeral(solveMoves)}.`
      : `${lastMoveBySolve ? 'It' : 'You'} took ${inMoves(tileMoves)}${comparison(tileMoves, shortest)}.`;
  return lastMoveBySolve ? `${result} There is no record.` : result;
}

function comparison(tileMoves: number, shortest?: number): string {
  if (shortest === undefined) return '';
  return shortest === tileMoves ? ', the fewest possible' : `; ${shortest} ${shortest === 1 ? 'was' : 'were'} enough`;
}

/** "9.87", "1:02.34" or "DNF", and a dash for none. */
export function raceTime(time: Time | undefined): string {
  if (typeof time !== 'number') return time ?? '–';
  const ms = singleTime(time);
  return `${clockTime(ms).replace(/^(00:)?0?/, '')}.${String((ms % 1000) / 10).padStart(2, '0')}`;
}

export const splitName = ({ rows }: Split): string =>
  `${rows.length > 1 ? 'Rows' : 'Row'} ${rows.map((row) => row + 1).join('–')}`;
