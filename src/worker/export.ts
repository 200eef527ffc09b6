import { allSeries, makeBooklet, NoBooklet } from '../core/exchange/booklet';
import { convert, puzzlesIn, type Source } from '../core/exchange/convert';
import { Notes, type Warnings } from '../core/exchange/notes';
import { draw, importPdfPrinter, mayNeedSpreading, type Piece, type PrintJob } from '../core/exchange/print';
import { previewsOf, targetWithId, TooMany, type Exportable, type ExportPreview } from '../core/exchange/targets';
import { seededRandom } from '../core/random';
import type { BookletContents } from '../core/sheets/booklet';
import type { SheetOptions } from '../core/sheets/options';
import { counted, numeral } from '../core/text/wording';
import { reportProgress } from './progress';

interface Output {
  readonly sheets: SheetOptions;
  /** Where dist/pdf.mjs can be imported from. */
  readonly pdfUrl?: string;
}

export interface ExportRequest extends Output {
  readonly sources: readonly Source[];
  readonly format: string;
}

export interface BookletRequest extends Output {
  readonly contents: BookletContents;
  readonly seed: number;
}

/** Without a file, the warnings say why. */
export interface Exported extends Warnings {
  /** The next of `fileCount` files. Many large ones come in several answers, and `moreFiles` asks for the next. */
  readonly files: readonly Uint8Array[];
  readonly fileCount: number;
  /** Of the puzzles. */
  readonly count: number;
}

export interface Survey extends Pick<Warnings, 'omissions'> {
  readonly previews: readonly ExportPreview[];
  /** A puzzle may be too large for a page. */
  readonly hasLarge: boolean;
}

function* watched(puzzles: Iterable<Exportable>, look?: (puzzle: Exportable) => void): Iterable<Exportable> {
  let count = 0;
  for (const puzzle of puzzles) {
    reportProgress(counted(++count, 'puzzle'));
    look?.(puzzle);
    yield puzzle;
  }
}

const WORK = { making: 'puzzle', solving: 'solved and rated', drawing: 'page' };

const printJob = (format: string, { sheets, pdfUrl = '' }: Output, ms: number): PrintJob => ({
  target: targetWithId(format),
  sheets,
  notes: new Notes(),
  timeLimit: ms,
  now: () => performance.now(),
  loadPdf: () => importPdfPrinter(pdfUrl),
  progress: (work, done, total) =>
    reportProgress(`${WORK[work]} ${numeral(work === 'making' ? done + 1 : done)} of ${numeral(total)}`),
});

/** An answer ends with the file that takes it past so many bytes. */
const ANSWER_BYTES = 8 << 20;

async function* answersOf(
  pieces: () => AsyncIterable<Piece> | Iterable<Piece>,
  notes: Notes,
): AsyncGenerator<Exported> {
  let [files, chunks, fileCount]: [Uint8Array[], Uint8Array[], number] = [[], [], 0];
  let [current, size] = [0, 0];
  const answer = () => ({ files, fileCount, count: notes.count, omissions: notes.omissions, remarks: notes.remarks });
  try {
    for await (const { file, files: total, content } of pieces()) {
      if (file > current) {
        files.push(joined(chunks.splice(0)));
        if (size > ANSWER_BYTES) {
          yield answer();
          [files, size] = [[], 0];
        }
      }
      [current, fileCount] = [file, total];
      chunks.push(typeof content === 'string' ? new TextEncoder().encode(content) : content);
      size += content.length;
    }
    if (chunks.length > 0) files.push(joined(chunks));
    chunks = [];
    yield answer();
  } catch (error) {
    if (!(error instanceof TooMany || error instanceof NoBooklet)) throw error;
    yield { files: [], fileCount: 0, count: 0, omissions: [], remarks: [error.message] };
  }
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  return bytes;
}

/** The export that has files left to give, and how many it gave. A worker does one job at a time. */
let unfinished: { readonly answers: AsyncGenerator<Exported>; readonly given: number } | undefined;

async function nextOf(answers: AsyncGenerator<Exported>, before = 0): Promise<Exported> {
  unfinished = undefined;
  const answer = (await answers.next()).value as Exported;
  const given = before + answer.files.length;
  if (given < answer.fileCount) unfinished = { answers, given };
  return answer;
}

export const exportJobs = {
  surveyExport(sources: readonly Source[]): Survey {
    const notes = new Notes();
    let hasLarge = false;
    const puzzles = watched(puzzlesIn(sources, notes), (puzzle) => (hasLarge ||= mayNeedSpreading(puzzle)));
    return { previews: previewsOf(puzzles), omissions: notes.omissions, hasLarge };
  },

  export(request: ExportRequest, ms: number): Promise<Exported> {
    const job = printJob(request.format, request, ms);
    const refuse = ({ place }: Exportable, cause: string) => job.notes.leftOut(place, cause);
    const pieces = () => convert(watched(puzzlesIn(request.sources, job.notes)), { ...job, refuse });
    return nextOf(answersOf(pieces, job.notes));
  },

  moreFiles(): Promise<Exported> {
    if (!unfinished) throw new Error('No export has files left.');
    return nextOf(unfinished.answers, unfinished.given);
  },

  bookletSeries: allSeries,

  booklet(request: BookletRequest, ms: number): Promise<Exported> {
    const job = printJob('pdf', request, ms);
    job.notes.count = request.contents.count;
    return nextOf(
      answersOf(() => draw(makeBooklet(request.contents, seededRandom(request.seed), job), job), job.notes),
    );
  },
};
