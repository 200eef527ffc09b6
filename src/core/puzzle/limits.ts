import type { Span } from '../text/lines';
import { syntaxError, type Problem } from './problem';

const MEGABYTE = 1_000_000;

/** Each is far above real use. Sizes count the bytes of a file, or the characters of a text. */
export const LIMITS = {
  /** The text of one puzzle, and so any one line. */
  puzzle: MEGABYTE,
  /** A file or a stream of many puzzles. */
  collection: 100 * MEGABYTE,
  /** A collection that can only be read whole, as XML is. Its tree takes many times the room of its text. */
  document: 10 * MEGABYTE,
  /** Elements within elements. */
  xmlDepth: 32,
} as const;

export type SizeLimit = Exclude<keyof typeof LIMITS, 'xmlDepth'>;

const SUBJECTS: Record<SizeLimit, string> = {
  puzzle: 'one puzzle',
  collection: 'a collection',
  document: 'a file of this format',
};

/** Why something past a limit is refused, as a sentence. */
export const pastLimit = (limit: SizeLimit): string =>
  `This is more than ${LIMITS[limit] / MEGABYTE} MB, the most that Gridwise reads for ${SUBJECTS[limit]}.`;

/** The same as a problem, at the place where the text that is too large starts. */
export const tooLarge = (limit: SizeLimit, { start }: Pick<Span, 'start'> = { start: 0 }): Problem =>
  syntaxError({ start, end: start }, pastLimit(limit), 'too-large');
