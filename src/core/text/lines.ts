/** A stretch of a text, as offsets into it. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A line without its line end. */
export interface TextLine extends Span {
  readonly text: string;
}

/** Splits at LF, CRLF and CR. A text that ends in a line end has an empty last line, as in an editor. */
export function* linesOf(text: string): Iterable<TextLine> {
  let start = 0;
  for (const { index, 0: lineEnd } of text.matchAll(/\r\n?|\n/g)) {
    yield { start, end: index, text: text.slice(start, index) };
    start = index + lineEnd.length;
  }
  yield { start, end: text.length, text: text.slice(start) };
}

/** The line end that new lines in this text should take. */
export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

/** Both count from 1. */
export interface TextPosition {
  readonly line: number;
  readonly column: number;
}

/** Indexes a text once, so that each offset is then found by binary search. */
export function positionFinder(text: string): (offset: number) => TextPosition {
  const starts = Array.from(linesOf(text), (line) => line.start);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  };
}
