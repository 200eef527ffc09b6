import { fieldsOf } from '../../formats/csv';
import { attempt, type Finding, type Reader } from '../../formats/reader';
import { first, firstOf } from '../../lists';
import { failure, LIMITS, syntaxError, tooLarge } from '../../puzzle/problem';
import { positionFinder, type Span, type TextLine } from '../../text/lines';
import { bareLines } from '../../text/typed';
import { read, recognises, type NonogramFile } from '../file/read';
import { CLUE_HEADING } from '../file/sections';
import { foundAt, MOST_LINES, tooManyLines } from './blocks';
import { NAMED_COLOUR, withLettersForNames } from './nonny';

// These texts are a `.non` once each line is rewritten. An edit in place would mix two ways of writing, so they have
// no `file`.

const HEADING = new RegExp(`^[^\\w\\r\\n]{0,40}(?:${CLUE_HEADING})[^\\w\\r\\n]*$`, 'im');
/** A heading in Markdown or in brackets, with a count or a remark, or underlined. */
const DECORATED = new RegExp(
  `^[ \\t]*(?:#+ ?|\\*{1,2}|\\[|(?=\\w+ [\\d(]))(${CLUE_HEADING})(?: \\d+| \\([\\w -]+\\))?[*\\]: \\t]*$`,
  'im',
);
/** Every clue as an item of a list, or a rule under the heading. */
const LISTED = new RegExp(`^\\W{0,4}(?:${CLUE_HEADING})\\W{0,4}[\\r\\n]\\s*(?:[-*•] +[\\d[]|-{3}|={3})`, 'im');
const BULLET = /^[-*•] +(?=[\d[])/;
const QUOTED = new RegExp(`^[ \\t]*>[> \\t]*(?:${CLUE_HEADING})\\b`, 'im');

/** A keyword in a cell's quotes, or with a separator straight after it. */
const IN_SHEET = new RegExp(
  `^\\ufeff?(?:"(?:${CLUE_HEADING}|width|height)\\b|(?:${CLUE_HEADING}|(?:width|height)(?: \\d+)?):?[,;])`,
  'im',
);
/** A keyword and its quoted text in one cell. */
const QUOTES_IN_CELL = /^\ufeff?"(?:title|by|goal) ""/im;

const WRAPPING = new RegExp([QUOTED, IN_SHEET, LISTED].map(({ source }) => source).join('|'), 'gim');

/** Beside a plain heading, one sign of a wrapping is a slip in a `.non`: an error to fix, and not another format. */
function isWrapped(text: string): boolean {
  const signs = firstOf(text.matchAll(WRAPPING), 2).length;
  return signs > (recognises(text) ? 1 : 0) || QUOTES_IN_CELL.test(text);
}

/** Beside plain headings, or below the size of a `.nin`, `# Rows` is a comment. */
function hasDecoratedHeadings(text: string): boolean {
  const start = text.search(DECORATED);
  return start >= 0 && !recognises(text) && !/^[ \t]*\d[\d \t]*$/m.test(text.slice(0, start));
}

/** The cells of a line of CSV that are not empty, with a space after the first. */
function withoutCells(text: string, separator: string): string {
  const [head = '', ...rest] = fieldsOf(text, separator).filter(Boolean);
  // A comma in a title may have been taken for the end of a cell.
  const isText = /^(?:title|by|author|copyright|catalogue|licen[cs]e)\b/i.test(head);
  if (!isText) return [head, ...rest].join(' ');
  return /\s/.test(head) ? [head, ...rest].join(`${separator} `) : `${head} ${rest.join(`${separator} `)}`;
}

/** The separator is the one that follows a keyword. A sheet of one column has none. */
function separatorOf(text: string): string {
  return new RegExp(`^\\W{0,2}(?:${CLUE_HEADING}|width|height)(?: \\d+)?:?"?([,;\\t])`, 'im').exec(text)?.[1] ?? ',';
}

/** Moves each place in the rewritten text to the line that it came from. */
export function readRewritten(text: string, lines: readonly TextLine[]): Finding | undefined {
  const rewritten = lines.map((line) => `${line.text}\n`).join('');
  const positionOf = positionFinder(rewritten);
  const placeOf = (span: Span): Span => {
    const { start, end } = lines[Math.min(positionOf(span.start).line, lines.length) - 1];
    return { start, end };
  };
  const reading = first(read(rewritten));
  if (!reading) return undefined;
  if (!reading.ok) {
    return { ok: false, problems: reading.problems.map((problem) => ({ ...problem, span: placeOf(problem.span) })) };
  }

  const { file } = reading;
  const moved = (line: TextLine) => ({ ...line, ...placeOf(line) });
  const layout: NonogramFile = {
    ...file,
    text,
    span: placeOf(file.span),
    sections: file.sections.map((section) => ({ ...section, head: moved(section.head) })),
    clueLines: file.clueLines.map(moved),
    boardLines: file.boardLines.map(moved),
  };
  return { ...foundAt(layout.span, file.puzzle), layout };
}

function* readDialect(text: string): Iterable<Finding> {
  const separator = IN_SHEET.test(text) || QUOTES_IN_CELL.test(text) ? separatorOf(text) : undefined;
  const isDecorated = hasDecoratedHeadings(text);
  const findingsIn = (lines: readonly TextLine[]): Finding[] => {
    if (lines.length === 0) return [];
    const hasNames = lines.some((line) => NAMED_COLOUR.test(line.text));
    const finding = attempt(() => readRewritten(text, hasNames ? withLettersForNames(lines) : lines));
    return finding ? [finding] : [];
  };
  let lines: TextLine[] = [];
  for (const line of bareLines(text)) {
    const start = lines.at(0)?.start ?? line.start;
    const isTooLong = line.end - start > LIMITS.puzzle;
    if (isTooLong || lines.length === MOST_LINES) {
      yield failure(isTooLong ? tooLarge('puzzle', { start }) : syntaxError(line, tooManyLines, 'too-large'));
      return;
    }
    const cells = separator ? withoutCells(line.text, separator) : line.text;
    const plain = (isDecorated ? cells.replace(DECORATED, '$1') : cells).replace(BULLET, '');
    if (/^(?:-{3,}|={3,})$/.test(plain) && recognises(lines.at(-1)?.text ?? '')) continue;
    if (/^={4,}$/.test(plain)) {
      yield* findingsIn(lines);
      lines = [];
    } else {
      lines.push({ ...line, text: isDecorated && lines.length === 0 ? plain.replace(/^# (?=\S)/, 'title ') : plain });
    }
  }
  yield* findingsIn(lines);
}

/** The `.non` of Gregory Kikola's Nonny, whose colours have names. */
export const nonny: Reader = {
  name: 'Nonny nonogram',
  extensions: ['.non'],
  recognise: (text) => (NAMED_COLOUR.test(text) && HEADING.test(text) ? 'surely' : 'no'),
  read: readDialect,
};

/** A `.non` that was saved from a spreadsheet, quoted in an e-mail, or typed as Markdown. */
export const wrappedNon: Reader = {
  name: 'Nonogram as text',
  extensions: [],
  recognise(text) {
    if (HEADING.test(text) && isWrapped(text)) return 'surely';
    return hasDecoratedHeadings(text) ? 'perhaps' : 'no';
  },
  read: readDialect,
};
