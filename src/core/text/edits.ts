import { linesOf, type Span, type TextLine } from './lines';

/** Puts `text` in place of a span. */
export interface TextEdit extends Span {
  readonly text: string;
}

/** Applies edits that do not overlap. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/**
 * Small edits that turn one text into the other, so that cursors and diffs stay put: one for each changed line, or a
 * single one where the count of lines differs. Both texts must use the same line ends.
 */
export function editsBetween(before: string, after: string): TextEdit[] {
  const [oldLines, newLines] = [[...linesOf(before)], [...linesOf(after)]];
  if (oldLines.length !== newLines.length) return [trimmedEdit({ start: 0, end: before.length, text: before }, after)];
  return oldLines.flatMap((line, index) => {
    const { text } = newLines[index];
    return line.text === text ? [] : [trimmedEdit(line, text)];
  });
}

function trimmedEdit({ start, end, text: before }: TextLine, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // An editor has no position between the halves of a CRLF.
  if (tail > 0 && before.at(-tail) === '\n' && [before, after].some((text) => text.at(-1 - tail) === '\r')) tail--;
  return { start: start + head, end: end - tail, text: after.slice(head, after.length - tail) };
}
