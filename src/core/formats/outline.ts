// YAML, TOML and INI, as the same tree of values that JSON gives. Only keys, items and their nesting are read, and nothing
// is refused: a strict parser would turn the digits of a puzzle into a number, and know only one of the three.
import { LIMITS } from '../puzzle/problem';
import { linesOf, type TextLine } from '../text/lines';
import { blanked } from '../text/typed';
import { noItems, parseCode, wordsOfName, type Value } from './data';
import { attempt } from './reader';

/** What starts an entry. Its group is the entry's name, where it has one. */
const SECTION = /^(?:\[{1,2}([a-z][^[\],]{0,60})\]{1,2}|---)[ \t]*$/im;
const KEY = /^[ \t]*["']?([a-z_][\w. -]{0,60}?)["']?(?::(?!\S)| {0,40}=)/i;
const ITEM = /^[ \t]*-(?!\S)/;

/** In YAML, the indented lines below it are one string. */
const BLOCK_SCALAR = /^[ \t]*[|>][+\d-]{0,2}[ \t]*[\r\n]/;

const hasContent = ({ text }: TextLine) => /^\s*[^\s#;]/.test(text);
const indentOf = ({ text }: TextLine) => text.search(/\S/);

function firstWithContent(text: string): TextLine | undefined {
  for (const line of linesOf(text)) if (hasContent(line)) return line;
  return undefined;
}

/** The values of a whole file, if it starts as one of these does. */
export function valuesOfOutline(whole: string): Value | undefined {
  const text = blanked(whole, /^\ufeff|^```\w*$/gm);
  const opening = firstWithContent(text)?.text ?? '';
  if (![SECTION, KEY, ITEM].some((mark) => mark.test(opening))) return undefined;
  return SECTION.test(text) ? listOf('', text, 0, SECTION, 0) : valueOf('', text, 0, 0);
}

/** `text` follows the mark of an entry, which has become spaces so that all else stays in its column. */
function valueOf(name: string, text: string, offset: number, depth: number): Value {
  const opening = firstWithContent(text);
  // Within a key's own line, these marks are just text.
  const mayNest = opening && depth < LIMITS.depth && (name === '' || opening.start > 0);
  const mark = mayNest && [ITEM, KEY].find((each) => each.test(opening.text));
  if (mark) return listOf(name, text, offset, mark, depth);

  const plain = BLOCK_SCALAR.test(text) ? blanked(text, /^.*/) : blanked(text, /(?<!\S)#.*|^;.*/gm);
  const content = plain.trim();
  if (/^[[{"']/.test(content)) {
    const values = attempt(() => parseCode(text, offset).items());
    if (Array.isArray(values) && values.length === 1) return { ...values[0], name };
  }
  // In the rows of a grid, spaces at the start may be empty cells.
  const kept = /[\r\n]/.test(content) ? plain : content;
  const start = offset + plain.indexOf(kept);
  const type = /^(?:-?\d\d?|true|false|null|~)$/i.test(content) ? 'word' : 'string';
  return { type, name, text: kept, start, end: start + kept.length, items: noItems };
}

/** An entry reaches to the next line that has the same mark and is indented no further. */
function listOf(name: string, text: string, offset: number, mark: RegExp, depth: number): Value {
  function items(): Value[] {
    const entries: { start: number; found: RegExpExecArray | null }[] = [];
    let indent: number | undefined;
    for (const line of linesOf(text)) {
      if (!hasContent(line)) continue;
      indent ??= indentOf(line);
      const found = indentOf(line) <= indent ? mark.exec(line.text) : null;
      if (found || entries.length === 0) entries.push({ start: line.start, found });
    }
    return entries.map(({ start, found }, index) => {
      const own = text.slice(start, entries.at(index + 1)?.start);
      const { length } = found?.[0] ?? '';
      return valueOf(wordsOfName(found?.[1] ?? ''), ' '.repeat(length) + own.slice(length), offset + start, depth + 1);
    });
  }
  const content = text.trim();
  const start = offset + text.length - text.trimStart().length;
  return { type: 'list', name, text: content, start, end: start + content.length, items };
}
