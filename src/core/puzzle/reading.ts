import type { Playable, Reading } from './kind';
import { syntaxError, type Problem } from './problem';

/** Enough to see what is wrong with a text that is no puzzle at all. */
const MOST_PROBLEMS = 50;
/** A document is read at every key press, on the host's own thread, so a collection is followed only this far. */
const MOST_PUZZLES = 200;

/** Reads a document for an editor, which shows exactly one puzzle. */
export function readDocument(kind: Playable, text: string): Reading {
  const problems: Problem[] = [];
  let firstReading: Reading | undefined;
  let secondSpan: Problem['span'] | undefined;
  let count = 0;
  for (const reading of kind.read(text)) {
    firstReading ??= reading;
    if (!reading.ok) problems.push(...reading.problems);
    else if (++count === 2) secondSpan = reading.file.span;
    if (problems.length >= MOST_PROBLEMS || count > MOST_PUZZLES) break;
  }

  if (problems.length > 0) return { ok: false, problems: problems.slice(0, MOST_PROBLEMS) };
  if (secondSpan) {
    const many = count > MOST_PUZZLES ? `more than ${MOST_PUZZLES}` : count;
    const message = `This file holds ${many} puzzles, and a board shows one. Put each in a file of its own.`;
    return { ok: false, problems: [{ severity: 'warning', code: 'several-puzzles', message, span: secondSpan }] };
  }
  if (firstReading) return firstReading;
  if (kind.blank) return { ok: true, file: kind.blank(text) };
  return { ok: false, problems: [syntaxError({ start: 0, end: 0 }, 'The file holds no puzzle.', 'no-puzzle')] };
}
