import {
  BLACK,
  GREY,
  outlineOf,
  printTrace,
  type Extent,
  type Figure,
  type KeyEntry,
  type Lettering,
  type Primitive,
  type PrintedRule,
  type Typeface,
} from './drawing';
import { fitTitle, LEADING, textAt, wrapText } from './lettering';

/** A figure with its texts, which fills one place on a page. Any of the texts may be empty. */
export interface Card {
  readonly title: string;
  /** The text at the right of the title, such as the level. */
  readonly aside: string;
  readonly figure: Figure;
  /** Small print under the figure. */
  readonly caption: string;
  /** For the top of its page. */
  readonly howToPlay?: string;
}

export interface FittedCard {
  /** The side of the figure's cells. */
  readonly cell: number;
  readonly height: number;
  /** The title or the caption was too long to show whole. */
  readonly isCut: boolean;
  readonly areRulesCut: boolean;
  /** Draws it in the middle of a place that has this top left corner. */
  draw(left: number, top: number): Primitive[];
}

/** In sizes of the title. The heading has room for two smaller lines. */
const HEADING_HEIGHT = 2.2;
/** In lines of the caption. */
const KEY_LEADING = 1.3;
const CAPTION_LINES = 2;
/** The most of a place's height that rules may take, and the smallest letters that they shrink to for that. */
const RULES_SHARE = 0.5;
const SMALLEST_RULES = 6;
/** A sentence or two take little room, so they need not be small print. */
const BRIEF_RULES = { characters: 160, size: 9 };
/** Whoever solves from the paper has seen no warning. */
const RULES_ARE_CUT = 'Not all rules fit here';

/** Makes a card as large as its place allows. `size` is that of its title. */
export function fitCard(card: Card, place: Extent, size: number, typeface: Typeface): FittedCard {
  const { figure } = card;
  const small = { size: Math.max(7, 0.5 * size), colour: GREY };
  const line = LEADING * small.size;
  const above = HEADING_HEIGHT * size;
  const cellWith = (keyLines: number, rulesHeight = 0) => {
    // The caption's room is always kept, so that puzzles with and without one come out alike.
    const room = place.height - above - rulesHeight - (keyLines * KEY_LEADING + CAPTION_LINES + 0.4) * line;
    return Math.min(figure.largestCell, place.width / figure.width, room / figure.height);
  };
  // Texts are aligned with the edges of the figure, unless it is too narrow for them.
  const minWidth = Math.min(place.width, 11 * size);
  const maxKeyLines = keyLines(figure, minWidth, small, typeface).length;
  const widest = Math.max(minWidth, cellWith(maxKeyLines) * figure.width);
  const paragraphs = figure.rules ?? [];
  const isBrief = paragraphs.reduce((sum, { text }) => sum + text.length, 0) <= BRIEF_RULES.characters;
  const rulesSize = Math.max(small.size, isBrief ? BRIEF_RULES.size : 0);
  const rulesIn = (width: number) => fitRules(paragraphs, width, RULES_SHARE * place.height, rulesSize, typeface);
  // Rules take room from the figure, which makes them narrower and so longer. Long ones keep the whole width.
  const wideRules = rulesIn(widest);
  const narrowed = Math.max(minWidth, cellWith(maxKeyLines, wideRules.height) * figure.width);
  const narrowRules = rulesIn(narrowed);
  const isAsGood = narrowRules.height <= wideRules.height + rulesSize && !narrowRules.isCut;
  const [width, rules] = isAsGood ? [narrowed, narrowRules] : [widest, wideRules];
  const key = keyLines(figure, width, small, typeface);
  const cell = Math.min(cellWith(key.length, rules.height), width / figure.width);

  const aside = { size: 0.78 * size, colour: GREY };
  const asideWidth = card.aside ? typeface.widthOf(card.aside) * aside.size + size : 0;
  const title = fitTitle(card.title, width - asideWidth, size, typeface);
  const smallPrint = [rules.isCut && RULES_ARE_CUT, card.caption].filter(Boolean).join(' · ');
  const caption = wrapText(smallPrint, width, CAPTION_LINES, small, typeface);
  const keyTop = above + cell * figure.height + 0.4 * line;
  const rulesTop = keyTop + key.length * KEY_LEADING * line;
  const captionTop = rulesTop + rules.height;
  return {
    cell,
    height: captionTop + CAPTION_LINES * line,
    isCut: title.isCut || caption.isCut,
    areRulesCut: rules.isCut,
    draw(left, top) {
      const x = left + (place.width - width) / 2;
      const baseline = top + above - 0.6 * size;
      return [
        ...title.lines.map((text, index, { length }) =>
          textAt(text, x, baseline - (length - 1 - index) * 1.15 * title.lettering.size, title.lettering),
        ),
        ...(card.aside ? [textAt(card.aside, x + width, baseline, aside, 'end')] : []),
        ...figure.draw({ x: left + (place.width - cell * figure.width) / 2, y: top + above, cell }),
        ...key.flatMap((entries, index) =>
          entries.flatMap((entry) =>
            keyShapes(entry, x, top + keyTop + (index + 0.7) * KEY_LEADING * line, small.size),
          ),
        ),
        ...rules.draw(x, top + rulesTop),
        ...caption.lines.map((text, index) => textAt(text, x, top + captionTop + (index + 0.8) * line, small)),
      ];
    },
  };
}

/** In sizes of the rules' letters: the room for a sample, and the gap after it. */
const SAMPLE = { width: 4.6, height: 2.1, gap: 0.8 };

/** Rules in letters of at most this size, each beside its sample. What does not fit in the smallest letters is cut. */
function fitRules(
  rules: readonly PrintedRule[],
  width: number,
  room: number,
  size: number,
  typeface: Typeface,
): FittedRules {
  const lettering = { size, colour: BLACK };
  const line = LEADING * size;
  const paragraphs: ((left: number, top: number) => Primitive[])[] = [];
  let [height, isCut] = [rules.length > 0 ? 0.5 * size : 0, false];
  for (const { text, sample } of rules) {
    const [indent, least] = sample ? [(SAMPLE.width + SAMPLE.gap) * size, SAMPLE.height * size] : [0, line];
    isCut ||= height + least > room;
    if (isCut) break;
    const wrapped = wrapText(text, width - indent, Math.floor((room - height) / line), lettering, typeface);
    const textHeight = wrapped.lines.length * line;
    const middle = height + Math.max(least, textHeight) / 2;
    paragraphs.push((left, top) => [
      ...(sample ? sampleShapes(sample, left + (SAMPLE.width * size) / 2, top + middle, size) : []),
      ...wrapped.lines.map((words, index) =>
        textAt(words, left + indent, top + middle - textHeight / 2 + (index + 0.76) * line, lettering),
      ),
    ]);
    height += Math.max(least, textHeight) + 0.45 * size;
    isCut = wrapped.isCut;
  }
  if (isCut && size > SMALLEST_RULES) return fitRules(rules, width, room, Math.max(SMALLEST_RULES, size - 1), typeface);
  return { height, isCut, draw: (left, top) => paragraphs.flatMap((draw) => draw(left, top)) };
}

type FittedRules = Pick<FittedCard, 'height' | 'isCut' | 'draw'>;

/** A sample around a point, beside letters of this size. */
function sampleShapes({ bounds, traces }: Required<PrintedRule>['sample'], x: number, y: number, size: number) {
  const cell = size * Math.min(SAMPLE.width / bounds.width, SAMPLE.height / bounds.height);
  const placing = { x: x - cell * (bounds.x + bounds.width / 2), y: y - cell * (bounds.y + bounds.height / 2), cell };
  return traces.map((trace) => printTrace(trace, placing));
}

type PlacedKeyEntry = KeyEntry & { readonly indent: number };

function keyLines({ key }: Figure, width: number, { size }: Lettering, typeface: Typeface): PlacedKeyEntry[][] {
  const lines: PlacedKeyEntry[][] = [];
  let indent = Infinity;
  for (const entry of key) {
    const needed = (1.5 + typeface.widthOf(entry.label)) * size;
    if (indent + needed > width) {
      lines.push([]);
      indent = 0;
    }
    lines[lines.length - 1].push({ ...entry, indent });
    indent += needed + 1.2 * size;
  }
  return lines;
}

function keyShapes(
  { colour, label, indent }: PlacedKeyEntry,
  left: number,
  baseline: number,
  size: number,
): Primitive[] {
  const swatch = { x: left + indent, y: baseline - 0.9 * size, width: 1.1 * size, height: 1.1 * size };
  return [
    { type: 'boxes', boxes: [swatch], colour },
    { type: 'lines', lines: outlineOf(swatch), colour: GREY, weight: 0.4 },
    textAt(label, swatch.x + 1.5 * size, baseline, { size, colour: BLACK }),
  ];
}
