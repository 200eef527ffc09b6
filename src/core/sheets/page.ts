// One page: its heading, the places of its cards, and its footer.
import { chunks } from '../lists';
import { fitCard, type Card, type FittedCard } from './card';
import { BLACK, GREY, MILLIMETRE, type Extent, type Page, type Primitive, type Typeface } from './drawing';
import { fitTitle, LEADING, textAt, wrapText } from './lettering';
import type { PerPage, SheetOptions } from './options';

/** What the pages of one section have in common. The title has only characters of the typeface. */
export interface PageStyle extends Pick<SheetOptions, 'title' | 'nameLine' | 'rules'> {
  readonly paper: Extent;
  readonly typeface: Typeface;
  /** Its name stands in the footer, and beside a title. Such pages have no line for a name. */
  readonly section?: string;
}

export const turned = (style: PageStyle): PageStyle => ({
  ...style,
  paper: { width: style.paper.height, height: style.paper.width },
});

/** Wide enough for any office printer. The page number stands in the bottom margin. */
const MARGIN = { side: 15 * MILLIMETRE, top: 12 * MILLIMETRE, bottom: 18 * MILLIMETRE };
const GUTTER = { across: 10 * MILLIMETRE, down: 3 * MILLIMETRE };
const FOOTER_BASELINE = 11 * MILLIMETRE;

const ARRANGEMENTS: Record<PerPage, { columns: number; titleSize: number }> = {
  1: { columns: 1, titleSize: 20 },
  2: { columns: 1, titleSize: 14 },
  4: { columns: 2, titleSize: 12 },
  6: { columns: 2, titleSize: 11 },
};

/** The size of a card's title under a title of the page, which has to be the larger one. */
const LARGEST_SUBTITLE = 15;

export interface FittedPage {
  readonly cards: readonly FittedCard[];
  /** The room for each card. */
  readonly place: Extent;
  readonly isTitleCut: boolean;
  /** `number` is for the footer, and may be empty. */
  draw(number: string): Page;
}

/** Places at most `perPage` cards in reading order. */
export function fitPage(cards: readonly Card[], perPage: PerPage, style: PageStyle): FittedPage {
  const { width, height } = style.paper;
  const { columns, titleSize } = ARRANGEMENTS[perPage];
  const heading = headingOf(cards, style);
  const share = (length: number, parts: number, gutter: number) => (length + gutter) / parts - gutter;
  const place = {
    width: share(width - 2 * MARGIN.side, columns, GUTTER.across),
    height: share(height - heading.bottom - MARGIN.bottom, perPage / columns, GUTTER.down),
  };
  const size = style.title ? Math.min(titleSize, LARGEST_SUBTITLE) : titleSize;
  const fitted = cards.map((card) => fitCard(card, place, size, style.typeface));
  return {
    cards: fitted,
    place,
    isTitleCut: heading.isCut,
    draw(number) {
      // Every row is as far down its place as the others. A little above the middle looks like the middle.
      const topOffset = 0.35 * (place.height - Math.max(...fitted.map((card) => card.height)));
      const drawn = chunks(fitted, columns).flatMap((row, rowIndex) =>
        row.flatMap((card, column) =>
          card.draw(
            MARGIN.side + column * (place.width + GUTTER.across),
            heading.bottom + rowIndex * (place.height + GUTTER.down) + topOffset,
          ),
        ),
      );
      const shapes = [...heading.shapes, ...drawn];
      const footer = [style.section, number].filter(Boolean).join(' · ');
      if (footer) shapes.push(textAt(footer, width / 2, height - FOOTER_BASELINE, { size: 9, colour: GREY }, 'middle'));
      return { width, height, shapes };
    },
  };
}

const TITLE_SIZE = 19;
const NAME = { label: 'Name', lettering: { size: 11, colour: BLACK }, lineLength: 58 * MILLIMETRE };
const SECTION = { size: 14, colour: GREY };
const RULES = { size: 10, colour: BLACK };

/** The title at the left, the line for a name at the right, and how to play under both. */
function headingOf(cards: readonly Card[], { paper, typeface, title, nameLine, rules, section }: PageStyle) {
  const [left, right] = [MARGIN.side, paper.width - MARGIN.side];
  const nameStart = right - NAME.lineLength - (typeface.widthOf(NAME.label) + 0.5) * NAME.lettering.size;
  const sectionStart = section ? right - typeface.widthOf(section) * SECTION.size : undefined;
  const end = nameLine ? nameStart : sectionStart;
  const room = (end === undefined ? right : end - TITLE_SIZE) - left;
  const { lines, lettering, isCut } = fitTitle(title ?? '', room, TITLE_SIZE, typeface);
  const shapes: Primitive[] = [];
  let bottom = MARGIN.top;
  if (lines.length > 0 || nameLine) {
    const step = 1.15 * lettering.size;
    const baseline = bottom + TITLE_SIZE + Math.max(0, lines.length - 1) * step;
    shapes.push(...lines.map((text, index) => textAt(text, left, bottom + TITLE_SIZE + index * step, lettering)));
    if (nameLine) {
      const line = [right - NAME.lineLength, baseline + 1, right, baseline + 1] as const;
      shapes.push(textAt(NAME.label, nameStart, baseline, NAME.lettering));
      shapes.push({ type: 'lines', lines: [line], colour: GREY, weight: 0.5 });
    }
    if (section) shapes.push(textAt(section, right, baseline, SECTION, 'end'));
    bottom = baseline + 0.5 * TITLE_SIZE;
  }
  for (const paragraph of new Set(rules ? cards.flatMap(({ howToPlay }) => howToPlay ?? []) : [])) {
    for (const text of wrapText(paragraph, right - left, Infinity, RULES, typeface).lines) {
      bottom += LEADING * RULES.size;
      shapes.push(textAt(text, left, bottom - 0.3 * RULES.size, RULES));
    }
    bottom += 0.3 * RULES.size;
  }
  return { shapes, bottom, isCut };
}
