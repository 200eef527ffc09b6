// What a learner should do now: the next topic of the course, and the review of those that are due.
import { range } from '../lists';
import { shuffled, type Random } from '../random';
import { findTopic, TIERS, topicOf, TOPICS, type CourseTopic, type TopicId } from './course';
import { isUnaided, progressOf, type DatedResult } from './mastery';

/** The results of each topic that has any, the oldest first. */
export type History = ReadonlyMap<TopicId, readonly DatedResult[]>;

const lastAt = (history: History, id: TopicId) => history.get(id)?.at(-1)?.at ?? -Infinity;

/** The basic chapters of a game's parts, then the advanced ones, then the rare ones. */
const pathOf = (game: CourseTopic['game']) =>
  TIERS.flatMap((tier) => TOPICS.filter((topic) => topic.game === game && topic.tier === tier));

/**
 * The topic to learn next: the first after `after` on its game's path that is not understood yet. Without `after`, the
 * path is taken up where the learner last worked. There is none when all is understood.
 */
export function nextTopic(history: History, after?: TopicId): TopicId | undefined {
  const isOpen = (topic: CourseTopic) =>
    topic.id !== after && !progressOf(topic, history.get(topic.id) ?? []).isUnderstood;
  const latest = [...history.keys()].sort((a, b) => lastAt(history, b) - lastAt(history, a)).at(0);
  const from = findTopic(after ?? latest) ?? TOPICS[0];
  const path = pathOf(from.game);
  return [...path.slice(path.indexOf(from)), ...path, ...TOPICS].find(isOpen)?.id;
}

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** A pause this long starts another sitting. It is less than a day, so an evening's work is due the next morning. */
const NIGHT_MS = 10 * HOUR_MS;

/** How long a mastered topic rests, after one, two, three or more sittings in a row that went well. */
const REST_DAYS = [2, 7, 21, 60];

function restOf(topic: CourseTopic, results: readonly DatedResult[]): number {
  if (progressOf(topic, results).mastery !== 'mastered') return NIGHT_MS;
  const run = results.slice(results.findLastIndex((result) => !isUnaided(result)) + 1);
  if (run.length === 0) return NIGHT_MS;
  const pauses = run.filter(({ at }, index) => index > 0 && at - run[index - 1].at >= NIGHT_MS).length;
  return REST_DAYS[Math.min(pauses, REST_DAYS.length - 1)] * DAY_MS;
}

/** When a topic is next due. One that is new is never due. */
export function dueAt(history: History, id: TopicId): number {
  const results = history.get(id) ?? [];
  return results.length === 0 ? Infinity : lastAt(history, id) + restOf(topicOf(id), results);
}

/** The topic that has waited longest comes first. */
export const dueTopics = (history: History, now: number): TopicId[] =>
  [...history.keys()].filter((id) => dueAt(history, id) <= now).sort((a, b) => dueAt(history, a) - dueAt(history, b));

const REVIEW_DRILLS = 6;

/** The topics of a review's drills, in their order. Where few are due, each comes twice. */
export function reviewOf(history: History, now: number, random: Random): TopicId[] {
  const topics = shuffled(dueTopics(history, now).slice(0, REVIEW_DRILLS), random);
  return range(topics.length * 2 <= REVIEW_DRILLS ? 2 : 1).flatMap(() => topics);
}
