// A topic's text. The build reads it out of the manual, so the two cannot differ.
import type { TopicId } from './course';

/** A word of the trade, and a sentence that explains it. */
interface Term {
  readonly word: string;
  readonly meaning: string;
}

/** All of it is plain text. */
export interface LessonText {
  /** "X-Wing". */
  readonly name: string;
  /** What it is, in the sentence that a hint gives too. */
  readonly summary: string;
  /** Why it holds. */
  readonly why: string;
  /** How to spot it. */
  readonly spot: string;
  /** The words in these sentences that a learner may not know. */
  readonly terms: readonly Term[];
}

export type Lessons = Readonly<Record<TopicId, LessonText>>;
