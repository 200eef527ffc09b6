import { LIMITS, pastLimit } from '../puzzle/problem';
import type { Span } from '../text/lines';
import { decodeReferences } from './references';
import { blanked } from '../text/typed';
import { excerpt, numeral } from '../text/wording';
import { noItems, wordsOfName, type Value } from './data';
import { oneLine } from './labels';
import { parsers } from './parsers';
import { attempt, refuse, type Finding } from './reader';

/** An element, with its name and those of its attributes in lower case. The span is that of the start of its tag. */
export interface Element extends Span {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: Element[];
  /** All the text within it. */
  text: string;
  /** Where its end tag ends. */
  close: number;
}

/** A format whose root holds any number of puzzles, each in an element called `item`. */
export interface XmlFormat {
  readonly roots: readonly string[];
  readonly item: string;
  /** `outer` has the elements around the item, from the root inward. Items within them are empty. */
  readItem(item: Element, outer: readonly Element[]): Finding;
}

/** The most in one tree. The clues of a 200×200 in colour have up to 160,800 tags. */
const [MOST_TAGS, MOST_CHARACTERS] = [200_000, 3 * LIMITS.puzzle];

const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u3000]/g;

/** Whether a line opens with a tag, and one of these elements starts there or later. */
export function hasElement(text: string, names: readonly string[]): boolean {
  const start = text.search(/^(?:[^\S\r\n]|>)*</m);
  return start >= 0 && new RegExp(`<(?:${names.join('|')})[\\s/>]`, 'i').test(text.slice(start));
}

/** Parses each item in its turn, so that memory does not grow with their number and a damaged one spoils no other. */
export function* readXml(source: string, format: XmlFormat): Iterable<Finding> {
  if (source.trim() === '') return;
  const document = attempt(() => openDocument(source, format));
  if (!document.ok) {
    yield document;
    return;
  }
  for (const { item, outer } of document.items) {
    yield attempt(() => format.readItem(document.parse(item.start, item.close)[0], outer));
  }
}

function openDocument(source: string, { roots, item }: XmlFormat) {
  if (source.length > LIMITS.document) refuse({ start: 0, end: 0 }, pastLimit('document'), 'too-large');
  // A message or a web page may have put text around the XML, quoting before its lines, and odd spaces into it.
  const start = Math.max(0, source.search(new RegExp(`<(?:\\?xml|!--|!doctype|${roots.join('|')})`, 'i')));
  const end = Array.from(
    source.matchAll(new RegExp(`</(?:${roots.join('|')})\\s*>`, 'gi')),
    (tag) => tag.index + tag[0].length,
  ).at(-1);
  const isQuoted = /(?:^|[\r\n])[ \t]*>[> \t]*$/.test(source.slice(Math.max(0, start - 80), start));
  const plain = (lines: string) => blanked(isQuoted ? blanked(lines, /^ *>[> ]*/gm) : lines, ODD_SPACE);
  // Some lines at a time, since a replacement holds all its matches at once.
  const text = source.replace(/.{1,50000}[^\r\n]{0,50000}/gs, plain);
  const hasEntities = text.includes('<!ENTITY');
  const parse = (from: number, to: number, skipped?: string) =>
    parseXml(text.slice(from, to), from, { hasEntities, skipped });

  const tops = parse(start, end === undefined || hasElement(text.slice(end), roots) ? text.length : end, item);
  const root = tops.at(0) ?? refuse({ start, end: start }, 'This XML has no element.');
  if (!roots.includes(root.name)) {
    refuse(root, `This XML is a <${root.name.slice(0, 20)}>, which holds no puzzle that Gridwise knows.`);
  }
  const items = tops.flatMap((top) => itemsIn(top, item, []));
  if (items.length === 0) refuse(root, `There is no <${item}> in this <${root.name}>.`, 'no-puzzle');
  return { ok: true as const, items, parse };
}

function itemsIn(
  item: Element,
  name: string,
  outer: readonly Element[],
): { item: Element; outer: readonly Element[] }[] {
  const inner = [...outer, item];
  return item.name === name ? [{ item, outer }] : item.children.flatMap((child) => itemsIn(child, name, inner));
}

/**
 * The document of any program as named values, like JSON. Gives nothing for a web page, or for text among tags, and refuses
 * damaged XML. `mayBreakOff` is for the start of a long file.
 */
export function valuesOfXml(text: string, mayBreakOff = false): Value | undefined {
  if (!/^\s*<[\w?!]/.test(text) || hasElement(text, ['html', 'body', 'table', 'pre'])) return undefined;
  const tops = parseXml(text, 0, { hasEntities: text.includes('<!ENTITY'), mayBreakOff });
  if (tops.length !== 1 || text.slice(tops[0].close).trim() !== '') return undefined;

  function valueOf({ name: tag, attributes, children, text: content, start, close: end }: Element): Value {
    const string = (key: string, value: string): Value => ({
      type: 'string',
      name: wordsOfName(key),
      text: value.trim(),
      start,
      end,
      items: noItems,
    });
    // Rows have no names in JSON.
    const name = /^(?:row|line)\d*$/.test(tag) ? '' : tag;
    if (children.length === 0 && (attributes.size === 0 || name === '')) return string(name, content);
    const items = () => [
      ...Array.from(attributes, ([key, value]) => string(key, value)),
      ...(children.length > 0 ? children.map(valueOf) : [string(name, content)]),
    ];
    return { type: 'list', name: wordsOfName(name), text: text.slice(start, end), start, end, items };
  }
  return valueOf(tops[0]);
}

const NO_ATTRIBUTES: ReadonlyMap<string, string> = new Map();

interface XmlOptions {
  readonly hasEntities: boolean;
  /** Elements of this name are left empty. */
  readonly skipped?: string;
  /** Elements that are still open end with the text. */
  readonly mayBreakOff?: boolean;
}

/** The outermost elements of a text that stands at `offset`. No DTD is read. */
function parseXml(text: string, offset: number, { hasEntities, skipped, mayBreakOff }: XmlOptions): Element[] {
  const { MarkupParser } = parsers();
  const tops: Element[] = [];
  const open: Element[] = [];
  let [tags, characters, depth, isData] = [0, 0, 0, false];
  const here = () => ({
    start: offset + Math.min(text.length, parser.startIndex),
    end: offset + Math.min(text.length, parser.startIndex),
  });
  const isSkipping = () => open.length > 0 && open[open.length - 1].name === skipped;

  function count(moreTags: number, moreCharacters: number): void {
    if ((tags += moreTags) <= MOST_TAGS && (characters += moreCharacters) <= MOST_CHARACTERS) return;
    const limits = `${MOST_CHARACTERS / LIMITS.puzzle} MB or ${numeral(MOST_TAGS)} tags`;
    refuse(open.at(0) ?? here(), `This XML has more than ${limits} in one puzzle, or around its puzzles.`, 'too-large');
  }
  function decoded(raw: string): string {
    const plain = decodeReferences(raw);
    const entity = hasEntities ? /&[\w.-]+;/.exec(plain) : null;
    if (!entity || !raw.includes(entity[0])) return plain;
    refuse(here(), 'Entities that a file declares are not expanded. Write the text itself.');
  }

  const parser = new MarkupParser(
    {
      onopentag(name, values) {
        const { start } = here();
        if (++depth > LIMITS.depth) {
          refuse(here(), `Elements are nested more than ${LIMITS.depth} deep here, or have no end tags.`, 'too-large');
        }
        if (isSkipping()) return;
        count(1, name === skipped ? 0 : parser.endIndex - parser.startIndex);
        const entries =
          name === skipped ? [] : Object.entries(values).map(([key, value]) => [key, decoded(value)] as const);
        const attributes = entries.length === 0 ? NO_ATTRIBUTES : new Map(entries);
        const element = { name, attributes, children: [], text: '', start, end: start + name.length + 1, close: start };
        (open.at(-1)?.children ?? tops).push(element);
        open.push(element);
      },
      ontext(raw) {
        if (isSkipping() || open.length === 0) return;
        count(0, raw.trim().length);
        open[open.length - 1].text += isData ? raw : decoded(raw);
      },
      oncdatastart: () => (isData = true),
      oncdataend: () => (isData = false),
      onclosetag(_, isImplied) {
        // The parser also closes a tag that the text breaks off in.
        if (depth === 0 || depth-- > open.length) return;
        const [element] = open.splice(-1);
        element.close = offset + Math.min(text.length, text.indexOf('>', parser.endIndex) + 1 || text.length);
        if (isImplied && !(text[parser.endIndex - 1] === '/' && parser.startIndex + offset === element.start)) {
          const isAtEnd = !text.includes('>', parser.startIndex);
          const missing = `<${excerpt(element.name).slice(1, -1)}> has no end tag.`;
          if (!isAtEnd) refuse(element, `This XML is damaged. ${missing}`);
          if (!mayBreakOff) refuse(here(), `This XML is cut short. ${missing}`);
          element.close = offset + text.length;
        }
        if (open.length > 0) open[open.length - 1].text += element.text;
      },
    },
    { xmlMode: true, decodeEntities: false, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(text);
  return tops;
}

export const childrenOf = ({ children }: Element, name: string): Element[] =>
  children.filter((child) => child.name === name);

const texts = new WeakMap<Element, Map<string, string>>();

/** The text of the first child of this name, on one line. A root may be asked once for each of its many children. */
export function textOf(element: Element | undefined, name: string): string {
  if (!element) return '';
  const known = texts.get(element) ?? new Map<string, string>();
  const text = known.get(name) ?? oneLine(element.children.find((child) => child.name === name)?.text);
  texts.set(element, known.set(name, text));
  return text;
}
