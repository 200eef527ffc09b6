// Puzzles become sheets. Each waits packed, and the pages leave one by one, so a large collection needs little memory.
import { kindWithId } from '../kinds';
import type { Difficulty } from '../puzzle/generator';
import type { Grid } from '../puzzle/grid';
import type { PuzzleKind } from '../puzzle/kind';
import { whyUndecidable, type Verdict } from '../puzzle/verdict';
import type { Entry } from '../sheets/entry';
import { layOut } from '../sheets/layout';
import { tidied } from '../sheets/lettering';
import { PAPERS, type Paper, type SheetOptions } from '../sheets/options';
import { packNumbers } from '../sheets/packing';
import type { PdfPrinter } from '../sheets/pdf';
import { renderSvg, SVG_TYPEFACE } from '../sheets/svg';
import { counted, numeral } from '../text/wording';
import type { ShouldStop } from '../time-limit';
import type { Notes } from './notes';
import { mostPagesOf, TooMany, type Exportable, type Target } from './targets';

/** What sheets need from the command line or the editor. */
export interface PrintJob {
  readonly target: Target;
  readonly sheets: SheetOptions;
  readonly notes: Notes;
  /** For each puzzle, in milliseconds. */
  readonly timeLimit: number;
  readonly now: () => number;
  loadPdf(): Promise<PdfPrinter>;
  /** Hears that a solution was wanted, and that there is none or time ran out. */
  unsolved?(): void;
  /** Hears that a puzzle is too large for a page, and was not spread. */
  needsSpreading?(): void;
  /** Hears how many of the puzzles, or of the pages, are done. */
  progress?(work: 'making' | 'solving' | 'drawing', done: number, total: number): void;
}

/** The next bytes of a file. Files come one after another, and all pieces agree on how many there are. */
export interface Piece {
  readonly file: number;
  readonly files: number;
  readonly content: string | Uint8Array;
}

/** Loads dist/pdf.mjs. The bundler cannot follow a computed address, so the library stays out of the caller's bundle. */
export const importPdfPrinter = async (url: string): Promise<PdfPrinter> =>
  ((await import(url)) as { default: PdfPrinter }).default;

/** A puzzle that waits for its page. */
export class PackedEntry implements Entry {
  level?: Difficulty;
  private readonly unpack: () => Grid;
  private found: Omit<Entry['verdict'], 'solution'> = { status: 'unknown' };
  private solution?: () => number[];

  constructor(
    readonly kind: PuzzleKind,
    puzzle: Grid,
    readonly place: string,
  ) {
    this.unpack = kind.printing.pack(puzzle);
  }

  get puzzle(): Grid {
    return this.unpack();
  }

  get verdict(): Entry['verdict'] {
    return { ...this.found, solution: this.solution?.() };
  }

  keep(verdict: Verdict, level?: Difficulty): void {
    this.found = { status: verdict.status, cause: whyUndecidable(verdict) };
    this.solution = verdict.solution && packNumbers(verdict.solution);
    this.level = level;
  }
}

/** Solves, rates and draws the puzzles. */
export async function* print(puzzles: Iterable<Exportable>, job: PrintJob): AsyncIterable<Piece> {
  const entries = Array.from(puzzles, ({ kind, puzzle, place }) => new PackedEntry(kindWithId(kind), puzzle, place));
  if (entries.length === 0) return;
  if (job.sheets.spread) await checkPageCount(entries, job);
  entries.forEach((entry, index) => {
    study(entry, job);
    job.progress?.('solving', index + 1, entries.length);
  });
  yield* draw(entries, job);
}

const printerFor = (job: PrintJob) => (job.target.id === 'pdf' ? job.loadPdf() : undefined);

async function checkPageCount(entries: readonly Entry[], job: PrintJob): Promise<void> {
  const typeface = (await printerFor(job))?.typeface ?? SVG_TYPEFACE;
  const { pageCount } = layOut(entries, { ...job.sheets, solutions: false }, typeface);
  const most = mostPagesOf(job.target);
  if (pageCount <= most) return;
  const cause = `${job.target.name} takes at most ${counted(most, 'page')} of puzzles at a time`;
  throw new TooMany(`${cause}, and these spread over ${numeral(pageCount)}. Split the collection.`);
}

/** A sheet can do without a level, so it waits no longer than this for one, in milliseconds. */
const QUICK_CHECK_MS = 3000;

const VERDICT_REMARKS: Partial<Record<Verdict['status'], string>> = {
  multiple: 'This puzzle has more than one solution.',
  none: 'This puzzle has no solution.',
  unknown: 'Time ran out before the search for its solutions ended.',
};

/** Solves and rates a puzzle for its sheet. Each part has one deadline, so that a check reads the clock only once. */
function study(entry: PackedEntry, job: PrintJob): void {
  const [{ kind, puzzle }, { timeLimit, now, notes }, { solutions }] = [entry, job, job.sheets];
  const deadline = now() + timeLimit;
  const within = (ms: number): ShouldStop => {
    const end = Math.min(deadline, now() + ms);
    return () => now() >= end;
  };
  const verdict = kind.solve(puzzle, within(solutions ? timeLimit : QUICK_CHECK_MS));
  const { status } = verdict;
  entry.keep(verdict, status === 'unique' ? kind.rate?.(puzzle, within(QUICK_CHECK_MS))?.level : undefined);
  const remark = whyUndecidable(verdict) ?? VERDICT_REMARKS[status];
  if (remark && (solutions || status !== 'unknown')) notes.remark(status, entry.place, remark);
  if (solutions && (status === 'none' || status === 'unknown')) job.unsolved?.();
}

/** Draws puzzles that are solved and rated. */
export async function* draw(entries: readonly PackedEntry[], job: PrintJob): AsyncIterable<Piece> {
  const pdf = await printerFor(job);
  const { pages, pageCount, remarks, needsSpreading } = layOut(entries, job.sheets, pdf?.typeface ?? SVG_TYPEFACE);
  for (const { entry, topic, message } of remarks) {
    job.notes.remark(topic, entry === undefined ? 'Page heading' : entries[entry].place, message);
  }
  if (needsSpreading) job.needsSpreading?.();
  function* watched() {
    let done = 0;
    for (const page of pages) {
      yield page;
      job.progress?.('drawing', ++done, pageCount);
    }
  }
  const ownTitle = entries.length > 1 ? 'Puzzles' : tidied(entries[0].puzzle.title ?? '') || 'Puzzle';
  const title = tidied(job.sheets.title ?? '') || ownTitle;
  if (pdf) {
    for await (const content of pdf.render(watched(), title)) yield { file: 0, files: 1, content };
    return;
  }
  let file = 0;
  for (const page of watched()) yield { file: file++, files: pageCount, content: renderSvg(page, title) };
}

/** Whether there is a choice of paper and heading with which the puzzle is too large for a page, and can be spread. */
export function mayNeedSpreading({ kind: id, puzzle }: Exportable): boolean {
  const kind = kindWithId(id);
  if (!kind.printing.spread) return false;
  const entry: Entry = { kind, puzzle, verdict: { status: 'unknown' } };
  const options = { perPage: 1, solutions: false, nameLine: true, rules: true } as const;
  return (Object.keys(PAPERS) as Paper[]).some(
    (paper) => layOut([entry], { ...options, paper }, SVG_TYPEFACE).needsSpreading,
  );
}
