// Where the learner is in the panel, as it is stored over a reload.
import * as v from 'valibot';
import * as vscode from 'vscode';
import { topicIdSchema, type TopicId } from '../../core/learn/course';
import { GAMES } from '../../core/learn/drill';
import { drillResultSchema, type DrillResult } from '../../core/learn/mastery';
import { answerSchema, type Round } from '../../core/learn/round';
import { natural } from '../../core/schemas';
import { Stored } from '../platform/storage';

export interface Review {
  readonly items: readonly { readonly topic: TopicId; readonly result?: DrillResult }[];
  /** It is past the last item when the review has ended. */
  readonly index: number;
}

interface Place {
  /** The lesson on show. The drill and the review wait behind it. */
  readonly lesson?: TopicId;
  /** It has no round while its position is looked for. */
  readonly drill?: { readonly topic: TopicId; readonly round?: Round; readonly ms: number };
  readonly review?: Review;
}

const frame = { text: v.string(), shapes: v.array(v.any()) };

/** A board and its shapes are their game's own, and are taken as they were written. */
const roundSchema = v.object({
  id: v.pipe(v.string(), v.uuid()),
  drill: v.looseObject({
    game: v.picklist(GAMES),
    technique: v.string(),
    board: v.looseObject({ width: natural, height: natural }),
    question: v.string(),
    shapes: frame.shapes,
    task: v.picklist(['place', 'eliminate', 'slide']),
    help: v.array(v.looseObject(frame)),
    answer: answerSchema,
  }),
  marks: answerSchema,
  past: v.array(answerSchema),
  future: v.array(answerSchema),
  isDone: v.boolean(),
  showing: v.optional(
    v.union([
      natural,
      v.looseObject({ ...frame, verdict: v.picklist(['right', 'partial', 'aside', 'wrong']), kept: answerSchema }),
    ]),
  ),
  turnedDown: v.optional(answerSchema),
  help: natural,
  restarts: natural,
  result: v.optional(drillResultSchema),
  isFirstAnswer: v.optional(v.boolean()),
});

const fileSchema = v.object({
  version: v.literal(1),
  lesson: v.optional(topicIdSchema),
  drill: v.optional(v.object({ topic: topicIdSchema, round: v.optional(roundSchema), ms: natural })),
  review: v.optional(
    v.object({
      items: v.array(v.object({ topic: topicIdSchema, result: v.optional(drillResultSchema) })),
      index: natural,
    }),
  ),
});

export type PlaceFile = Stored<Place & { version: 1 }>;

/** Each workspace has its own, so that two windows do not replace each other's. */
export const placeFile = (workspaceStorage: vscode.Uri): PlaceFile =>
  new Stored(vscode.Uri.joinPath(workspaceStorage, 'learn-panel.json'), fileSchema);
