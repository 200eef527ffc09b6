import type { Problem } from '../../puzzle/problem';
import { linesOf, type Span, type TextLine } from '../../text/lines';
import { readTokens, type Token } from './tokens';

export interface HeaderLine extends Span {
  readonly type: 'header';
  readonly key: string;
  readonly value: string;
}

/** The span is that of the cells and frame, without the indentation or a comment. */
export interface RowLine extends Span {
  /** `hyphens` is a rule or a row of empty cells; the count of rows decides which. */
  readonly type: 'row' | 'hyphens' | 'rule';
  readonly line: TextLine;
  readonly tokens: readonly Token[];
  readonly problem?: Problem;
  /** An empty line stands between this one and the last. */
  readonly afterGap: boolean;
}

/** Headers, and the rows under them up to the next header. */
export interface Section {
  readonly headers: readonly HeaderLine[];
  readonly lines: readonly RowLine[];
}

const HEADER = /^([a-z][\w-]*)\s*:(.*)$/is;
const FRAME = /^[-=+|!.:'*\s\u2500-\u257f]+$/;
const HORIZONTAL_BAR = /[-=─━═]/;
const HYPHENS = /^[-|!\s]+$/;

/** There is always at least one section. Headers below the last row belong to the rows above them. */
export function readSections(text: string): Section[] {
  const sections = [{ headers: [] as HeaderLine[], lines: [] as RowLine[] }];
  let headers: HeaderLine[] = [];
  let section = sections[0];
  let afterGap = false;
  for (const line of linesOf(text)) {
    const content = line.text.trim();
    const start = line.end - line.text.trimStart().length;
    const header = HEADER.exec(content);
    if (content === '') afterGap = true;
    else if (header) {
      const [, key, value] = header;
      headers.push({ type: 'header', start, end: start + content.length, key: key.toLowerCase(), value: value.trim() });
    } else if (!content.startsWith('#')) {
      if (headers.length > 0 && section.lines.some(({ type }) => type === 'row')) {
        sections.push((section = { headers: [], lines: [] }));
      }
      section.headers = section.headers.concat(headers);
      section.lines.push(readRow(line, content.split('#', 1)[0].trimEnd(), start, afterGap));
      [headers, afterGap] = [[], false];
    }
  }
  section.headers = section.headers.concat(headers);
  return sections;
}

function readRow(line: TextLine, content: string, start: number, afterGap: boolean): RowLine {
  const place = { line, start, end: start + content.length, afterGap };
  if (HYPHENS.test(content)) return { type: 'hyphens', ...place, ...readTokens(content, start) };
  if (FRAME.test(content) && HORIZONTAL_BAR.test(content)) return { type: 'rule', ...place, tokens: [] };
  return { type: 'row', ...place, ...readTokens(content, start) };
}
