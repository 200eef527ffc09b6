// The build makes this file, its libraries and its font a bundle of their own, dist/pdf.mjs. Import only types from it.
import { PDFDocument, PDFName, type PDFDict, type PDFFont } from '@cantoo/pdf-lib';
import createBidi from 'bidi-js';
import {
  channelsOf,
  hasFlatEnds,
  spelt,
  type Page,
  type Path,
  type Primitive,
  type Text,
  type Typeface,
} from './drawing';
import { PdfFile } from './pdf-file';

export interface PdfPrinter {
  readonly typeface: Typeface;
  /** The file, piece by piece. It has no date and no random id, so the same pages give the same bytes. */
  render(pages: Iterable<Page>, title: string): AsyncIterable<Uint8Array>;
}

type Weight = 'regular' | 'bold';

/**
 * TrueType files, and their characters' widths in thousandths of the size. The widths are Helvetica's too. They are
 * listed apart so that a sheet in Helvetica alone does not wait for fontkit to load.
 */
type FontFamily = Record<Weight, { readonly base64: string; readonly widths: Partial<Record<string, number>> }>;

export function pdfPrinter(family: FontFamily): PdfPrinter {
  const typeface: Typeface = {
    widthOf(text, bold) {
      const { widths } = bold ? family.bold : family.regular;
      let sum = 0;
      for (const character of text) sum += widths[character] ?? 0;
      return sum / 1000;
    },
    has: (character) => character in family.regular.widths,
  };
  return {
    typeface,
    async *render(pages, title) {
      const document = await PDFDocument.create({ updateMetadata: false });
      document.setTitle(title);
      document.setCreator('Gridwise');
      const { context } = document;
      const file = new PdfFile(context);
      const fonts = new DocumentFonts(document, family);
      const opacities = context.obj({});
      const resources = context.register(context.obj({ Font: fonts.byName, ExtGState: opacities }));
      yield file.start();
      for (const { width, height, shapes } of pages) {
        await fonts.embedFor(shapes);
        for (const shape of shapes) {
          if (shape.type !== 'path' || shape.opacity === 1) continue;
          opacities.set(PDFName.of(opacityName(shape)), context.obj({ CA: shape.opacity, ca: shape.opacity }));
        }
        // The library's drawing calls keep objects for every digit until the end. As text, a page is written at once.
        const content = `1 0 0 -1 0 ${spelt(height)} cm 2 J\n${operatorsOf(shapes, fonts, typeface)}`;
        const contents = context.nextRef();
        const { node } = document.addPage([width, height]);
        node.set(PDFName.of('Resources'), resources);
        node.set(PDFName.of('Contents'), contents);
        yield file.object(contents, context.flateStream(content));
      }
      await document.flush();
      yield* file.end();
    },
  };
}

function operatorsOf(shapes: readonly Primitive[], fonts: DocumentFonts, typeface: Typeface): string {
  const lines: string[] = [];
  let text: TextObject | undefined;
  for (const shape of shapes) {
    if (shape.type === 'text') {
      if (!text) lines.push('BT');
      lines.push((text ??= new TextObject(fonts, typeface)).operatorsOf(shape));
      continue;
    }
    if (text) lines.push('ET');
    text = undefined;
    lines.push(drawingOperators(shape));
  }
  if (text) lines.push('ET');
  return lines.join('\n');
}

function drawingOperators(shape: Exclude<Primitive, Text>): string {
  const colour = spelt(...channelsOf(shape.colour));
  switch (shape.type) {
    case 'boxes': {
      const path = shape.boxes.map(({ x, y, width, height }) => `${spelt(x, y, width, height)} re`).join(' ');
      return path && `${colour} rg ${path} f`;
    }
    case 'lines': {
      const path = shape.lines.map(([x1, y1, x2, y2]) => `${spelt(x1, y1)} m ${spelt(x2, y2)} l`).join(' ');
      return path && `${colour} RG ${spelt(shape.weight)} w ${path} S`;
    }
    case 'path':
      return pathOperators(shape, colour);
  }
}

const PATH_OPERATORS = { M: 'm', L: 'l', C: 'c', Z: 'h' };

const opacityName = ({ opacity }: Path) => `opacity${Math.round(255 * opacity)}`;

function pathOperators(shape: Path, colour: string): string {
  const { steps, weight, dashes = [], opacity } = shape;
  const path = steps.map(([command, ...at]) => `${spelt(...at)} ${PATH_OPERATORS[command]}`).join(' ');
  const pen = weight && `${colour} RG ${spelt(weight)} w 1 j ${hasFlatEnds(shape) ? 0 : 1} J [${spelt(...dashes)}] 0 d`;
  return `q ${opacity < 1 ? `/${opacityName(shape)} gs ` : ''}${pen ? `${pen} ${path} S` : `${colour} rg ${path} f`} Q`;
}

const SHARE_BEFORE_ANCHOR = { start: 0, middle: 0.5, end: 1 };

/** Texts that follow each other. Each states only how it differs from the last, which keeps a page of clues small. */
class TextObject {
  private colour?: string;
  private font?: string;
  /** Where the last text starts, in hundredths of a point, unless it was turned. */
  private start?: readonly [x: number, y: number];

  constructor(
    private readonly fonts: DocumentFonts,
    private readonly typeface: Typeface,
  ) {}

  operatorsOf(shape: Text): string {
    const { text, colour, size, bold, anchor, angle = 0 } = shape;
    const encoded = this.fonts.encode(shape);
    const font = `/${encoded.font} ${Math.round(100 * size) / 100} Tf `;
    const before = SHARE_BEFORE_ANCHOR[anchor] * size * this.typeface.widthOf(text, bold);
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    const [x, y] = [Math.round(100 * (shape.x - before * cos)), Math.round(100 * (shape.y - before * sin))];
    // The page is flipped so that y runs down, and the matrix flips the letters back.
    const move =
      this.start && angle === 0
        ? `${(x - this.start[0]) / 100} ${(this.start[1] - y) / 100} Td`
        : `${spelt(cos, sin, sin, -cos, x / 100, y / 100)} Tm`;
    const changes =
      (colour === this.colour ? '' : `${spelt(...channelsOf(colour))} rg `) + (font === this.font ? '' : font);
    [this.colour, this.font, this.start] = [colour, font, angle === 0 ? [x, y] : undefined];
    return `${move} ${changes}<${encoded.codes}> Tj`;
  }
}

const isLatin1 = (text: string) => /^[ -\xff]*$/.test(text);

const weightOf = ({ bold }: Text): Weight => (bold ? 'bold' : 'regular');

const HELVETICA = { regular: 'Helvetica', bold: 'Helvetica-Bold' };

/** Glyphs are only set side by side. With these features on, fontkit would read large tables for nothing. */
const EMBEDDING = { subset: true, features: { kern: false, mark: false, mkmk: false, ccmp: false } };

/** A line in Latin-1 is set in Helvetica, which every viewer has. Any other is set in an embedded subset of the family. */
class DocumentFonts {
  readonly byName: PDFDict;
  private readonly embedded = new Map<Weight, { font: PDFFont; codes: Map<string, string> }>();

  constructor(
    private readonly document: PDFDocument,
    private readonly family: FontFamily,
  ) {
    // `embedStandardFont` would unpack metrics that are not needed, which takes longer than drawing a page.
    const { context } = document;
    this.byName = context.obj({});
    for (const BaseFont of Object.values(HELVETICA)) {
      const font = context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont, Encoding: 'WinAnsiEncoding' });
      this.byName.set(PDFName.of(BaseFont), context.register(font));
    }
  }

  /** Embeds the weights that these shapes need. Call it before encoding them. */
  async embedFor(shapes: readonly Primitive[]): Promise<void> {
    for (const shape of shapes) {
      if (shape.type !== 'text' || isLatin1(shape.text)) continue;
      const weight = weightOf(shape);
      if (this.embedded.has(weight)) continue;
      this.document.registerFontkit(await import('@cantoo/fontkit'));
      const font = await this.document.embedFont(this.family[weight].base64, EMBEDDING);
      this.embedded.set(weight, { font, codes: new Map() });
      this.byName.set(PDFName.of(weight), font.ref);
    }
  }

  /** The name of a line's font, and the line in that font's codes, in hexadecimal. */
  encode(shape: Text): { font: string; codes: string } {
    const weight = weightOf(shape);
    const embedded = this.embedded.get(weight);
    if (!embedded || isLatin1(shape.text)) {
      let codes = '';
      for (const character of shape.text) codes += character.charCodeAt(0).toString(16);
      return { font: HELVETICA[weight], codes };
    }
    // One character at a time: given a whole line, fontkit would reverse Hebrew again.
    const codes = Array.from(inVisualOrder(shape.text), (character) => {
      const code = embedded.codes.get(character) ?? embedded.font.encodeText(character).asString();
      embedded.codes.set(character, code);
      return code;
    });
    return { font: weight, codes: codes.join('') };
  }
}

const bidi = createBidi();

/**
 * A line's characters from left to right, since PDF viewers do not reorder them. The line as a whole runs from right to
 * left only if its first letter and most of its letters do.
 */
export function inVisualOrder(line: string): string {
  const types = Array.from(line, (character) => bidi.getBidiCharTypeName(character));
  const count = (direction: 'L' | 'R') => types.filter((type) => type === direction).length;
  return bidi.getReorderedString(line, bidi.getEmbeddingLevels(line, count('R') > count('L') ? 'auto' : 'ltr'));
}
