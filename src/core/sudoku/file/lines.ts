import { linesOf, type Span, type TextLine } from '../../text/lines';
import { readTokens, type Row } from './tokens';

export interface HeaderLine extends Span {
  readonly type: 'header';
  readonly key: string;
  readonly value: string;
}

/** The span is that of the cells and frame, without the indentation or a comment. */
interface GridLine extends Span {
  /** `hyphens` is a rule or a row of empty cells; the count of rows decides which. */
  readonly type: 'row' | 'hyphens' | 'rule';
  readonly line: TextLine;
  /** An empty line stands between this one and the last. */
  readonly afterGap: boolean;
}

/** A line whose cells have been read. That is the costly part, so in a collection it waits for the line's turn. */
export type RowLine = GridLine & Row;

/** Headers, and the rows under them up to the next header. */
export interface Section {
  readonly headers: readonly HeaderLine[];
  readonly lines: readonly GridLine[];
}

const HEADER = /^([a-z][\w-]*)\s*:(.*)$/is;
export const FRAME = /^[-=+|!.:'*\s\u2500-\u257f]+$/;
export const HORIZONTAL_BAR = /[-=─━═]/;
/** Dots and stars are the corners of some frames, and empty cells too. */
const HYPHENS = /^[|!\s]+$|^(?=.*-)[-.*|!\s]+$/;

export function headerAt(line: TextLine): HeaderLine | undefined {
  const content = line.text.trim();
  const header = HEADER.exec(content);
  if (!header) return undefined;
  const start = line.end - line.text.trimStart().length;
  return { type: 'header', start, end: start + content.length, key: header[1].toLowerCase(), value: header[2].trim() };
}

/** There is always at least one section. Headers below the last row belong to the rows above them. */
export function readSections(text: string): Section[] {
  const sections = [{ headers: [] as HeaderLine[], lines: [] as GridLine[], hasRow: false }];
  let headers: HeaderLine[] = [];
  let section = sections[0];
  let afterGap = false;
  for (const line of linesOf(text)) {
    const content = line.text.trim();
    const header = headerAt(line);
    if (content === '') afterGap = true;
    else if (header) headers.push(header);
    else if (!content.startsWith('#')) {
      if (headers.length > 0 && section.hasRow) sections.push((section = { headers: [], lines: [], hasRow: false }));
      for (const header of headers) section.headers.push(header);
      const cells = content.split('#', 1)[0].trimEnd();
      const [type, start] = [typeOf(cells), line.end - line.text.trimStart().length];
      section.lines.push({ type, line, start, end: start + cells.length, afterGap });
      section.hasRow ||= type === 'row';
      [headers, afterGap] = [[], false];
    }
  }
  section.headers = section.headers.concat(headers);
  return sections;
}

function typeOf(content: string): GridLine['type'] {
  if (HYPHENS.test(content)) return 'hyphens';
  return FRAME.test(content) && HORIZONTAL_BAR.test(content) ? 'rule' : 'row';
}

export function readRow(row: GridLine): RowLine {
  const { type, line, start, end } = row;
  if (type === 'rule') return { ...row, tokens: [] };
  return { ...row, ...readTokens(line.text.slice(start - line.start, end - line.start), start) };
}
