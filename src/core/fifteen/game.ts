import * as v from 'valibot';
import { natural } from '../schemas';
import {
  afterMoves,
  cellOf,
  GAP,
  isSide,
  isSolvable,
  isSolved,
  MOVE_MODES,
  sameBoard,
  square,
  tileMoving,
  tilesPushed,
  type Board,
  type Direction,
} from './board';

const isPlayable = (board: Board): boolean =>
  isSide(board.width) &&
  isSide(board.height) &&
  board.tiles.length === board.width * board.height &&
  board.tiles.every((_, tile) => board.tiles.includes(tile)) &&
  isSolvable(board);

/** Version 1 had only squares, and stored their tiles alone. */
export const boardSchema = v.pipe(
  v.union([v.array(natural), v.object({ width: natural, height: natural, tiles: v.array(natural) })]),
  v.transform((read): Board => (Array.isArray(read) ? { ...square(Math.sqrt(read.length)), tiles: read } : read)),
  v.check(isPlayable, 'The tiles do not make a solvable board.'),
);

/** Each move: the tile that was pushed, and the time played by then, in whole milliseconds. */
export const logSchema = v.array(v.tuple([natural, natural]));

const fieldsSchema = v.object({
  phase: v.variant('state', [
    v.object({ state: v.picklist(['waiting', 'paused', 'over']) }),
    v.object({ state: v.literal('playing'), since: v.number() }),
  ]),
  /** `hardMode` hides the tiles' faces after the first move. */
  rules: v.object({ moveMode: v.picklist(MOVE_MODES), hardMode: v.boolean() }),
  start: boardSchema,
  board: boardSchema,
  /** Pushing the tile in the last of these cells takes back the last move, or the last undo. */
  undoCells: v.array(natural),
  redoCells: v.array(natural),
  /** Undos and redos are in it too. A game that began in version 1 lacks its first moves. */
  log: v.optional(logSchema, []),
  /** A run is one move, and so is an undo or a redo. */
  moves: natural,
  /** The same in single-tile moves, which is how solutions are measured. */
  tileMoves: natural,
  /** Those of `tileMoves` that Solve made. */
  solveMoves: v.optional(natural, 0),
  /** Solve counts as a hint too. */
  usedHint: v.boolean(),
  lastMoveBySolve: v.boolean(),
  /** The time played, up to `since` while playing. `timePlayed` adds the rest. */
  elapsedMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
});

/** Plain JSON data. Times are in milliseconds, by whichever clock the caller keeps to. */
export type Game = Readonly<v.InferOutput<typeof fieldsSchema>>;

export type Action =
  | { readonly type: 'slide'; readonly tile: number }
  | { readonly type: 'arrow'; readonly direction: Direction }
  /** A slide that Solve makes for the player. */
  | { readonly type: 'solve'; readonly tile: number }
  | { readonly type: 'undo' | 'redo' | 'pause' | 'resume' | 'hint' };

/** `board` is solvable and not yet solved. */
export function newGame(board: Board, rules: Game['rules']): Game {
  return {
    phase: { state: 'waiting' },
    rules,
    start: board,
    board,
    undoCells: [],
    redoCells: [],
    log: [],
    moves: 0,
    tileMoves: 0,
    solveMoves: 0,
    usedHint: false,
    lastMoveBySolve: false,
    elapsedMs: 0,
  };
}

/** A clock that is set back takes no time off. */
export const timePlayed = ({ phase, elapsedMs }: Game, now: number): number =>
  elapsedMs + (phase.state === 'playing' ? Math.max(0, now - phase.since) : 0);

/** The same game by another clock, on which its last move or its resumption was at `since`. */
export const withSince = (game: Game, since: number): Game =>
  game.phase.state === 'playing' ? { ...game, phase: { state: 'playing', since } } : game;

export const showsFaces = ({ phase, rules }: Game): boolean =>
  phase.state === 'playing' ? !rules.hardMode : phase.state !== 'paused';

export const takesMoves = ({ phase }: Game): boolean => phase.state === 'waiting' || phase.state === 'playing';

export const earnsRecord = (game: Game): boolean => game.phase.state === 'over' && !game.lastMoveBySolve;

/** The game after an action, or the very same object when the action is refused. */
export function act(game: Game, action: Action, now: number): Game {
  const { state } = game.phase;
  if (state === 'over') return game;
  if (state === 'paused') return action.type === 'resume' ? { ...game, phase: { state: 'playing', since: now } } : game;

  switch (action.type) {
    case 'slide':
      return slide(game, action.tile, now);
    case 'arrow':
      return slide(game, tileMoving(game.board, action.direction), now);
    case 'solve':
      return slide(game, action.tile, now, { usedHint: true, lastMoveBySolve: true });
    case 'undo':
      return retrace(game, 'undoCells', 'redoCells', now);
    case 'redo':
      return retrace(game, 'redoCells', 'undoCells', now);
    case 'hint':
      return { ...game, usedHint: true };
    case 'pause':
      return state === 'playing' ? { ...game, phase: { state: 'paused' }, elapsedMs: timePlayed(game, now) } : game;
    case 'resume':
      return game;
  }
}

function slide(game: Game, tile: number | undefined, now: number, marks: Partial<Game> = {}): Game {
  return push(game, tile, now, { ...marks, undoCells: [...game.undoCells, cellOf(game.board, GAP)], redoCells: [] });
}

type History = 'undoCells' | 'redoCells';

function retrace(game: Game, from: History, to: History, now: number): Game {
  const cell = game[from].at(-1);
  if (cell === undefined) return game;
  return push(game, game.board.tiles[cell], now, {
    [from]: game[from].slice(0, -1),
    [to]: [...game[to], cellOf(game.board, GAP)],
  });
}

/** Makes and counts a move. `changes` come with it, unless it is refused. */
function push(game: Game, tile: number | undefined, now: number, changes: Partial<Game>): Game {
  const tiles = tile === undefined ? [] : tilesPushed(game.board, tile, game.rules.moveMode);
  if (tile === undefined || tiles.length === 0) return game;
  const board = afterMoves(game.board, tiles);
  const elapsedMs = timePlayed(game, now);
  return {
    ...game,
    lastMoveBySolve: false,
    ...changes,
    phase: isSolved(board) ? { state: 'over' } : { state: 'playing', since: now },
    board,
    log: [...game.log, [tile, Math.round(elapsedMs)]],
    moves: game.moves + 1,
    tileMoves: game.tileMoves + tiles.length,
    solveMoves: game.solveMoves + (changes.lastMoveBySolve ? tiles.length : 0),
    elapsedMs,
  };
}

/** The board after pushing the tiles in these cells, last first, unless one of them cannot move. */
function retraced(game: Game, cells: readonly number[]): Board | undefined {
  let { board } = game;
  for (const cell of cells.toReversed()) {
    const tiles = tilesPushed(board, board.tiles[cell], game.rules.moveMode);
    if (tiles.length === 0) return undefined;
    board = afterMoves(board, tiles);
  }
  return board;
}

function historyFits(game: Game): boolean {
  const origin = retraced(game, game.undoCells);
  return origin !== undefined && sameBoard(origin, game.start) && retraced(game, game.redoCells) !== undefined;
}

function countsFit({ moves, tileMoves, solveMoves, undoCells, redoCells }: Game): boolean {
  return undoCells.length + redoCells.length <= moves && moves <= tileMoves && solveMoves <= tileMoves;
}

function phaseFits({ phase, board, tileMoves, elapsedMs }: Game): boolean {
  if (phase.state === 'waiting') return tileMoves === 0 && elapsedMs === 0;
  return tileMoves > 0 && isSolved(board) === (phase.state === 'over');
}

/**
 * Accepts only a game that can be played on. One that was stored while playing comes back paused at its last move, so
 * the time for which the window was closed does not count.
 */
export const storedGameSchema = v.config(
  v.pipe(
    fieldsSchema,
    v.check(historyFits, 'The moves do not lead from the start to the board.'),
    v.check(countsFit, 'The move counts do not fit the moves.'),
    v.check(phaseFits, 'The state does not fit the board.'),
    v.transform((game): Game => (game.phase.state === 'playing' ? { ...game, phase: { state: 'paused' } } : game)),
  ),
  // The checks across fields take each field to be sound.
  { abortPipeEarly: true },
);
