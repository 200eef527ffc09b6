import { LIMITS } from '../core/puzzle/limits';
import { linesOf, positionFinder, type Position, type TextLine } from '../core/text/lines';

/** Whole lines of a text, and where they start. */
interface Stretch {
  readonly start: number;
  readonly line: number;
  readonly text: string;
  find?: (offset: number) => Position;
}

/** A reader reports a puzzle before it is further than this past its start. */
const REMEMBERED = 3 * LIMITS.puzzle;

/** Splits a text into lines as it arrives, and remembers enough of it to tell the line and column of an offset. */
export class Places {
  private readonly stretches: Stretch[] = [];
  /** How much has been split. */
  length = 0;
  /** The number of the line that comes next. */
  line = 1;

  /** Takes whole lines, of which only the text's very last may lack its line end. */
  *split(text: string): Iterable<TextLine> {
    const { stretches, length: offset } = this;
    stretches.push({ start: offset, line: this.line, text });
    // The first one stays, since headers there hold for all that follows.
    while (stretches.length > 2 && offset - stretches[2].start > REMEMBERED) stretches.splice(1, 1);
    this.length += text.length;
    for (const line of linesOf(text)) {
      if (line.start === text.length) return;
      this.line++;
      yield { start: offset + line.start, end: offset + line.end, text: line.text };
    }
  }

  positionOf(offset: number): Position {
    const stretch = this.stretches.findLast(({ start }) => start <= offset) ?? this.stretches[0];
    const { line, column } = (stretch.find ??= positionFinder(stretch.text))(offset - stretch.start);
    return { line: stretch.line + line - 1, column };
  }
}
