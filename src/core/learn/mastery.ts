// How well a technique is known, judged by its last drills.
import * as v from 'valibot';
import { natural } from '../schemas';
import type { CourseTopic } from './course';

export const drillResultSchema = v.object({
  /** The first answer was right. */
  isRight: v.boolean(),
  /** How many stages of help were shown. */
  help: natural,
  /** How long the drill was in view before its answer. */
  ms: natural,
});

export type DrillResult = v.InferOutput<typeof drillResultSchema>;

/** `at` is when the drill ended, in milliseconds since 1970. */
export type DatedResult = DrillResult & { readonly at: number };

export type Mastery = 'new' | 'practised' | 'mastered';

/** The codicons that the side bar and the page both show: an empty circle, a half and a tick. */
export const MASTERY_ICONS: Readonly<Record<Mastery, string>> = {
  new: 'circle-large-outline',
  practised: 'color-mode',
  mastered: 'pass-filled',
};

/** `good` is right the first time, without help, and within the topic's target time. */
export type Grade = 'good' | 'slow' | 'helped' | 'wrong';

/** A technique is mastered while this many of its last drills are good. One mistake does not undo that, but two do. */
export const MASTERY = { good: 3, outOf: 4 } as const;

export interface Progress {
  readonly mastery: Mastery;
  /** How many of the drills that decide mastery were good, up to `MASTERY.good`. */
  readonly good: number;
  /** It is mastered, or would be but for the times. The course moves on from here, so that no one is held back by speed. */
  readonly isUnderstood: boolean;
  readonly targetMs: number;
  /** The oldest first. */
  readonly results: readonly (DatedResult & { readonly grade: Grade })[];
  /** The middle time of the first right answers without help, and of the latest. There is none until there are enough. */
  readonly trend?: { readonly firstMs: number; readonly latestMs: number };
}

export function gradeOf({ isRight, help, ms }: DrillResult, { targetMs }: CourseTopic): Grade {
  if (!isRight) return 'wrong';
  if (help > 0) return 'helped';
  return ms > targetMs ? 'slow' : 'good';
}

export const isUnaided = ({ isRight, help }: DrillResult): boolean => isRight && help === 0;

/** `results` are those of this topic, the oldest first. */
export function progressOf(topic: CourseTopic, results: readonly DatedResult[]): Progress {
  const graded = results.map((result) => ({ ...result, grade: gradeOf(result, topic) }));
  const last = graded.slice(-MASTERY.outOf);
  const good = Math.min(MASTERY.good, last.filter(({ grade }) => grade === 'good').length);
  return {
    mastery: results.length === 0 ? 'new' : good === MASTERY.good ? 'mastered' : 'practised',
    good,
    isUnderstood: last.filter(isUnaided).length >= MASTERY.good,
    targetMs: topic.targetMs,
    results: graded,
    trend: trendOf(results),
  };
}

/** Of three times, the middle one is neither a lucky drill nor an interrupted one. */
const COMPARED = 3;

function trendOf(results: readonly DatedResult[]): Progress['trend'] {
  const times = results.filter(isUnaided).map(({ ms }) => ms);
  if (times.length < 2 * COMPARED) return undefined;
  const middle = (some: number[]) => some.sort((a, b) => a - b)[Math.floor(COMPARED / 2)];
  return { firstMs: middle(times.slice(0, COMPARED)), latestMs: middle(times.slice(-COMPARED)) };
}

const KEPT_LATEST = 17;

/** The results of one topic that are no longer kept: all but the latest, and those that the trend starts from. */
export function outdated<T extends DatedResult>(results: readonly T[]): T[] {
  const first = results.filter(isUnaided).slice(0, COMPARED);
  return results.slice(0, -KEPT_LATEST).filter((result) => !first.includes(result));
}
