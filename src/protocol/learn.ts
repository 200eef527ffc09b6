import * as v from 'valibot';
import { topicIdSchema, type TopicId } from '../core/learn/course';
import type { Example, Game } from '../core/learn/drill';
import type { LessonText } from '../core/learn/lesson';
import type { Grade, Progress } from '../core/learn/mastery';
import { answerSchema, type Round } from '../core/learn/round';
import type { Clock } from './page';

export interface TopicName {
  readonly id: TopicId;
  readonly name: string;
}

export interface TopicState extends TopicName {
  readonly game: Game;
  readonly progress: Progress;
  /** What the course has after it. */
  readonly next?: TopicName;
}

/** A drill of a review. It has no grade until it has a result, or if it was skipped. */
export interface ReviewItem extends TopicName {
  readonly grade?: Grade;
  readonly ms?: number;
}

export interface LessonScreen {
  readonly type: 'lesson';
  readonly topic: TopicState;
  readonly text: LessonText;
  /** Missing while it is worked out, or if that failed. */
  readonly example?: Example;
  /** The drill that Practise goes back to, if the lesson was opened from one. */
  readonly returnsTo?: 'drill' | 'review';
}

export interface DrillScreen {
  readonly type: 'drill';
  readonly topic: TopicState;
  /** Missing while a position is looked for, or if none was found. */
  readonly round?: Round;
  readonly clock: Clock;
  readonly review?: { readonly items: readonly ReviewItem[]; readonly index: number };
}

/** The end of a review. It has no items if nothing was due. */
export interface SummaryScreen {
  readonly type: 'summary';
  readonly items: readonly ReviewItem[];
  readonly next?: TopicName;
}

export interface LearnState {
  readonly screen: LessonScreen | DrillScreen | SummaryScreen;
  /** A worker is making the example or the position. */
  readonly busy: boolean;
  readonly showTimer: boolean;
  /** The serial number of the last marks from this page that the state takes into account. */
  readonly settled: number;
}

export interface ToLearn {
  readonly type: 'state';
  readonly state: LearnState;
}

/** What is done to a drill names its round, so that it cannot fall on the next one. */
const round = v.string();

export const fromLearnSchema = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'close', 'practise', 'retry']) }),
  v.object({ type: v.picklist(['lesson', 'drill']), topic: topicIdSchema }),
  v.object({ type: v.literal('give'), round, serial: v.number(), marks: answerSchema }),
  v.object({ type: v.literal('erase'), round, marks: answerSchema }),
  v.object({ type: v.picklist(['help', 'dismiss', 'undo', 'redo', 'restart', 'goOn', 'next']), round }),
]);
export type FromLearn = v.InferOutput<typeof fromLearnSchema>;
