// One puzzle over several pages, each with a map of how they join.
import type { Card } from './card';
import { BLACK, centred, GREY, MILLIMETRE, outlineOf, WHITE, type Box, type Extent, type Primitive } from './drawing';
import { LEADING, textAt } from './lettering';
import { fitPage, turned, type FittedPage, type PageStyle } from './page';
import type { Part, Spread } from './printing';

/** The strip under each part, for the map and the words beside it. */
const MAP = { height: 17 * MILLIMETRE, gap: 3 * MILLIMETRE, widest: 45 * MILLIMETRE, largestPage: 7 * MILLIMETRE };

/** A page for each part, upright or turned, whichever needs fewer. */
export function spreadPages(card: Card, cut: (room: Extent) => Spread, upright: PageStyle): FittedPage[] {
  const [portrait, landscape] = [upright, turned(upright)].map((style) => {
    const room = roomOf(card, style);
    return { style, room, spread: cut({ width: room.width, height: room.height - MAP.height - MAP.gap }) };
  });
  const { style, room, spread } = landscape.spread.parts.length < portrait.spread.parts.length ? landscape : portrait;
  return spread.parts.map((part) => {
    const draw = ({ x, y }: Pick<Box, 'x' | 'y'>) => [
      ...part.draw(x, y),
      ...legendOf(spread, part, x, y + part.height + MAP.gap, style.paper),
    ];
    return fitPage(
      [withFigure(card, { width: room.width, height: part.height + MAP.gap + MAP.height }, draw)],
      1,
      style,
    );
  });
}

/** The card with another drawing, which is measured in points and never enlarged. */
const withFigure = (card: Card, extent: Extent, draw: Card['figure']['draw']): Card => ({
  ...card,
  figure: { ...card.figure, ...extent, smallestCell: 0, largestCell: 1, draw },
});

/** What a page leaves for the figure, beside the card's texts. */
function roomOf(card: Card, style: PageStyle): Extent {
  const { width, height } = fitPage([card], 1, style).place;
  const [texts] = fitPage([withFigure(card, { width, height: 0 }, () => [])], 1, style).cards;
  return { width, height: height - texts.height };
}

/** The parts as small pages, of which this one is dark. */
function legendOf(
  { columns, rows, parts, advice }: Spread,
  own: Part,
  left: number,
  top: number,
  paper: Extent,
): Primitive[] {
  const shape = paper.width / paper.height;
  const height = Math.min(MAP.largestPage, MAP.height / rows, MAP.widest / columns / shape);
  // Wider than a page where two digits need it.
  const width = Math.min(Math.max(shape * height, 4 * MILLIMETRE), MAP.widest / columns);
  const boxOf = ({ column, row }: Part) => ({ x: left + column * width, y: top + row * height, width, height });
  const size = Math.min(8, 0.75 * height, 0.75 * width);
  const numbers = parts.map((part, index) => {
    const { x, y } = boxOf(part);
    const lettering = { size, colour: part === own ? WHITE : BLACK, bold: part === own };
    return centred(String(index + 1), x + width / 2, y + height / 2, lettering);
  });
  const x = left + columns * width + 4 * MILLIMETRE;
  const name = `Part ${parts.indexOf(own) + 1} of ${parts.length}`;
  return [
    { type: 'boxes', boxes: [boxOf(own)], colour: GREY },
    { type: 'lines', lines: parts.map(boxOf).flatMap(outlineOf), colour: GREY, weight: 0.5 },
    ...numbers,
    textAt(name, x, top + 8, { size: 10, colour: BLACK, bold: true }),
    textAt(own.contents, x, top + 8 + LEADING * 10, { size: 9, colour: BLACK }),
    textAt(`Join the parts as in the map. ${advice}`, x, top + 8 + 2 * LEADING * 10, { size: 9, colour: GREY }),
  ];
}
