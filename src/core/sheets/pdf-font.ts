import type { PDFContext, PDFRef } from '@cantoo/pdf-lib';
import { range } from '../lists';
import { spelt, type Typeface } from './drawing';

/** In thousandths of the size. The outline has `m`ove, `l`ine and `q`uadratic steps, each point relative to the last. */
type Glyph = readonly [width: number, outline: string];

type Glyphs = Partial<Record<string, Glyph>>;

/** It has the widths of Helvetica, so that either can set a line. */
export interface Font {
  readonly regular: Glyphs;
  readonly bold: Glyphs;
}

export const typefaceOf = (font: Font): Typeface => ({
  widthOf: (text, bold) =>
    Array.from(text).reduce((sum, character) => sum + (font[bold ? 'bold' : 'regular'][character]?.[0] ?? 0), 0) / 1000,
  has: (character) => character in font.regular,
});

/** Characters that one font of the document shows, as codes in hexadecimal. */
interface Run {
  readonly font: string;
  codes: string;
}

/** A PDF font has 256 codes, so each block of so many code points becomes a font of its own. */
interface Block {
  readonly start: number;
  readonly glyphs: Glyphs;
  readonly used: Set<number>;
}

const hex = (value: number, digits: number) => value.toString(16).toUpperCase().padStart(digits, '0');

/**
 * The fonts of one document. A line in Latin-1 is set in Helvetica, which every viewer has and shows best on a screen.
 * Any other is set in `font`, whose glyphs are embedded as they are used.
 */
export class DocumentFonts {
  private readonly blocks = new Map<string, Block>();

  constructor(private readonly font: Font) {}

  encode(text: string, bold?: boolean): Run[] {
    const isLatin = /^[ -\xff]*$/.test(text);
    const runs: Run[] = [];
    for (const character of text) {
      const point = character.charCodeAt(0);
      const code = point % 256;
      const font = (bold ? 'B' : 'R') + (isLatin ? '' : hex(point - code, 4));
      if (!isLatin) {
        const glyphs = bold ? this.font.bold : this.font.regular;
        const block = this.blocks.get(font) ?? { start: point - code, glyphs, used: new Set() };
        this.blocks.set(font, block);
        block.used.add(code);
      }
      if (runs.at(-1)?.font !== font) runs.push({ font, codes: '' });
      runs[runs.length - 1].codes += hex(code, 2);
    }
    return runs;
  }

  /** Adds the fonts of all that was encoded, and gives them by name. */
  embed(context: PDFContext): Record<string, PDFRef> {
    const standard = (BaseFont: string) =>
      context.register(context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont, Encoding: 'WinAnsiEncoding' }));
    return {
      R: standard('Helvetica'),
      B: standard('Helvetica-Bold'),
      ...Object.fromEntries(Array.from(this.blocks, ([name, block]) => [name, embedBlock(context, block)])),
    };
  }
}

/** Holds every glyph of the font. */
const BOUNDS = [-600, -400, 1400, 1200];

/** As a Type 3 font: PDF 32000-1, section 9.6.5. */
function embedBlock(context: PDFContext, { start, glyphs, used }: Block): PDFRef {
  const stream = (content: string) => context.register(context.flateStream(content));
  const glyphAt = (code: number) => glyphs[String.fromCharCode(start + code)] ?? ([0, ''] as const);
  const nameAt = (code: number) => `uni${hex(start + code, 4)}`;
  const codes = [...used].sort((a, b) => a - b);
  return context.register(
    context.obj({
      Type: 'Font',
      Subtype: 'Type3',
      FontBBox: BOUNDS,
      FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
      FirstChar: 0,
      LastChar: 255,
      Widths: range(256).map((code) => (used.has(code) ? glyphAt(code)[0] : 0)),
      Encoding: { Type: 'Encoding', Differences: codes.flatMap((code) => [code, nameAt(code)]) },
      CharProcs: Object.fromEntries(codes.map((code) => [nameAt(code), stream(procedureOf(glyphAt(code)))])),
      ToUnicode: stream(toUnicode(start)),
    }),
  );
}

function procedureOf([width, outline]: Glyph): string {
  let [x, y] = [0, 0];
  const path = Array.from(outline.matchAll(/([mlq])([^mlq]+)/g), ([, step, numbers]) => {
    const [dx, dy, endX, endY] = numbers.split(' ').map(Number);
    if (step !== 'q') return `${spelt((x += dx), (y += dy))} ${step}`;
    // PDF has only cubic curves. Their control points lie two thirds of the way to the quadratic one.
    const first = spelt(x + (2 * dx) / 3, y + (2 * dy) / 3);
    const second = spelt(x + dx + endX / 3, y + dy + endY / 3);
    return `${first} ${second} ${spelt((x += dx + endX), (y += dy + endY))} c`;
  });
  return [`${spelt(width, 0, ...BOUNDS)} d1`, ...path, path.length > 0 ? 'f' : ''].join('\n');
}

/** Lets a viewer search and copy the text. */
const toUnicode = (start: number): string => `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange
1 beginbfrange <00> <FF> <${hex(start, 4)}> endbfrange
endcmap CMapName currentdict /CMap defineresource pop end end`;
