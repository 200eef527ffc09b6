// Which puzzles go on which page. All pages are planned as plain numbers first, and each is fitted again when it is
// drawn, so the memory holds one page's figures at a time.
import { range } from '../lists';
import type { Card } from './card';
import { MILLIMETRE, type Page, type Typeface } from './drawing';
import { printedText, puzzleCard, solutionCard, type Entry, type RemarkListener } from './entry';
import { PAPERS, PER_PAGE, type PerPage, type SheetOptions } from './options';
import { fitPage, turned, type FittedPage, type PageStyle } from './page';
import { spreadPages } from './spread';

/** What the user should know of how an entry came out or, without one, the title of the pages. */
interface Remark {
  readonly entry?: number;
  readonly topic: string;
  readonly message: string;
}

export interface Sheets {
  readonly pageCount: number;
  /** Each is drawn when it is asked for. */
  readonly pages: Iterable<Page>;
  readonly remarks: readonly Remark[];
  /** A puzzle's cells are too small even on a page of its own, and the option `spread` would help. */
  readonly needsSpreading: boolean;
}

/** Entries that share a page, or one that has several. */
interface Placement {
  readonly start: number;
  readonly count: number;
  readonly perPage: PerPage;
  readonly pages: number;
  readonly isSpread?: boolean;
}

/** The puzzles in their order, and then their solutions, as many to a page as stay legible. */
export function layOut(entries: readonly Entry[], options: SheetOptions, typeface: Typeface): Sheets {
  const remarks: Remark[] = [];
  const remarkOn =
    (entry?: number): RemarkListener =>
    (topic, message) =>
      remarks.push({ entry, topic, message });
  const title = printedText('title', options.title, typeface, remarkOn());
  const common = { paper: PAPERS[options.paper], typeface, title };
  const style = { ...common, nameLine: options.nameLine, rules: options.rules };
  const solutionStyle = { ...common, section: 'Solutions' };
  const styles = options.solutions ? [style, solutionStyle] : [style];
  if (styles.some((each) => fitPage([], 1, each).isTitleCut)) remarkOn()('heading', 'The title is cut short to fit.');

  const numberOf = (index: number) => (entries.length > 1 ? index + 1 : undefined);
  const puzzleAt = (index: number, remark?: RemarkListener) =>
    puzzleCard(entries[index], numberOf(index), typeface, remark);
  const solutionAt = (index: number) => solutionCard(entries[index], numberOf(index), typeface);

  let needsSpreading = false;
  const puzzles = plan(
    entries.length,
    (index) => puzzleAt(index, remarkOn(index)),
    (cards, start) => {
      const placement = placePuzzles(cards, entries[start], options, style);
      const placed = cards.slice(0, placement.count);
      fitted(placed, placement, entries[start], style)[0].cards.forEach((card, index) => {
        const remark = remarkOn(start + index);
        const advice = placement.perPage > 1 ? ' Put fewer puzzles on a page.' : '';
        if (card.areRulesCut) remark('rules', `The rules are cut short to fit.${advice}`);
        if (card.isCut) remark('cut', 'The title or the credits are cut short to fit.');
        if (placement.isSpread === true || card.cell >= placed[index].figure.smallestCell) return;
        const fitsAlone = fitsAPage(placed[index], style);
        const canSpread = !fitsAlone && entries[start + index].kind.printing.spread !== undefined;
        needsSpreading ||= canSpread;
        const cause = `The cells come out ${(card.cell / MILLIMETRE).toFixed(1)} mm wide, too small to fill in.`;
        remark('small', `${cause} ${ADVICE[fitsAlone ? 'fewer' : canSpread ? 'spread' : 'larger']}`);
      });
      return placement;
    },
  );
  const solutions = plan(options.solutions ? entries.length : 0, solutionAt, (cards) =>
    placeSolutions(cards, entries.length, options, solutionStyle),
  );

  const pageCount = [...puzzles, ...solutions].reduce((sum, { pages }) => sum + pages, 0);
  const sections = [
    { placements: puzzles, cardAt: puzzleAt, style },
    { placements: solutions, cardAt: solutionAt, style: solutionStyle },
  ];
  function* pages() {
    let number = 0;
    for (const { placements, cardAt, style } of sections) {
      for (const placement of placements) {
        const cards = range(placement.count).map((index) => cardAt(placement.start + index));
        for (const page of fitted(cards, placement, entries[placement.start], style)) {
          yield page.draw(pageCount > 1 ? `Page ${++number} of ${pageCount}` : '');
        }
      }
    }
  }
  return { pageCount, pages: { [Symbol.iterator]: pages }, remarks, needsSpreading };
}

const ADVICE = {
  fewer: 'Put fewer puzzles on a page.',
  spread: 'Spread it over several pages, or print it on larger paper.',
  larger: 'Give it a page to itself, and print that on larger paper.',
};

type Choice = Omit<Placement, 'start'>;

/** Goes through `total` cards, and makes each once. `choose` sees as many of the next as a page can hold. */
function plan(
  total: number,
  cardAt: (index: number) => Card,
  choose: (next: readonly Card[], start: number) => Choice,
): Placement[] {
  const placements: Placement[] = [];
  const next: Card[] = [];
  for (let start = 0; start < total;) {
    while (next.length < Math.min(Math.max(...PER_PAGE), total - start)) next.push(cardAt(start + next.length));
    const choice = choose(next, start);
    placements.push({ ...choice, start });
    next.splice(0, choice.count);
    start += choice.count;
  }
  return placements;
}

/** Where the layout may choose, puzzles share a page only if their cells are this much larger than the smallest of use. */
const COMFORT = 1.25;

/** With `spread`, the roomiest arrangement that takes most of the next puzzles. `first` is the first of them. */
function placePuzzles(cards: readonly Card[], first: Entry, options: SheetOptions, style: PageStyle): Choice {
  const asked = { count: Math.min(options.perPage, cards.length), perPage: options.perPage, pages: 1 };
  if (!options.spread || legibleCount(cards, asked.perPage, style, COMFORT) === asked.count) return asked;
  const best = PER_PAGE.filter((perPage) => perPage <= options.perPage)
    .map((perPage) => ({ count: legibleCount(cards, perPage, style, COMFORT), perPage, pages: 1 }))
    .reduce((best, choice) => (choice.count > best.count ? choice : best));
  if (best.count > 0) return best;
  const alone = { count: 1, perPage: 1, pages: 1 } as const;
  if (fitsAPage(cards[0], style) || !first.kind.printing.spread) return alone;
  const spread = { ...alone, isSpread: true };
  return { ...spread, pages: fitted(cards, spread, first, style).length };
}

/** A page takes at least as many solutions as puzzles, and more only where there are enough of them. */
function placeSolutions(cards: readonly Card[], total: number, options: SheetOptions, style: PageStyle): Choice {
  const counts = PER_PAGE.filter((count, index) =>
    count > options.perPage ? PER_PAGE[index - 1] < total : count === options.perPage || options.spread,
  );
  const isLegible = (count: PerPage) => legibleCount(cards, count, style) === Math.min(count, cards.length);
  const perPage = counts.findLast(isLegible) ?? counts[0];
  return { count: Math.min(perPage, cards.length), perPage, pages: 1 };
}

/** How many cards from the first on have large enough cells and all their rules, in this arrangement. */
function legibleCount(cards: readonly Card[], perPage: PerPage, style: PageStyle, comfort = 1): number {
  const page = fit(cards.slice(0, perPage), perPage, style);
  const end = page.cards.findIndex(
    ({ cell, areRulesCut }, index) => areRulesCut || cell < comfort * cards[index].figure.smallestCell,
  );
  return end < 0 ? page.cards.length : end;
}

const fitsAPage = (card: Card, style: PageStyle) => fit([card], 1, style).cards[0].cell >= card.figure.smallestCell;

function fitted(cards: readonly Card[], { perPage, isSpread }: Choice, first: Entry, style: PageStyle): FittedPage[] {
  const { printing } = first.kind;
  const cut = isSpread ? printing.spread?.bind(printing, first.puzzle) : undefined;
  return cut ? spreadPages(cards[0], cut, style) : [fit(cards, perPage, style)];
}

/** A page with one puzzle is landscape if that makes its cells larger by this factor. */
const MIN_LANDSCAPE_GAIN = 1.15;

function fit(cards: readonly Card[], perPage: PerPage, style: PageStyle): FittedPage {
  const portrait = fitPage(cards, perPage, style);
  if (perPage > 1) return portrait;
  const landscape = fitPage(cards, perPage, turned(style));
  return landscape.cards[0].cell > MIN_LANDSCAPE_GAIN * portrait.cards[0].cell ? landscape : portrait;
}
