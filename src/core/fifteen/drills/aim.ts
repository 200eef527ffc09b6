// What a drill asks for, and how the method gets there from any board that the learner has made.
import type { Answer, Drill } from '../../learn/drill';
import { listed } from '../../text/wording';
import { afterMoves, cellOf, homeOf, tilesPushed, type Board } from '../board';
import type { Marks } from '../method/marks';
import { stageAt, stageBringing, type Stage } from '../method/method';

/** A board, and what is drawn on it. On a drill's own board, those marks are its aim. */
export interface MarkedBoard extends Board {
  readonly marks: Marks;
}

export type FifteenDrill = Drill<MarkedBoard>;

/**
 * The moves of an answer, up to the aim. A tile that cannot slide is passed over: its key may have been pressed while
 * an undo was on its way.
 */
export function movesIn(answer: Answer, start: MarkedBoard): number[] {
  const moves: number[] = [];
  let board: Board = start;
  for (const mark of answer) {
    if (isReached(board, start.marks)) break;
    if (mark.type !== 'slide' || tilesPushed(board, mark.tile, 'single').length === 0) continue;
    moves.push(mark.tile);
    board = afterMoves(board, [mark.tile]);
  }
  return moves;
}

export const answerOf = (tiles: readonly number[]): Answer => tiles.map((tile) => ({ type: 'slide', tile }));

/** The tile that belongs in a cell. */
export const tileFor = (cell: number): number => cell + 1;

/** The tiles that were to stay at home, and are not there. */
export const displaced = (board: Board, { locked }: Marks): number[] =>
  locked.map(tileFor).filter((tile) => board.tiles[homeOf(tile)] !== tile);

export const isReached = (board: Board, aim: Marks): boolean =>
  displaced(board, aim).length === 0 && aim.targets.every(({ tile, cell }) => cellOf(board, tile) === cell);

/** The aim as it is drawn on a board. A displaced tile is one more to bring, and in the end all that is home is locked. */
export function aimMarks(board: Board, aim: Marks): Marks {
  const isHome = (cell: number) => board.tiles[cell] === tileFor(cell);
  if (isReached(board, aim)) {
    return { targets: [], locked: [...aim.locked, ...aim.targets.map(({ cell }) => cell)].filter(isHome) };
  }
  const back = displaced(board, aim).map((tile) => ({ tile, cell: homeOf(tile) }));
  return { targets: [...aim.targets, ...back], locked: aim.locked.filter(isHome) };
}

/** The method's next stage towards the aim, unless that is reached. It first brings back what was displaced. */
export function stageTowards(board: Board, aim: Marks): Stage | undefined {
  if (isReached(board, aim)) return undefined;
  const [{ tile, cell }] = aim.targets;
  const isOnItsWay = cell !== homeOf(tile) && displaced(board, aim).length === 0;
  return isOnItsWay ? stageBringing(board, tile, cell, aim.locked) : stageAt(board);
}

/** The method's stages all the way to the aim. */
export function stagesTowards(start: Board, aim: Marks): Stage[] {
  const stages: Stage[] = [];
  for (let board = start, stage; (stage = stageTowards(board, aim)); board = afterMoves(board, stage.moves)) {
    stages.push(stage);
  }
  return stages;
}

/** "3", or "3 and 4". */
export const tilesText = (tiles: readonly number[]): string => listed(tiles.map(String));
