// What a learner should do now: the next topic of the course, and the review of those that are due.
import { shuffled, type Random } from '../random';
import { TIERS, topicOf, TOPICS, type CourseTopic, type TopicId } from './course';
import type { Game } from './drill';
import { isUnaided, progressOf, type DatedResult, type Progress } from './mastery';

/** The results of each topic that has any, the oldest first. The topics are in the order in which they were begun. */
export type DrillHistory = ReadonlyMap<TopicId, readonly DatedResult[]>;

export const progressIn = (history: DrillHistory, topic: CourseTopic): Progress =>
  progressOf(topic, history.get(topic.id) ?? []);

/** The basic chapters of a game's parts, then the advanced ones, then the rare ones. */
const pathOf = (game: Game) =>
  TIERS.flatMap((tier) => TOPICS.filter((topic) => topic.game === game && topic.tier === tier));

/**
 * The topic to learn now, or the one to follow `after`. It is one that is not understood yet, so there is none at the end
 * of the course.
 */
export function nextTopic(history: DrillHistory, after?: TopicId): TopicId | undefined {
  const isUnderstood = (topic: CourseTopic) => progressIn(history, topic).isUnderstood;
  const ahead = after ? topicsAfter(topicOf(after)) : topicsToResume([...history.keys()].map(topicOf), isUnderstood);
  return [...ahead, ...TOPICS].find((topic) => topic.id !== after && !isUnderstood(topic))?.id;
}

function topicsAfter(topic: CourseTopic): CourseTopic[] {
  const path = pathOf(topic.game);
  return [...path.slice(path.indexOf(topic)), ...path];
}

/**
 * The course goes on from the topic that was begun last, so it follows a learner who skips ahead. A mere try at a hard
 * technique does not move it. At the end of a tier it returns to what was left out, but not to topics that come before
 * one that is understood in the same part and tier.
 */
function topicsToResume(begun: readonly CourseTopic[], isUnderstood: (topic: CourseTopic) => boolean): CourseTopic[] {
  const from = begun.findLast((topic) => topic.tier === 'basic' || isUnderstood(topic)) ?? TOPICS[0];
  const path = pathOf(from.game);
  const isPassed = ({ part, tier }: CourseTopic, index: number) =>
    path.slice(index).some((later) => later.part === part && later.tier === tier && isUnderstood(later));
  return [
    ...path.slice(path.indexOf(from)).filter(({ tier }) => tier === from.tier && tier !== 'rare'),
    ...path.filter((topic, index) => !isPassed(topic, index)),
    ...path,
  ];
}

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** A pause this long starts another sitting. It is less than a day, so an evening's work is due the next morning. */
const NIGHT_MS = 10 * HOUR_MS;

/** How long a topic that is understood rests, after one, two, three or more sittings in a row without a mistake or help. */
const REST_DAYS = [2, 7, 21, 60];

function restOf(topic: CourseTopic, results: readonly DatedResult[]): number {
  // Otherwise one look at a very hard drill would bring it into every review.
  if (topic.tier === 'rare' && !results.some(isUnaided)) return Infinity;
  const run = results.slice(results.findLastIndex((result) => !isUnaided(result)) + 1);
  if (run.length === 0 || !progressOf(topic, results).isUnderstood) return NIGHT_MS;
  const pauses = run.filter(({ at }, index) => index > 0 && at - run[index - 1].at >= NIGHT_MS).length;
  return REST_DAYS[Math.min(pauses, REST_DAYS.length - 1)] * DAY_MS;
}

/** The topic that has been due longest comes first. One that is new is never due. */
export function dueTopics(history: DrillHistory, now: number): TopicId[] {
  return Array.from(history, ([id, results]) => ({
    id,
    at: results[results.length - 1].at + restOf(topicOf(id), results),
  }))
    .filter(({ at }) => at <= now)
    .sort((a, b) => a.at - b.at)
    .map(({ id }) => id);
}

const REVIEW_DRILLS = 6;

/** The topics of a review's drills, in their order. Where few are due, each comes twice. */
export function reviewOf(history: DrillHistory, now: number, random: Random): TopicId[] {
  const topics = shuffled(dueTopics(history, now).slice(0, REVIEW_DRILLS), random);
  return topics.length * 2 <= REVIEW_DRILLS ? [...topics, ...topics] : topics;
}
