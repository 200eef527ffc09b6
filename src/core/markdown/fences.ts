// Finds the fenced code blocks of a Markdown text, by the block rules of CommonMark. The preview has markdown-it for
// this, but VS Code does not lend its parser to an extension.
import { linesOf, type Span, type TextLine } from '../text/lines';

export interface Fence {
  /** What follows the backticks or tildes. */
  readonly info: string;
  /** The first line, from the backticks or tildes on. */
  readonly opening: Span;
  /** Without the marks of the quotes and the indentation of the lists that it stands in. */
  readonly lines: readonly TextLine[];
}

/** As markdown-it gives it. */
export const textOfFence = ({ lines }: Fence): string => lines.map(({ text }) => `${text}\n`).join('');

/** Where in the Markdown an offset into `textOfFence` stands. */
export function offsetInMarkdown({ lines, opening }: Fence, offset: number): number {
  for (const { start, text } of lines) {
    if (offset <= text.length) return start + offset;
    offset -= text.length + 1;
  }
  return (lines.at(-1) ?? opening).end;
}

const TAB = 4;
/** A line that is indented so far is code, and starts no block. */
const CODE_INDENT = 4;
/** Quotes and lists within each other, and the length of a rule. Both keep the work on each line small. */
const [DEEPEST, LONGEST_RULE] = [20, 1000];

/** Moves along a line by columns, of which a tab may have several. */
class Cursor {
  index = 0;
  column = 0;
  /** The columns of white space ahead, and what follows it. */
  indent = 0;
  words = '';

  constructor(private readonly text: string) {
    this.lookAhead();
  }

  skip(columns: number): void {
    for (let step = 0; step < columns; step++) {
      this.column++;
      if (this.text[this.index] !== '\t' || this.column % TAB === 0) this.index++;
    }
    this.indent -= columns;
    if (this.indent < 0) this.lookAhead();
  }

  takeQuoteMark(): boolean {
    if (this.indent >= CODE_INDENT || !this.words.startsWith('>')) return false;
    this.skip(this.indent + 1);
    this.skip(Math.min(1, this.indent));
    return true;
  }

  private lookAhead(): void {
    let { index, column } = this;
    for (; this.text[index] === ' ' || this.text[index] === '\t'; index++) {
      column += this.text[index] === ' ' ? 1 : TAB - (column % TAB);
    }
    [this.indent, this.words] = [column - this.column, this.text.slice(index)];
  }
}

/** A quote, or the item of a list as the columns by which its lines are indented. */
type Container = 'quote' | number;

function continues(container: Container, cursor: Cursor): boolean {
  if (container === 'quote') return cursor.takeQuoteMark();
  if (cursor.indent < container && cursor.words !== '') return false;
  cursor.skip(Math.min(container, cursor.indent));
  return true;
}

const isRule = (words: string) => words.length < LONGEST_RULE && /^([-*_])(?:[ \t]*\1){2,}[ \t]*$/.test(words);

/** Takes the mark of a quote or of an item. Only some items may break into a paragraph. */
function opens(cursor: Cursor, isInParagraph: boolean): Container | undefined {
  if (cursor.takeQuoteMark()) return 'quote';
  const { column, indent, words } = cursor;
  const mark = /^(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$)/.exec(words)?.[0];
  if (!mark || indent >= CODE_INDENT || isRule(words)) return undefined;
  const isEmpty = words.slice(mark.length).trim() === '';
  if (isInParagraph && (isEmpty || !/^(?:0*1[.)]|\D)$/.test(mark))) return undefined;
  cursor.skip(indent + mark.length);
  const gap = isEmpty || cursor.indent > CODE_INDENT ? 1 : cursor.indent;
  const width = cursor.column - column + gap;
  cursor.skip(Math.min(gap, cursor.indent));
  return width;
}

const BLOCK_TAGS =
  'address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|' +
  'fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|' +
  'menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul';

/** How a block of HTML starts, and what ends it. A fence within one is no fence. */
const HTML_BLOCKS: readonly (readonly [start: RegExp, end: RegExp])[] = [
  [/^<!--/, /-->/],
  [/^<\?/, /\?>/],
  [/^<!\[CDATA\[/, /\]\]>/],
  [/^<![A-Z]/, />/],
  [/^<(?:pre|script|style|textarea)(?:[\s>]|$)/i, /<\/(?:pre|script|style|textarea)>/i],
  [new RegExp(String.raw`^</?(?:${BLOCK_TAGS})(?:[\s>]|/>|$)`, 'i'), /^$/],
];
/** Any other tag starts one if it has its line to itself, outside a paragraph. */
const LONE_TAG = /^<\/?[a-z][\w-]*(?:\s[^<>]*)?\/?>\s*$/i;

/** The block that takes the next line of text. */
type Leaf =
  | { readonly type: 'none' | 'paragraph' }
  | { readonly type: 'html'; readonly end: RegExp }
  | { readonly type: 'fence'; readonly marks: string; readonly indent: number; readonly lines: TextLine[] };

const NONE: Leaf = { type: 'none' };

function leafStartedBy({ indent, words }: Cursor, isInParagraph: boolean): Leaf {
  if (words === '') return NONE;
  if (indent >= CODE_INDENT) return { type: isInParagraph ? 'paragraph' : 'none' };
  const marks = /^(?:`{3,}|~{3,})/.exec(words)?.[0];
  if (marks && (marks.startsWith('~') || !words.includes('`', marks.length))) {
    return { type: 'fence', marks, indent, lines: [] };
  }
  const end = HTML_BLOCKS.find(([start]) => start.test(words))?.[1];
  if (end) return end.test(words) ? NONE : { type: 'html', end };
  if (!isInParagraph && LONE_TAG.test(words)) return { type: 'html', end: /^$/ };
  return /^#{1,6}(?:[ \t]|$)/.test(words) || isRule(words) ? NONE : { type: 'paragraph' };
}

export function fencesIn(markdown: string): Fence[] {
  const fences: Fence[] = [];
  let containers: Container[] = [];
  let leaf = NONE;
  for (const line of linesOf(markdown)) {
    const cursor = new Cursor(line.text);
    const broken = containers.findIndex((container) => !continues(container, cursor));
    const isWithin = broken < 0;
    if (isWithin && leaf.type === 'html') {
      if (leaf.end.test(cursor.words)) leaf = NONE;
      continue;
    }
    if (isWithin && leaf.type === 'fence') {
      const closing = cursor.indent < CODE_INDENT && /^(?:`+|~+)(?=[ \t]*$)/.exec(cursor.words)?.[0];
      cursor.skip(Math.min(leaf.indent, cursor.indent));
      if (closing && closing.startsWith(leaf.marks)) leaf = NONE;
      else leaf.lines.push({ start: line.start + cursor.index, end: line.end, text: line.text.slice(cursor.index) });
      continue;
    }

    const kept = isWithin ? containers : containers.slice(0, broken);
    let isInParagraph = leaf.type === 'paragraph';
    const isUnderline = isInParagraph && isWithin && cursor.indent < CODE_INDENT && /^(?:=+|-+)\s*$/.test(cursor.words);
    while (kept.length < DEEPEST) {
      const container = opens(cursor, isInParagraph && isWithin);
      if (container === undefined) break;
      kept.push(container);
      isInParagraph = false;
    }
    leaf = isUnderline ? NONE : leafStartedBy(cursor, isInParagraph);
    // The rest of a paragraph needs none of the marks of its containers.
    if (!isInParagraph || leaf.type !== 'paragraph') containers = kept;
    if (leaf.type === 'fence') {
      const { words } = cursor;
      const opening = { start: line.end - words.length, end: line.end };
      fences.push({ info: words.slice(leaf.marks.length), opening, lines: leaf.lines });
    }
  }
  return fences;
}
