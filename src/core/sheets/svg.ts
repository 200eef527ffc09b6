import {
  dataOf,
  hasFlatEnds,
  MILLIMETRE,
  pathOf,
  spelt,
  WHITE,
  type Page,
  type Primitive,
  type Typeface,
} from './drawing';

/** The viewer picks the font, so widths are estimated, on the safe side of Helvetica's and Arial's bold. */
const listWidths = (): readonly (readonly [RegExp, number])[] => [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ ijlI.,'|/·]/, 0.28],
  [/[ftr!:;()[\]*-]/, 0.39],
  [/[\dacekszvxy]/, 0.56],
  [/[mwMW@%æœÆŒжмфшщыюЖМФШЩЫЮω]/, 1.03],
  [/(?=\p{Ll})[\0-\u052f\u1e00-\u1fff]/u, 0.64],
  [/[\0-\u06ff\u1e00-\u1fff]/, 0.79],
  [/\p{Extended_Pictographic}/u, 1.3],
];

/** The host draws with this file too, and its activation should not wait for these patterns. */
let widths: ReturnType<typeof listWidths> | undefined;

export const SVG_TYPEFACE: Typeface = {
  widthOf: (text) =>
    Array.from(text).reduce(
      (sum, character) => sum + ((widths ??= listWidths()).find(([kind]) => kind.test(character))?.[1] ?? 1),
      0,
    ),
  has: () => true,
};

export const SVG_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif";

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const escapeXml = (text: string) => text.replace(/[&<>]/g, (character) => ESCAPES[character]);

/** One page at its true size. `title` names it for a browser's tab and a screen reader, and must be tidy. */
export function renderSvg({ width, height, shapes }: Page, title: string): string {
  const size = `width="${spelt(width / MILLIMETRE)}mm" height="${spelt(height / MILLIMETRE)}mm"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${spelt(0, 0, width, height)}" role="img"`,
    `  font-family="${SVG_FONT}" stroke-linecap="square">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect width="100%" height="100%" fill="${WHITE}"/>`,
    ...shapes.map(elementOf).filter(Boolean),
    '</svg>\n',
  ].join('\n');
}

export function elementOf(shape: Primitive): string {
  switch (shape.type) {
    case 'boxes': {
      const path = shape.boxes.map(
        ({ x, y, width, height }) => `M${spelt(x, y)}H${spelt(x + width)}V${spelt(y + height)}H${spelt(x)}Z`,
      );
      return path.length > 0 ? `<path fill="${shape.colour}" d="${path.join('')}"/>` : '';
    }
    case 'lines': {
      const path = pathOf(shape.lines);
      return path && `<path fill="none" stroke="${shape.colour}" stroke-width="${spelt(shape.weight)}" d="${path}"/>`;
    }
    case 'path': {
      const { colour, opacity, weight, dashes } = shape;
      const attributes = [
        weight ? `fill="none" stroke="${colour}" stroke-width="${spelt(weight)}"` : `fill="${colour}"`,
        weight && `stroke-linejoin="round" stroke-linecap="${hasFlatEnds(shape) ? 'butt' : 'round'}"`,
        dashes && `stroke-dasharray="${spelt(...dashes)}"`,
        opacity < 1 && `opacity="${spelt(opacity)}"`,
      ];
      return `<path ${attributes.filter(Boolean).join(' ')} d="${dataOf(shape.steps)}"/>`;
    }
    case 'text': {
      const { text, x, y, size, colour, bold, anchor, angle } = shape;
      const turn = angle ? ` transform="rotate(${spelt(angle, x, y)})"` : '';
      const style = `font-size="${spelt(size)}" fill="${colour}"${bold ? ' font-weight="bold"' : ''}`;
      return `<text x="${spelt(x)}" y="${spelt(y)}" ${style} text-anchor="${anchor}"${turn}>${escapeXml(text)}</text>`;
    }
  }
}
