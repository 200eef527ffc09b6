import * as v from 'valibot';
import { FILLED, MAX_SIDE } from '../core/nonogram/clue';
import { gameSchema, type Game, type Level } from '../core/nonogram/game';
import { actionSchema } from '../core/puzzle/actions';
import type { Outcome } from '../core/puzzle/report';
import type { Verdict } from '../core/puzzle/verdict';

/** The folders of media/levels. */
export const PACKS = ['easy', 'medium', 'hard'] as const;
export type Pack = (typeof PACKS)[number];

export interface Progress {
  readonly solved: boolean;
  /** The game in progress, and when it was last played. */
  readonly game?: Game;
  readonly playedAt?: number;
}

export interface LevelEntry {
  /** "easy-crown": it stays the same when levels are added or reordered. */
  readonly id: string;
  readonly pack: Pack;
  readonly level: Level;
}

export type ToNonogramGame =
  | { readonly type: 'levels'; readonly levels: readonly LevelEntry[]; readonly progress: Record<string, Progress> }
  | { readonly type: 'rules'; readonly hearts: boolean }
  /** The answers carry the serial number of their question. One without a result was cancelled or failed. */
  | { readonly type: 'outcome'; readonly serial: number; readonly outcome?: Outcome }
  | { readonly type: 'verdict'; readonly serial: number; readonly verdict?: Verdict };

const block = v.object({
  length: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIDE)),
  colour: v.pipe(v.number(), v.value<number, number>(FILLED)),
});
const lines = v.pipe(v.array(v.array(block)), v.minLength(1), v.maxLength(MAX_SIDE));
const clues = { rows: lines, columns: lines };

export const fromNonogramGameSchema = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'close', 'cancel']) }),
  v.object({ type: v.literal('played'), id: v.string(), game: gameSchema }),
  v.object({ type: v.literal('ask'), serial: v.number(), id: v.string(), game: gameSchema, action: actionSchema }),
  v.object({ type: v.literal('solve'), serial: v.number(), ...clues }),
  v.object({ type: v.literal('openAsFile'), ...clues }),
]);
export type FromNonogramGame = v.InferOutput<typeof fromNonogramGameSchema>;
