// The course in the side bar: what to do now, and under that every part and chapter, closed.
import { COURSE, topicOf, TOPICS, type Chapter, type CourseTopic, type Part } from '../../core/learn/course';
import type { Lessons } from '../../core/learn/lesson';
import { MASTERY_ICONS } from '../../core/learn/mastery';
import { dueTopics, nextTopic, progressIn, type DrillHistory } from '../../core/learn/review';
import { listedBriefly } from '../../core/text/wording';
import type { Row, Section } from '../side-bar/rows';
import type { Learner } from './learner';

export const learnSection = (learner: Learner): Section => ({
  onDidChange: learner.onDidChange,
  row: async () => courseRow(...(await Promise.all([learner.lessons(), learner.history()]))),
});

function courseRow(lessons: Lessons, history: DrillHistory): Row {
  const masteryOf = (topic: CourseTopic) => progressIn(history, topic).mastery;
  const masteredAmong = (topics: readonly CourseTopic[]) =>
    topics.filter((topic) => masteryOf(topic) === 'mastered').length;

  /** It gives no total, since hardly anyone needs every topic. */
  function tally(topics: readonly CourseTopic[]): string | undefined {
    const mastered = masteredAmong(topics);
    return mastered > 0 ? `${mastered} mastered` : undefined;
  }

  const topicRow = (topic: CourseTopic): Row => ({
    id: topic.id,
    label: lessons[topic.id].name,
    description: masteryOf(topic),
    tooltip: lessons[topic.id].summary,
    icon: MASTERY_ICONS[masteryOf(topic)],
    command: ['gridwise.learn.lesson', topic.id],
  });

  function chapterRow({ title, tier, topics }: Chapter): Row {
    const mastered = masteredAmong(topics);
    const isBegun = topics.some(({ id }) => history.has(id));
    return {
      id: title,
      label: title,
      description: isBegun ? `${mastered} of ${topics.length} mastered` : tier === 'basic' ? undefined : tier,
      tooltip: listedBriefly(topics.map(({ id }) => lessons[id].name)),
      icon: MASTERY_ICONS[mastered === topics.length ? 'mastered' : isBegun ? 'practised' : 'new'],
      children: topics.map(topicRow),
    };
  }

  const partRow = ({ title, chapters }: Part): Row => ({
    id: title,
    label: title,
    description: tally(chapters.flatMap(({ topics }) => topics)),
    icon: 'book',
    children: chapters.map(chapterRow),
  });

  const [next, due] = [nextTopic(history), dueTopics(history, Date.now())];
  const nextRow = next && {
    ...topicRow(topicOf(next)),
    id: 'next',
    label: `Next: ${lessons[next].name}`,
    icon: 'play',
  };
  const reviewRow: Row = {
    id: 'review',
    label: 'Review',
    description: `${due.length} due`,
    tooltip: `A few mixed drills of ${listedBriefly(due.map((id) => lessons[id].name))}`,
    icon: 'history',
    command: ['gridwise.learn.review'],
  };
  return {
    id: 'Learn',
    label: 'Learn',
    description: tally(TOPICS),
    icon: 'mortar-board',
    isOpen: true,
    children: [...(nextRow ? [nextRow] : []), ...(due.length > 0 ? [reviewRow] : []), ...COURSE.map(partRow)],
  };
}
