// The build makes this file, its library and its font a bundle of their own, dist/pdf.mjs. Import only types from it.
import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { channelsOf, spelt, type Page, type Shape, type Text, type Typeface } from './drawing';
import { DocumentFonts, typefaceOf, type Font } from './pdf-font';
import { inVisualOrder } from './typesetting';

export interface PdfPrinter {
  readonly typeface: Typeface;
  /** The file has no date and no random id, so the same pages give the same bytes. */
  render(pages: Iterable<Page>, title: string): Promise<Uint8Array>;
}

export function pdfPrinter(font: Font): PdfPrinter {
  const typeface = typefaceOf(font);
  return {
    typeface,
    async render(pages, title) {
      const document = await PDFDocument.create({ updateMetadata: false });
      document.setTitle(title);
      document.setCreator('Gridwise');
      const { context } = document;
      const fonts = new DocumentFonts(font);
      const resources = context.nextRef();
      for (const { width, height, shapes } of pages) {
        // The library's drawing calls keep objects for every digit until the end. As text, a page is compressed at once.
        const operators = shapes.map((shape) => operatorsOf(shape, fonts, typeface));
        const content = [`1 0 0 -1 0 ${spelt(height)} cm 2 J`, ...operators].join('\n');
        const { node } = document.addPage([width, height]);
        node.set(PDFName.of('Resources'), resources);
        node.set(PDFName.of('Contents'), context.register(context.flateStream(content)));
      }
      context.assign(resources, context.obj({ Font: fonts.embed(context) }));
      return document.save({ objectsPerTick: Infinity });
    },
  };
}

function operatorsOf(shape: Shape, fonts: DocumentFonts, typeface: Typeface): string {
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
    case 'text':
      return `${colour} rg BT ${textOperators(shape, fonts, typeface)} ET`;
  }
}

const SHARE_BEFORE_ANCHOR = { start: 0, middle: 0.5, end: 1 };

function textOperators({ text, x, y, size, bold, anchor }: Text, fonts: DocumentFonts, typeface: Typeface): string {
  const runs = fonts.encode(inVisualOrder(text), bold);
  const left = x - SHARE_BEFORE_ANCHOR[anchor] * size * typeface.widthOf(text, bold);
  // The page is turned over so that y runs down, and this turns the letters back.
  const place = `1 0 0 -1 ${spelt(left, y)} Tm`;
  return [place, ...runs.map(({ font, codes }) => `/${font} ${spelt(size)} Tf <${codes}> Tj`)].join(' ');
}
