import { recordsOf, type CsvRecord } from '../../formats/csv';
import { noItems, wordsOfName, type Value } from '../../formats/data';
import { orElse, type Finding, type Reader } from '../../formats/reader';
import { firstOf } from '../../lists';
import { failure, syntaxError } from '../../puzzle/problem';
import { linesOf, type TextLine } from '../../text/lines';
import { isProse, LEVEL_WORD } from '../prose';
import { isPuzzleName, sudokusIn } from './arrays';
import { namesStage } from './saved-games';

/** How a table of puzzles starts. */
interface TableStart {
  readonly separator: string;
  /** The offset of its first row. */
  readonly start: number;
  /** The fields of its header, if it has one. */
  readonly heads: readonly string[];
}

/** The cells of a whole puzzle in one of the usual ways, or what a spreadsheet has rounded them to. */
function isPuzzleField(field: string): boolean {
  if (/^'?(?:[0-6.]{36}|[0-4.]{16}|[\da-p.]{144,}|\d[.,]\d+E\+\d\d)$/i.test(field)) return true;
  return field.length >= 64 && /^[\d.*_x\s'"=,;/|[\]-]+$/i.test(field) && field.replace(/[^\d.*_x]/gi, '').length >= 17;
}

/** So many lines are looked at. Titles and comments may stand above the header. */
const OPENING_LINES = 40;
const RULE = /^[\s|:,;-]*$/;

const isHeader = ({ fields }: CsvRecord, row: CsvRecord) =>
  Math.abs(fields.length - row.fields.length) <= 1 &&
  fields.filter(Boolean).length > 1 &&
  fields.every((head) => /^(?:[#\p{L}][^:]{0,40}|Unnamed: \d+|)$/u.test(head));

function tableStartOf(lines: readonly TextLine[]): TableStart | undefined {
  for (const separator of ['\t', ';', ',', '|']) {
    if (!lines.some(({ text }) => text.includes(separator) && /[\d.]{9}|E\+|"/i.test(text))) continue;
    const records = [...recordsOf(lines, separator)].filter(({ text }) => !RULE.test(text));
    const row = records.find(({ fields }) => fields.some(isPuzzleField));
    if (!row || row.fields.filter(Boolean).length < 2) continue;
    const above = records.slice(0, records.indexOf(row));
    const header =
      above.findLast((each) => isHeader(each, row) && each.fields.map(wordsOfName).some(isPuzzleName)) ??
      above.slice(-1).find((each) => isHeader(each, row));
    // What stands above the table is passed over, so it must hold no puzzle.
    if (
      above
        .slice(0, header && above.indexOf(header))
        .some(({ text }) => text.replace(/[^\d.]/g, '').length > 8 && !isProse(text))
    ) {
      continue;
    }
    if (header) return { separator, start: header.end, heads: header.fields };
    // Without a header, the reader of free text does as well, but for quotes and for the few cells of a 4×4.
    const isQuoted = records.some(({ text }) => /^"|[,;\t]"/.test(text) && !/[[{]/.test(text));
    const isSmall = row.fields.some((field) => field.length === 16 && isPuzzleField(field));
    if (above.length === 0 && (isQuoted || isSmall)) return { separator, start: row.start, heads: [] };
  }
  return undefined;
}

/** What a field seems to be, where no head says so. */
function nameByLooks(field: string): string {
  if (isPuzzleField(field)) return 'grid';
  if (LEVEL_WORD.test(field) || /^\d\d?\.\d$/.test(field)) return 'rating';
  return /\p{L}|^#/u.test(field) ? 'name' : 'other';
}

function valueOf({ start, end, text, fields }: CsvRecord, names: readonly string[]): Value {
  const items = fields.map((field, column): Value => {
    const at = Math.min(end, start + Math.max(0, text.indexOf(field)));
    // A spreadsheet marks digits as text in these ways.
    const content = field.replace(/^'(?=[\d.]+$)|^="(.*)"$/, '$1');
    const name = names.at(column) ?? nameByLooks(field);
    return { type: 'string', name, text: content, start: at, end: Math.min(end, at + field.length), items: noItems };
  });
  return { type: 'list', name: '', text, start, end, items: () => items };
}

function* readTable(lines: Iterable<TextLine>, head: string): Iterable<Finding> {
  const table = tableStartOf(firstOf(linesOf(head), OPENING_LINES));
  if (!table) return;
  const names = table.heads.map((each) => wordsOfName(each) || 'other');
  const isUnderstood = names.some(
    (name) => isPuzzleName(name) || namesStage(name) || /name|title|solution|variant|type|cages/.test(name),
  );
  let afterGap = false;
  for (const record of recordsOf(lines, table.separator, table.start)) {
    const { text, fields, problem } = record;
    const filled = fields.filter(Boolean);
    const isComment: boolean =
      /^(?:# |\/\/)/.test(text) || (filled.length === 1 && (afterGap || /^[#`\p{Cc}]/u.test(text)));
    afterGap = RULE.test(text) || (isComment && !fields.some(isPuzzleField));
    if (afterGap || String(fields) === String(table.heads)) continue;
    if (problem) yield failure(problem);
    else {
      const findings = sudokusIn(valueOf(record, isUnderstood ? names : []));
      yield* orElse(findings, () => syntaxError(record, 'This row of the table holds no puzzle.'));
    }
  }
}

/** A table with a puzzle in each row, as CSV or copied from a spreadsheet. */
export const sudokuTable: Reader = {
  name: 'Table of Sudoku',
  extensions: [],
  recognise(text) {
    const table = tableStartOf(firstOf(linesOf(text), OPENING_LINES));
    return !table ? 'no' : table.heads.length > 0 ? 'surely' : 'perhaps';
  },
  read: (text) => readTable(linesOf(text), text),
  readLines: readTable,
};
