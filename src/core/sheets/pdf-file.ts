// Part of dist/pdf.mjs. The library can only save a document that it holds whole, so this writes its objects one by one.
import {
  PDFCrossRefSection,
  PDFHeader,
  PDFTrailer,
  PDFTrailerDict,
  type PDFContext,
  type PDFObject,
  type PDFRef,
} from '@cantoo/pdf-lib';

type Piece = string | Pick<PDFObject, 'sizeInBytes' | 'copyBytesInto'>;

/** Each method gives the next bytes of the file. */
export class PdfFile {
  private size = 0;
  private readonly offsets = new Map<PDFRef, number>();

  constructor(private readonly context: PDFContext) {}

  start(): Uint8Array {
    return this.bytesOf(PDFHeader.forVersion(1, 7), '\n');
  }

  /** An object that the context has numbered and need not hold. */
  object(reference: PDFRef, object: PDFObject): Uint8Array {
    this.offsets.set(reference, this.size);
    return this.bytesOf(`${reference.objectNumber} ${reference.generationNumber} obj\n`, object, '\nendobj\n');
  }

  /** The objects that the context holds, and the table of where all objects are. */
  *end(): Iterable<Uint8Array> {
    const { context } = this;
    for (const [reference, object] of context.enumerateIndirectObjects()) yield this.object(reference, object);
    const table = PDFCrossRefSection.create();
    const inOrder = [...this.offsets].sort(([a], [b]) => a.objectNumber - b.objectNumber);
    for (const [reference, offset] of inOrder) table.addEntry(reference, offset);
    const { Root, Info } = context.trailerInfo;
    const trailer = PDFTrailerDict.of(context.obj({ Size: context.largestObjectNumber + 1, Root, Info }));
    yield this.bytesOf(table, trailer, '\n', PDFTrailer.forLastCrossRefSectionOffset(this.size), '\n');
  }

  private bytesOf(...pieces: Piece[]): Uint8Array {
    const sizeOf = (piece: Piece) => (typeof piece === 'string' ? piece.length : piece.sizeInBytes());
    const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + sizeOf(piece), 0));
    let offset = 0;
    for (const piece of pieces) {
      if (typeof piece !== 'string') offset += piece.copyBytesInto(bytes, offset);
      else for (const character of piece) bytes[offset++] = character.charCodeAt(0);
    }
    this.size += bytes.length;
    return bytes;
  }
}
