// Sudoku in JSON, XML, source code and tables with a header. All of them are trees of named values.
import { findInData, findInJsonLines, holdsAny, isJson, isJsonLines, type Value } from '../../formats/data';
import { labelled, labelsIn, type Label } from '../../formats/labels';
import { attempt, type Finding, type Reader } from '../../formats/reader';
import { valuesOfXml } from '../../formats/xml';
import { first, firstOf } from '../../lists';
import { failure, type Problem } from '../../puzzle/problem';
import { linesOf } from '../../text/lines';
import type { Sudoku } from '../board';
import { fitsFour, isArea, isSide, LONG_LINE, usualLength } from '../file/assemble';
import { readTokens, type Row } from '../file/tokens';
import { LEVEL_WORD } from '../prose';
import { unsupportedRule, variantRuleOf } from '../variant-names';
import { plainCharacters } from './characters';
import {
  findGrid,
  findLine,
  hasManyRepeats,
  isFull,
  NO_HEADERS,
  withRuleRemark,
  withRulesOfText,
  type FoundSudoku,
  type SudokuFinding,
} from './found';
import { savedGameAmong } from './saved-games';
import { boxAmong, descriptionAmong, namesRules, ruleAmong, withBox, type StatedBox } from './stated-rules';
import { cellOfField, rowOf } from './table';
import { readSudokuLines } from './text';
import { hasVariantCode, variantInJson } from './variants/codes';
import { variantCodes } from './variants/reader';

const PUZZLE_NAME =
  /^(?:\w+ )?(?:puzzle|quiz(?:ze)?|question|problem|grid|board|sudoku|given|mission)s?(?: (?:string|data|text))?$/;
const SOLUTION_NAME =
  /(?<!\b(?:un|no|not) )\b(?:sol(?:n|s|utions?|ved)?|answers?|expected|outputs?|results?|full|completed?)\b/;
/** Lists with the shape of a grid that hold something else. */
const OTHER_NAME =
  /\b(?:masks?|notes|candidates|pencil|marks|moves|history|(?:row|col|column) (?:rules|clues|hints))\b/;

/** What the values around a value say of it. */
interface Context {
  /** The nearest name. */
  readonly name: string;
  readonly isSolution: boolean;
  readonly labels: Partial<Record<Label, string>>;
  readonly rating?: string;
  readonly box?: StatedBox;
  /** That of the nearest object. */
  readonly description?: string;
}

export const isPuzzleName = (name: string) => PUZZLE_NAME.test(name) && !SOLUTION_NAME.test(name);

/** A full grid beside a puzzle that it completes is its solution, whatever its name. */
export function* sudokusIn(root: Value): Iterable<Finding> {
  const completes = (full: Sudoku, { cells }: Sudoku) =>
    cells.length === full.cells.length &&
    cells.every(({ digit }, cell) => digit === 0 || digit === full.cells[cell].digit);
  let last: Sudoku | undefined;
  let held: Finding | undefined;
  for (const finding of puzzlesIn(root, { name: '', isSolution: false, labels: {} })) {
    const puzzle = finding.ok ? (finding.puzzle as Sudoku) : undefined;
    const isOpen = puzzle !== undefined && !isFull(puzzle);
    if (puzzle && !isOpen && last && completes(puzzle, last)) continue;
    if (held?.ok && !(isOpen && completes(held.puzzle as Sudoku, puzzle))) yield held;
    held = puzzle && !isOpen ? finding : undefined;
    if (isOpen) last = puzzle;
    if (!held) yield finding;
  }
  if (held) yield held;
}

function* puzzlesIn(parent: Value, outer: Context): Iterable<Finding> {
  const items = parent.items();
  const members = items.filter(({ name }) => name !== '');
  const variant = variantInJson(parent, members);
  if (variant) {
    yield variant;
    return;
  }
  const stated = members.find(
    ({ name, type, text }) => type !== 'list' && text !== '' && /^(?:rating|difficulty|level)$/.test(name),
  );
  const context = {
    ...outer,
    labels: { ...outer.labels, ...labelsIn(members) },
    rating: stated?.text ?? outer.rating,
    box: boxAmong(members) ?? outer.box,
    description: members.length > 0 ? descriptionAmong(members) : outer.description,
  };
  const within = ({ name }: Value): Context =>
    name === ''
      ? context
      : {
          ...context,
          name,
          isSolution: outer.isSolution || SOLUTION_NAME.test(name),
          rating: LEVEL_WORD.test(name) ? name : context.rating,
        };

  const hasPuzzle = members.some(({ name, text }) => isPuzzleName(name) && text.length >= 16);
  // A member that is named as a rule and holds puzzles is a category, which leaves the others as they are.
  const isCategory = (member: Value) =>
    member.type === 'list' && first(puzzlesIn(member, { ...context, name: '' }))?.ok === true;
  const isVariant = (member: Value) =>
    member.type === 'string' && inText(member, context).some((found) => found.ok && 'constraints' in found.puzzle);
  const statedRule = ruleAmong(items, isCategory);
  // A variant's link or code has its own rules, whatever name stands beside it.
  const rule =
    statedRule && members.some(isVariant)
      ? ruleAmong(
          items.filter((item) => !namesRules(item) && !isVariant(item)),
          isCategory,
        )
      : statedRule;
  const isOnlyPuzzle = (name: string) =>
    isPuzzleName(name) && members.filter((each) => isPuzzleName(each.name)).length === 1;
  const isSkipped = ({ name, text }: Value) =>
    OTHER_NAME.test(name) ||
    (hasPuzzle && (/^(?:solution|answer)s?$/.test(name) || (/^https?:/.test(text) && !isOnlyPuzzle(name))));
  const read = (some: readonly Value[]) =>
    findingsAmong(
      some.filter((item) => !isSkipped(item)),
      parent,
      within,
    );
  const saved = rule ? undefined : savedGameAmong(members, (member) => firstOf(read([member]), 2));
  const findings = read(saved ? items.filter((item) => !saved.members.includes(item)) : items);
  if (saved) yield saved.found;
  if (!rule) yield* findings;
  else if (hasPuzzle || members.some(({ name }) => name === 'cages') || first(findings)) yield failure(rule);
}

/** Neighbouring lists of cells are the rows of a grid. Any other item is looked at on its own. */
function* findingsAmong(items: readonly Value[], parent: Value, within: (item: Value) => Context): Iterable<Finding> {
  const rows: Row[] = [];
  let [context, end] = [within(parent), 0];
  for (const item of items) {
    if (
      item.text.length < 16 &&
      (item.type === 'word' || (item.type === 'string' && item.name !== '' && !item.text.includes('+')))
    ) {
      continue;
    }
    const row = rowOfValue(item);
    // An empty line ends a whole grid. It may also stand between the bands of one.
    const isApart =
      rows.length >= rows[0]?.tokens.length &&
      /[\r\n][ \t]*\r?\n/.test(parent.text.slice(end - parent.start, item.start - parent.start));
    if (
      rows.length > 0 &&
      (!row || item.name !== '' || isApart || rows.length > MOST_ROWS || rows[0].tokens.length >= LONG_LINE)
    ) {
      yield* kept(gridsOf(rows.splice(0), context), context);
    }
    if (rows.length === 0) context = within(item);
    end = item.end;
    const category = item.name === '' || item.type !== 'list' ? undefined : variantRuleOf(item.name);
    if (row) rows.push(row);
    else if (category) yield* firstOf(puzzlesIn(item, context), 1).map(() => failure(unsupportedRule(item, category)));
    else yield* item.type === 'list' ? puzzlesIn(item, context) : kept(inText(item, context), context);
  }
  yield* kept(gridsOf(rows, context), context);
}

/** Far more than any grid has. */
const [MOST_ROWS, LONGEST_ROW] = [100, 20_000];

/** A list of single cells, or a string of a few. */
function rowOfValue(value: Value): Row | undefined {
  const { type, name, text, start, end } = value;
  const span = { start, end, afterGap: false };
  if (type === 'string') {
    const isRow = name === '' && /^[\dA-Px.*_ |%-]{3,29}$/.test(text) && text.replace(/[ |]/g, '').length < 26;
    return isRow ? { ...span, ...readTokens(text, start) } : undefined;
  }
  const cells = type === 'list' && text.length < LONGEST_ROW ? value.items() : [];
  if (cells.length < 3 || cells.some((cell) => cell.type === 'list' || cell.name !== '')) return undefined;
  const fields = cells.map((cell) => ({ start: cell.start, text: plainCharacters(cell.text).trim() }));
  const sound = fields
    .filter((field) => field.text.length < 5 || /^[\d.]+e/i.test(field.text))
    .filter((field) => typeof cellOfField(field.text) !== 'string' && !/^0\d\d/.test(field.text));
  return sound.length > 0.6 * fields.length ? rowOf(span, fields) : undefined;
}

/** Data has other lists too, so only what has about the shape of a Sudoku is taken for one. */
function gridsOf(rows: readonly Row[], { name }: Context): SudokuFinding[] {
  const width = usualLength(rows) ?? 0;
  const isExpected = name === '' || isPuzzleName(name);
  if (rows.length === 1 && rows[0].problem && rows[0].end - rows[0].start > 2 * 60) {
    return isExpected ? [failure(rows[0].problem)] : [];
  }
  if (width >= LONG_LINE || (width === 16 && rows.length !== 16 && rows.every(fitsFour))) {
    const isNear = (count: number) => isArea(count) || Math.abs(count - 81) <= 9 || isPuzzleName(name);
    return isNear(width) ? rows.map((row) => findLine(row, NO_HEADERS)) : [];
  }
  const isNear = (isSide(width) || isSide(rows.length)) && Math.abs(rows.length - width) <= 2;
  return width >= 4 && rows.length >= 3 && (isNear || isPuzzleName(name) || (isExpected && width === 9))
    ? [findGrid(rows, width, NO_HEADERS)]
    : [];
}

/** A string is read as any text is. What cannot be read is an error only where a puzzle is expected. */
function inText({ text, start, end }: Value, { name, isSolution }: Context): Finding[] {
  if (isSolution && /^[1-9]+$/.test(text)) return [];
  const span = { start, end };
  const isExpected =
    isPuzzleName(name) || (/^(?=.*(?:0|\.\.))[\d.]{5}[\w.]{65,85}$/.test(text) && !/[a-z].*[a-z].*[a-z]/i.test(text));
  const isCode = text.length >= 16 && hasVariantCode(text);
  if (!isCode && /^[\d.]{16,700}$/.test(text)) {
    const isLikely = isArea(text.length) && (text.length > 16 || /^[0-4.]+$/.test(text));
    return isExpected || isLikely
      ? [findLine({ ...span, afterGap: false, ...readTokens(text, start) }, NO_HEADERS)]
      : [];
  }
  if ((!isCode && !/\d|\.\./.test(text)) || (text.length < 16 && !/E\+/i.test(text))) return [];
  const isList = /^[[{]/.test(text) && STARTS_LIST.test(text);
  const findings = isList
    ? findInData(sudokusIn, text)
    : isCode
      ? variantCodes.read(text)
      : readSudokuLines(linesOf(text));
  return [...findings].flatMap((finding): Finding | [] => {
    const moved = (problem: Problem) => ({ ...problem, span });
    if (finding.ok) return { ...finding, span, layout: undefined, warnings: finding.warnings?.map(moved) };
    return isExpected || isCode || finding.problems[0].code === 'unsupported'
      ? failure(moved(finding.problems[0]))
      : [];
  });
}

/** The findings without solutions and other data, and with the labels that stand around them. */
function kept(findings: readonly Finding[], context: Context): Finding[] {
  const { name, isSolution, labels, rating, box, description = '' } = context;
  const all = findings.flatMap((finding): Finding | [] => {
    if (!finding.ok) return isSolution && !isPuzzleName(name) ? [] : finding;
    const found = box ? withBox(finding as FoundSudoku, box) : finding;
    const puzzle = labelled(found.puzzle as Sudoku, labels);
    if ((isSolution && isFull(puzzle)) || hasManyRepeats(puzzle)) return [];
    return withRuleRemark({ ...found, puzzle, rating: rating ?? found.rating }, puzzle.title);
  });
  return [...withRulesOfText(all, description)];
}

const STARTS_LIST = /[[{(][\s|]*(?:(?:["'“][^"'”\r\n]{0,25}["'”]|[\w.-]{1,4})[\s,]+){3}|[[{(]\s*["'][\d.]{81}/;
const MINIZINC = /\barray[23]d\(|=\s*\[\|/;

/** A list of rows, a list of strings or one flat list, as in JSON and most programming languages. */
export const sudokuArrays: Reader = {
  name: 'Sudoku in JSON or source code',
  extensions: [],
  recognise(text) {
    // JSON may stand below a comment, a title or a code fence.
    const isBelowWords = /^(?:[^\d{]*\d){0,12}[^\d{]*[\r\n][ \t[]*\{\s*"/.test(text.slice(0, 1000));
    if (isJson(text) || (isBelowWords && holdsAny(sudokusIn, text)) || MINIZINC.test(text)) return 'surely';
    if (!STARTS_LIST.test(text.replace(/(?<!["':])(?:\/\/|#).*|^>[> ]*/gm, ''))) return 'no';
    // The reader of free text would find the grid, and miss the rule.
    const opening = first(findInData(sudokusIn, text));
    return opening && !opening.ok && opening.problems[0].code === 'unsupported' ? 'surely' : 'perhaps';
  },
  read: (text) => findInData(sudokusIn, text),
};

function sudokusInXml(text: string, mayBreakOff = false): Iterable<Finding> {
  const parsed = attempt(() => ({ ok: true as const, root: valuesOfXml(text, mayBreakOff) }));
  if (!parsed.ok) return [parsed];
  return parsed.root ? sudokusIn(parsed.root) : [];
}

/** The XML of a program that has no reader of its own. A long file streams as free text, unless that would miss a rule. */
export const sudokuXml: Reader = {
  name: 'Sudoku in XML',
  extensions: [],
  recognise(text) {
    const statesRule = (finding: Finding) => !finding.ok && finding.problems[0].code === 'unsupported';
    return first(sudokusInXml(text))?.ok || [...sudokusInXml(text, true)].some(statesRule) ? 'surely' : 'no';
  },
  read: (text) => sudokusInXml(text),
};

export const sudokuJsonLines: Reader = {
  name: 'Sudoku in JSON Lines',
  extensions: [],
  recognise(text) {
    const startsWithPuzzle = () => first(findInJsonLines(sudokusIn, linesOf(text)))?.ok === true;
    return isJsonLines(text) && (startsWithPuzzle() || holdsAny(sudokusIn, text)) ? 'surely' : 'no';
  },
  read: (text) => findInJsonLines(sudokusIn, linesOf(text)),
  readLines: (lines) => findInJsonLines(sudokusIn, lines),
};
