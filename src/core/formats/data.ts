// JSON, JSON Lines and the lists of source code, as one tree of values in which each kind looks for its puzzles.
import { firstOf } from '../lists';
import { failure, LIMITS, syntaxError, tooLarge } from '../puzzle/problem';
import type { Span, TextLine } from '../text/lines';
import { numeral } from '../text/wording';
import { parsers } from './parsers';
import { attempt, orElse, refuse, type Finding } from './reader';

export interface Value extends Span {
  /** A `list` is anything in brackets, an object too. A `word` is a number, `null` or another bare word. */
  readonly type: 'list' | 'string' | 'word';
  /** Its key, or the variable that it is assigned to, as lower-case words: "row clues" for `rowClues`. Or else "". */
  readonly name: string;
  /** A string's content, or else the value as it is written. */
  readonly text: string;
  /** They are made anew at each call. */
  items(): Value[];
}

export const noItems = (): Value[] => [];

export const wordsOfName = (name: string): string =>
  (name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').match(/\p{L}+/gu) ?? []).join(' ').toLowerCase();

/** The most that are made into values at once. */
const MOST_ITEMS = 600_000;

/** The numbers that describe a node. `AFTER` is the first node that is not within it. */
const [START, END, AFTER, NAME, NODE] = [0, 1, 2, 3, 4];

/** Takes a parser's events. As objects, the numbers of a 10 MB file would not fit in memory, so nodes are packed. */
class Tree {
  private nodes = new Int32Array(256 * NODE);
  private length = 0;
  private readonly names = new Map([['', 0]]);
  private readonly words = [''];
  private readonly open: { node: number; count: number }[] = [];
  private name = 0;

  constructor(
    private readonly text: string,
    private readonly offset: number,
  ) {
    this.begin(0);
  }

  /** How many lists are open. */
  get depth(): number {
    return this.open.length - 1;
  }

  nameNext(name: string): void {
    if (!this.names.has(name)) this.names.set(name, this.words.push(wordsOfName(name)) - 1);
    this.name = this.names.get(name) ?? 0;
  }

  add(start: number, end: number): void {
    const parent = this.open.at(-1);
    if (parent && ++parent.count > MOST_ITEMS) {
      this.refuse(start, `This list has more than ${numeral(MOST_ITEMS)} items.`, 'too-large');
    }
    if (this.length === this.nodes.length) {
      const { nodes } = this;
      (this.nodes = new Int32Array(2 * nodes.length)).set(nodes);
    }
    this.nodes.set([start, end, this.length + NODE, this.name], this.length);
    this.length += NODE;
    this.name = 0;
  }

  begin(start: number): void {
    if (this.depth === LIMITS.depth) {
      this.refuse(start, `Lists are nested more than ${LIMITS.depth} deep here.`, 'too-large');
    }
    // A list is told from a string or a word by its start, which is stored inverted.
    this.add(~start, start);
    this.open.push({ node: this.length - NODE, count: 0 });
  }

  end(end: number): void {
    const [{ node }] = this.open.splice(-1);
    this.nodes.set([end, this.length], node + END);
    this.name = 0;
  }

  refuse(start: number, message: string, code?: string): never {
    const at = this.offset + (start < 0 ? ~start : start);
    refuse({ start: at, end: at }, message, code);
  }

  /** A list of the outermost values. Lists that are still open end with the text. */
  root(): Value {
    while (this.open.length > 0) this.end(this.text.length);
    return this.valueAt(0);
  }

  private valueAt(node: number): Value {
    const { nodes, offset } = this;
    const isList = nodes[node + START] < 0;
    const [from, to] = [isList ? ~nodes[node + START] : nodes[node + START], nodes[node + END]];
    const [name, text, start, end] = [
      this.words[nodes[node + NAME]],
      this.text.slice(from, to),
      offset + from,
      offset + to,
    ];
    if (isList) return { type: 'list', name, text, start, end, items: () => this.itemsAt(node) };
    if (!/^["'“‘`]./s.test(text)) return { type: 'word', name, text, start, end, items: noItems };
    return {
      type: 'string',
      name,
      text: unescaped(/^(?:"{3}|'{3})./s.test(text) ? text.slice(3, -3) : text.slice(1, -1)),
      start: start + 1,
      end: end - 1,
      items: noItems,
    };
  }

  private itemsAt(list: number): Value[] {
    const { nodes } = this;
    const items = [];
    for (let node = list + NODE; node < nodes[list + AFTER]; node = nodes[node + AFTER]) items.push(this.valueAt(node));
    return items;
  }
}

const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

const unescaped = (text: string) =>
  text.replace(/\\(?:u([\da-f]{4})|(.))/gis, (_, code: string | undefined, sign: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[sign] ?? sign),
  );

/** It starts with an object, and has nothing that only Python or a word processor writes. Bare lists need no names. */
export const isJson = (text: string): boolean =>
  /^[\s[]{0,200}\{\s*"/.test(text) &&
  !/[:,[]\s*(?:None|True|False|NaN|['(“])|\u00a0/.test(text.replace(/"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"?/g, '""'));

/** Gives nothing where more text follows the first value. */
function parseJson(text: string, offset: number): Value | undefined {
  const { visitJson, jsonErrorName } = parsers();
  const tree = new Tree(text, offset);
  const errors: number[] = [];
  const [begin, end] = [(at: number) => tree.begin(at), (at: number) => tree.end(at + 1)];
  visitJson(
    text.replace(/^\ufeff/, ' '),
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (name) => tree.nameNext(name),
      onLiteralValue: (_, at, length) => tree.add(at, at + length),
      onError(code, at, length) {
        if (tree.depth === 0) errors[0] = at;
        else if (at + length >= text.trimEnd().length && !/[\]}]/.test(text.charAt(at))) {
          tree.refuse(Math.min(at, text.trimEnd().length), 'This JSON is cut short.');
        } else tree.refuse(at, `This JSON is damaged here: ${wordsOfName(jsonErrorName(code))}.`);
      },
    },
    { allowTrailingComma: true },
  );
  return errors.length === 0 ? tree.root() : undefined;
}

/** No library reads the lists of every language, and only their brackets, names, strings and words matter here. */
const CODE_TOKEN = new RegExp(
  [
    // Comments and e-mail quoting.
    /(?<!:)\/\/.*|#.*|^[ \t]*%%? .*|\/\*[^]{0,2000}?\*\/|^>[> ]*/,
    // A type or a function before its bracket: `new int[][] {`, `np.array(`, `vec![`.
    /(?:new )?(?:\[\w{0,4}\]){0,3}[a-z_][\w.:<>]{0,40}(?:(?:\[\w{0,4}\]){1,3} ?(?=\{)|(?=[({])|!(?=\[))/,
    // 1: a name, and the type that may follow it.
    /["'“]?([a-z_][\w-]{0,60}|(?<=["'“])[^"'”\r\n]{1,60}(?=["'”]))["'”]?(?:\[[\w*+ ]{0,20}\]){0,3}(?: ?: ?[a-z][\w.[\]<>| ]{0,60}(?==))?[ \t]{0,40}(?:=>|:=|<-|=(?!=)|:(?!\/))/,
    // 2: a string or a word.
    /("{3}[^]{0,5000}?"{3}|'{3}[^]{0,5000}?'{3}|"(?:[^"\\\r\n]|\\.){0,5000}"|'[^'\r\n]{0,5000}'|[“‘][^”’\r\n]{0,5000}[”’]|[^\s,;|"'[\]{}()]+)/,
    /[[\]{}();|]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gim',
);

/** In a matrix of MATLAB or MiniZinc, `;` or `|` ends a row. */
const MATRIX = /\[[^[\]{}()=:]*\]/y;

/** It refuses only what is past a limit. */
export function parseCode(text: string, offset: number): Value {
  const tree = new Tree(text, offset);
  let row: 'open' | 'next' | undefined;
  for (const { 0: token, 1: name, 2: word, index } of text.matchAll(CODE_TOKEN) as Iterable<
    RegExpExecArray & (string | undefined)[]
  >) {
    if (name) tree.nameNext(name);
    else if (word) {
      if (row === 'next') tree.begin(index);
      row &&= 'open';
      tree.add(index, index + word.length);
    } else if (token.length === 1 && '[{('.includes(token)) {
      tree.begin(index);
      MATRIX.lastIndex = index;
      row = /[;|]/.test(MATRIX.exec(text)?.[0] ?? '') ? 'next' : undefined;
    } else if (token.length === 1 && ']});|'.includes(token)) {
      if (row === 'open') tree.end(index);
      const isRowEnd = token === ';' || token === '|';
      row = isRowEnd && row ? 'next' : undefined;
      if (!isRowEnd && tree.depth > 0) tree.end(index + 1);
    }
  }
  return tree.root();
}

/** Looks for one kind's puzzles among the outermost values of a text. */
export type Finder = (root: Value) => Iterable<Finding>;

/** The puzzles of JSON or source code. `offset` is where the text stands in its file. */
export function findInData(find: Finder, text: string, offset = 0): Iterable<Finding> {
  if (text.length > LIMITS.document) return [failure(tooLarge('document'))];
  const parse = () => (isJson(text) ? parseJson(text, offset) : undefined) ?? parseCode(text, offset);
  const parsed = attempt(() => ({ ok: true as const, root: parse() }));
  return parsed.ok ? find(parsed.root) : [parsed];
}

/** Whether the start of a text has any. It may break off anywhere, so it is parsed as source code. */
export function holdsAny(find: Finder, head: string): boolean {
  const parsed = attempt(() => ({ ok: true as const, root: parseCode(head, 0) }));
  return parsed.ok && firstOf(find(parsed.root), 1).length > 0;
}

/** Its first two lines each have a whole object, or a whole list of lists. */
export function isJsonLines(text: string): boolean {
  const [first = '', second = ''] = firstOf(text.matchAll(/^\ufeff?[ \t]*[^\s#/`].*/gm), 2).map(([line]) =>
    line.trim(),
  );
  return /^(?:\{\s*".*\}|\[\s*\[.*\]\s*\])$/.test(first) && second.startsWith(first[0]);
}

/** The puzzles of JSON Lines. A line without one is an error, so that the answers of a batch keep their places. */
export function* findInJsonLines(find: Finder, lines: Iterable<TextLine>): Iterable<Finding> {
  for (const line of lines) {
    if (/^\s*(?:$|[#`]|\/\/)/.test(line.text)) continue;
    if (line.text.length > LIMITS.puzzle) yield failure(tooLarge('puzzle', line));
    else {
      yield* orElse(findInData(find, line.text, line.start), () =>
        syntaxError(line, 'This line of JSON holds no puzzle that Gridwise knows.'),
      );
    }
  }
}
