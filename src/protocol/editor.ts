import * as v from 'valibot';
import type { Listing } from '../core/formats/listing';
import { topicIdSchema } from '../core/learn/course';
import { actionSchema } from '../core/puzzle/actions';
import { BOOKMARK_ACTIONS, type Attempt } from '../core/puzzle/attempt';
import type { Side } from '../core/puzzle/difference';
import type { Rating } from '../core/puzzle/generator';
import type { Grid } from '../core/puzzle/grid';
import type { Problem } from '../core/puzzle/problem';
import type { Needs } from '../core/puzzle/recap';
import type { Report } from '../core/puzzle/report';
import type { Ambiguity, TrueCandidates, Verdict } from '../core/puzzle/verdict';
import { natural } from '../core/schemas';
import type { WinNews } from '../core/today/wins';
import type { Clock, MasteredTopics } from './page';

/** A problem as the list beside the board shows it. `line` and `column` count from 1. */
export type BoardProblem = Omit<Problem, 'span' | 'related' | 'fix'> & {
  readonly line: number;
  readonly column: number;
};

export interface Answer {
  readonly report: Report;
  /** The tool that gave it, if one did. */
  readonly tool?: string;
  /** How far a hint has been told. */
  readonly stage: number;
  /** Tells one answer from the next. */
  readonly serial: number;
}

/** The setter's choices in edit mode. They stay with the file, and the kind's fixes get them among their options. */
export type EditOptions = Readonly<Record<string, string>>;

/** All that a board needs to draw itself. */
export interface EditorState {
  readonly kind: string;
  readonly fileName: string;
  /** Missing when the text is a collection, or does not parse; `problems` then says why. */
  readonly puzzle?: Grid;
  readonly listing?: Listing;
  /** There while the board is one side of a diff. */
  readonly otherSide?: Side;
  /** The name of a format that has to be converted before the first move. */
  readonly foreignFormat?: string;
  readonly problems: readonly BoardProblem[];
  /** Missing while the search is still running. */
  readonly verdict?: Verdict['status'];
  /** There with several solutions. */
  readonly ambiguity?: Ambiguity;
  /** There in edit mode, once they are known, if the edit option of this name is set. */
  readonly trueCandidates?: TrueCandidates;
  /** The verdict, or one of its details, is still being worked out. */
  readonly checking: boolean;
  readonly readOnly: boolean;
  readonly rating?: Rating;
  /** The answer to the player's last request, until the board changes. */
  readonly answer?: Answer;
  /** A request is taking long enough to be worth a Cancel button. */
  readonly busy: boolean;
  /** The givens or the picture are being edited, rather than played. */
  readonly editMode: boolean;
  readonly editOptions: EditOptions;
  readonly clock: Clock;
  readonly attempt: Attempt;
  /** There on a solved board, once they are known: what the history says of its win, and its techniques. */
  readonly news?: WinNews;
  readonly needs?: Needs;
  readonly showTimer: boolean;
  /** The settings under `gridwise.KIND`, as the user typed them. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** The serial number of the last move or change of mode from this webview that the state takes into account. */
  readonly settled: number;
}

export type ToEditor =
  | { readonly type: 'state'; readonly state: EditorState }
  /** One of the kind's `boardCommands`. */
  | { readonly type: 'command'; readonly id: string; readonly argument: unknown }
  /** Why the board's last message changed nothing. */
  | { readonly type: 'refusal'; readonly reason: string }
  | MasteredTopics;

export const fromEditorSchema = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  // They are one undo step. The kind of puzzle checks each move itself.
  v.object({ type: v.literal('moves'), serial: v.number(), moves: v.array(v.unknown()) }),
  v.object({ type: v.literal('bookmark'), action: v.picklist(BOOKMARK_ACTIONS) }),
  v.object({ type: v.literal('pause'), on: v.boolean() }),
  v.object({ type: v.literal('editMode'), serial: v.number(), on: v.boolean() }),
  v.object({ type: v.literal('editOptions'), serial: v.number(), options: v.record(v.string(), v.string()) }),
  v.object({ type: v.literal('action'), action: actionSchema }),
  v.object({ type: v.literal('applyOffer'), index: natural }),
  v.object({
    type: v.picklist(['dismiss', 'cancel', 'cancelCheck', 'checkAgain', 'undo', 'redo', 'close', 'playAnother']),
  }),
  // Nothing else tells which side of a diff is in use.
  v.object({ type: v.literal('focus') }),
  v.object({ type: v.literal('lesson'), topic: topicIdSchema }),
  v.object({ type: v.literal('paste'), text: v.string() }),
  v.object({ type: v.literal('search'), query: v.string() }),
  v.object({ type: v.literal('choose'), number: v.number() }),
  v.object({ type: v.literal('openAsText'), line: v.optional(v.number()), column: v.optional(v.number()) }),
]);
export type FromEditor = v.InferOutput<typeof fromEditorSchema>;
