import * as v from 'valibot';
import { topicIdSchema } from '../core/learn/course';
import { side } from '../core/nonogram/board';
import { BACKGROUND, FILLED, MAX_SIDE } from '../core/nonogram/clue';
import { gameSchema, type GameLevel } from '../core/nonogram/game';
import type { Progress } from '../core/nonogram/progress';
import { actionSchema } from '../core/puzzle/actions';
import type { Needs } from '../core/puzzle/recap';
import type { Outcome } from '../core/puzzle/report';
import type { Verdict } from '../core/puzzle/verdict';
import { natural } from '../core/schemas';
import { callSchema, type HostFunctions, type Reply } from './page';

/** The folders of media/levels. */
export const PACKS = ['easy', 'medium', 'hard', 'expert', 'colour'] as const;
export type Pack = (typeof PACKS)[number];

export interface LevelEntry {
  /** "easy-crown": it stays the same when levels are added or reordered. */
  readonly id: string;
  readonly pack: Pack;
  readonly level: GameLevel;
  /** The sentence that the level teaches. */
  readonly lesson?: string;
}

const texts = v.pipe(v.array(v.string()), v.maxLength(MAX_SIDE), v.readonly());
const sheet = v.object({ width: side, height: side, custom: v.boolean(), rows: texts, columns: texts });

/** What is typed into the Solver. Texts beyond the size are kept, so that a slip in the size loses none. */
export type ClueSheet = Readonly<v.InferOutput<typeof sheet>>;

const solution = v.array(v.picklist([BACKGROUND, FILLED]));
const result = v.variant('status', [
  v.object({ status: v.literal('searching') }),
  v.object({ status: v.literal('unique'), solution }),
  v.object({ status: v.literal('multiple'), solution, other: solution }),
  v.object({ status: v.literal('none'), cause: v.optional(v.string()) }),
  v.object({ status: v.literal('unknown'), solution: v.optional(solution) }),
]);

/** The Solver's clues, and the answer to just these. */
export interface SolverState {
  readonly sheet: ClueSheet;
  readonly result?: Verdict | { readonly status: 'searching'; readonly solution?: undefined };
}

export const solverStateSchema: v.GenericSchema<unknown, SolverState> = v.pipe(
  v.object({ sheet, result: v.optional(result) }),
  v.check(
    (state) =>
      Object.values(state.result ?? {}).every(
        (part) => !Array.isArray(part) || part.length === state.sheet.width * state.sheet.height,
      ),
    'The solution does not fit the size.',
  ),
);

/** What the user has chosen for the levels. */
export interface GameSettings {
  readonly hearts: boolean;
  readonly autoCross: boolean;
  readonly showProgress: boolean;
  readonly hintsInStages: boolean;
  readonly showTimer: boolean;
}

export type ToNonogramGame =
  /** It comes once, before the levels. */
  | { readonly type: 'solver'; readonly state?: SolverState }
  | { readonly type: 'levels'; readonly levels: readonly LevelEntry[]; readonly progress: Record<string, Progress> }
  | { readonly type: 'progress'; readonly progress: Record<string, Progress> }
  /** The win of this level was the fastest of its size in its pack. `beaten` is the time that was. */
  | { readonly type: 'best'; readonly id: string; readonly beaten?: number }
  | { readonly type: 'settings'; readonly settings: GameSettings }
  | Reply;

const block = v.object({ length: side, colour: v.pipe(v.number(), v.value<number, number>(FILLED)) });
const lines = v.pipe(v.array(v.array(block)), v.minLength(1), v.maxLength(MAX_SIDE));
const clues = v.object({ rows: lines, columns: lines });

export const nonogramGameCalls = {
  ask: v.object({ id: v.string(), game: gameSchema, action: actionSchema }),
  solve: clues,
  needs: v.string(),
  cancel: v.void(),
};

/** A search that was cancelled has no result. */
export type NonogramGameHost = HostFunctions<
  typeof nonogramGameCalls,
  { ask: Outcome | undefined; solve: Verdict | undefined; needs: Needs | undefined; cancel: unknown }
>;

export const fromNonogramGameSchema = v.variant('type', [
  callSchema,
  v.object({ type: v.picklist(['ready', 'close', 'openSettings']) }),
  v.object({ type: v.literal('time'), id: v.string(), elapsed: natural }),
  v.object({ type: v.literal('lesson'), topic: topicIdSchema }),
  v.object({ type: v.literal('played'), id: v.string(), game: gameSchema }),
  v.object({ type: v.literal('solver'), state: solverStateSchema }),
  v.object({ type: v.literal('openAsFile'), ...clues.entries }),
]);
export type FromNonogramGame = v.InferOutput<typeof fromNonogramGameSchema>;
