import * as v from 'valibot';
import { DIRECTIONS, MOVE_MODES } from '../core/fifteen/board';
import type { Game } from '../core/fifteen/game';
import { METHOD_TOPICS } from '../core/fifteen/method/topics';
import type { Plan } from '../core/fifteen/plan';
import { BOARD_TYPES, sideSchema, type BoardType, type GameRecord } from '../core/fifteen/record';
import type { Replay } from '../core/fifteen/replay';
import type { Standing } from '../core/fifteen/standing';
import type { Day } from '../core/today/days';
import type { Clock, ImageFile, MasteredTopics } from './page';

/** `method` solves as people do, and `shortest` in the fewest moves. */
export const COACHES = ['method', 'shortest'] as const;
export type CoachName = (typeof COACHES)[number];

/** The settings under `gridwise.fifteen`. A value that does not fit gives the default. */
export const settingsSchema = v.object({
  boardType: v.fallback(v.picklist(BOARD_TYPES), 'numbers'),
  size: v.fallback(sideSchema, 4),
  /** 0 makes the board square. */
  rows: v.fallback(sideSchema, 0),
  moveMode: v.fallback(v.picklist(MOVE_MODES), 'single'),
  hardMode: v.fallback(v.boolean(), false),
  coach: v.fallback(v.picklist(COACHES), 'method'),
  slideOnHover: v.fallback(v.boolean(), false),
  colourByRow: v.fallback(v.boolean(), false),
  highlightInPlace: v.fallback(v.boolean(), true),
  numbersOnPictures: v.fallback(v.boolean(), true),
  showTimer: v.fallback(v.boolean(), true),
  soundEffects: v.fallback(v.boolean(), true),
});
export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;

/** What the shortest coach is doing for the player. */
export interface Advice {
  readonly task: 'hint' | 'solve';
  /** Missing until the first answer. */
  readonly plan?: Plan;
  /** A shorter plan, or the proof, may still come. */
  readonly searching: boolean;
}

export interface ListedRecord extends GameRecord {
  readonly id: string;
  readonly hasReplay: boolean;
}

export interface RecordBook {
  /** The name that new records get. */
  readonly name?: string;
  readonly records: readonly ListedRecord[];
  readonly standings: readonly Standing[];
}

/** All that a page needs to draw itself, except for the picture, which is too large to send with every move. */
export interface FifteenState {
  readonly game: Game;
  /** What this game's tiles show. The setting may have changed since it began. */
  readonly boardType: BoardType;
  /** The board was typed in, or is being retried. */
  readonly entered: boolean;
  readonly retried: boolean;
  /** It is the shuffle of this day. */
  readonly day?: Day;
  readonly clock: Clock;
  readonly settings: Settings;
  /** The settings ask for another board or other rules, which the next game will have. */
  readonly hasNewSettings: boolean;
  /** Before the first move, Undo brings back the game that this one replaced. */
  readonly hasPrevious: boolean;
  /** The method coach is on. It needs no search, so the page works out its steps. */
  readonly showsMethod: boolean;
  readonly advice?: Advice;
  /** After a win: the length of a shortest solution from the start, where that is proved. */
  readonly shortest?: number;
  /** After a win: how far its record is. `unsaved` means that saving failed, or never began. */
  readonly record?: 'saving' | 'saved' | 'unsaved';
  /** In this game's size and mode. */
  readonly standing?: Standing;
  /** There while the records are shown in place of the board. */
  readonly book?: RecordBook;
  /** There while it is shown in place of the board or the records. */
  readonly replay?: Replay;
}

/** What differs between the side bar's page and the editor tab's. */
export interface PageState {
  readonly isInTab: boolean;
  /** Of two pages, the one that was used last plays the sounds and speaks. */
  readonly isInUse: boolean;
  /** The serial number of the last action from this page that `game` takes into account. */
  readonly settled: number;
  /** When `game.elapsedMs` was true, by this page's clock, if an action from this page set it. */
  readonly since?: number;
}

export type ToFifteen =
  | { readonly type: 'state'; readonly state: FifteenState & PageState }
  | { readonly type: 'picture'; readonly url: string }
  /** The page answers with `cropped`. */
  | { readonly type: 'crop'; readonly image: ImageFile }
  | MasteredTopics;

export const croppedUrlSchema = v.pipe(v.string(), v.regex(/^data:image\/(webp|png);base64,[\w+/=]+$/));

const playerActionSchema = v.variant('type', [
  v.object({ type: v.literal('slide'), tile: v.number() }),
  v.object({ type: v.literal('arrow'), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.picklist(['undo', 'redo', 'pause', 'resume']) }),
]);
export type PlayerAction = v.InferOutput<typeof playerActionSchema>;

export const fromFifteenSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({
    type: v.literal('action'),
    serial: v.number(),
    action: playerActionSchema,
    // When the key or the pointer moved, by the page's clock. Without it, the action is timed as it arrives.
    at: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e13))),
  }),
  // Without a coach, the hint comes from the one that this game last had.
  v.object({ type: v.literal('hint'), coach: v.optional(v.picklist(COACHES)) }),
  v.object({ type: v.picklist(['shuffle', 'retry', 'chooseBoard', 'solve', 'dismiss', 'close', 'openSettings']) }),
  v.object({ type: v.picklist(['saveRecord', 'showRecords', 'hideRecords', 'resetRecords', 'changeName']) }),
  // Without a record's id, the replay is of the last game.
  v.object({ type: v.literal('showReplay'), id: v.optional(v.pipe(v.string(), v.regex(/^[\w-]+$/))) }),
  v.object({ type: v.picklist(['hideReplay', 'showDay']) }),
  v.object({ type: v.literal('lesson'), topic: v.picklist(METHOD_TOPICS.map(({ id }) => id)) }),
  // Without a URL, the image could not be read.
  v.object({ type: v.literal('cropped'), url: v.optional(croppedUrlSchema) }),
]);
export type FromFifteen = v.InferOutput<typeof fromFifteenSchema>;
