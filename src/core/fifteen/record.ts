import * as v from 'valibot';
import { natural } from '../schemas';
import { isSide, MOVE_MODES, square } from './board';
import type { Game } from './game';

export const BOARD_TYPES = ['numbers', 'picture'] as const;
export type BoardType = (typeof BOARD_TYPES)[number];

export const sideSchema = v.pipe(v.number(), v.check(isSide));

/** A size and a mode. Only times in the same category are compared. */
export const categorySchema = v.object({
  width: sideSchema,
  height: sideSchema,
  boardType: v.picklist(BOARD_TYPES),
  moveMode: v.picklist(MOVE_MODES),
  hardMode: v.boolean(),
});
export type Category = v.InferOutput<typeof categorySchema>;

/** What sets a mode apart from the usual one. */
export const modeTags = ({ boardType, moveMode, hardMode }: Category): string[] =>
  [boardType === 'picture' && 'picture', moveMode === 'run' && 'runs', hardMode && 'hard'].filter(
    (tag) => tag !== false,
  );

export const dateSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((date) => !Number.isNaN(Date.parse(date))),
);

const currentSchema = v.object({
  version: v.literal(2),
  name: v.string(),
  ...categorySchema.entries,
  moves: v.pipe(natural, v.minValue(1)),
  elapsedMs: natural,
  date: dateSchema,
  usedHint: v.boolean(),
  /** The single-tile moves that Solve made, if it made any. */
  solveMoves: v.optional(v.pipe(natural, v.minValue(1))),
  /** The board was typed in rather than shuffled, so it may have been an easy one. */
  entered: v.boolean(),
  /** The player had played this board before. */
  retried: v.boolean(),
});
export type GameRecord = v.InferOutput<typeof currentSchema>;

/** Version 1 had only squares, and no retries. */
const firstSchema = v.pipe(
  v.object({
    ...v.omit(currentSchema, ['width', 'height', 'retried']).entries,
    version: v.literal(1),
    size: sideSchema,
  }),
  v.transform(({ size, ...rest }): GameRecord => ({ ...rest, version: 2, ...square(size), retried: false })),
);

export const recordSchema = v.union([currentSchema, firstSchema]);

export function categoryOf({ board: { width, height }, rules }: Game, boardType: BoardType): Category {
  return { width, height, boardType, ...rules };
}

type Facts = Pick<GameRecord, 'name' | 'boardType' | 'date' | 'entered' | 'retried'>;

export function recordOf(game: Game, facts: Facts): GameRecord {
  const { moves, elapsedMs, usedHint, solveMoves } = game;
  const played = { ...categoryOf(game, facts.boardType), moves, elapsedMs: Math.round(elapsedMs), usedHint };
  return v.parse(currentSchema, { version: 2, ...facts, ...played, ...(solveMoves > 0 && { solveMoves }) });
}

/** Moves a second. A game of one move takes no time, and has no speed. */
export const speedOf = ({ moves, elapsedMs }: Pick<Game, 'moves' | 'elapsedMs'>): number | undefined =>
  elapsedMs >= 1 ? (1000 * moves) / Math.round(elapsedMs) : undefined;

export const COLUMNS = ['name', 'board', 'moves', 'time', 'speed', 'date'] as const;
export type Column = (typeof COLUMNS)[number];

export interface Order {
  readonly column: Column;
  readonly descending: boolean;
}

export const NEWEST_FIRST: Order = { column: 'date', descending: true };

const COMPARISONS: Record<Column, (a: GameRecord, b: GameRecord) => number> = {
  name: (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }),
  board: (a, b) =>
    a.width * a.height - b.width * b.height || a.width - b.width || a.boardType.localeCompare(b.boardType),
  moves: (a, b) => a.moves - b.moves,
  time: (a, b) => a.elapsedMs - b.elapsedMs,
  speed: (a, b) => (speedOf(a) ?? 0) - (speedOf(b) ?? 0),
  date: (a, b) => Date.parse(a.date) - Date.parse(b.date),
};

/** Among equals the better game comes first, whichever way the column runs. */
export function sortedRecords<T extends GameRecord>(records: readonly T[], { column, descending }: Order): T[] {
  const { moves, time } = COMPARISONS;
  return records.toSorted((a, b) => (descending ? -1 : 1) * COMPARISONS[column](a, b) || moves(a, b) || time(a, b));
}
