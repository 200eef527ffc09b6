import { decode } from '../formats/decoding';
import type { Found } from '../formats/reader';
import type { Writer } from '../formats/writer';
import { kindWithId } from '../kinds';
import { whyUndecidable, type Verdict } from '../puzzle/verdict';
import { tidied } from '../sheets/card';
import { layOut, type Entry } from '../sheets/layout';
import type { SheetOptions } from '../sheets/options';
import type { PdfPrinter } from '../sheets/pdf';
import { renderSvg, SVG_TYPEFACE } from '../sheets/svg';
import { positionFinder } from '../text/lines';
import type { ShouldStop } from '../time-limit';
import { findPuzzles } from './find';
import type { Notes } from './notes';
import { limitOf, lossesOf, obstacleTo, type Exportable, type Target } from './targets';

/** What an export needs from the command line or the editor. */
export interface Conversion {
  readonly target: Target;
  readonly sheets: SheetOptions;
  readonly notes: Notes;
  /** For each puzzle, in milliseconds. */
  readonly timeLimit: number;
  readonly now: () => number;
  loadPdf(): Promise<PdfPrinter>;
  /** Hears of a puzzle that the format cannot take. The others are still written. */
  refuse(puzzle: Exportable, cause: string): void;
  /** Hears that a solution was wanted, and that there is none or time ran out. */
  unsolved?(): void;
  /** Hears how far the solving and rating for sheets has come. */
  studied?(done: number, total: number): void;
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

/** More puzzles than the format takes at once. It is thrown before any piece is given. */
export class TooMany extends Error {}

/** Writes puzzles in a format, as they come if it allows. Without a puzzle that the format can take, there is no piece. */
export function convert(puzzles: Iterable<Exportable>, conversion: Conversion): AsyncIterable<Piece> | Iterable<Piece> {
  const { writer } = conversion.target;
  const taken = accepted(puzzles, conversion);
  if (!writer) return sheets(taken, conversion);
  return writer.holdsMany ? oneFile(taken, writer) : fileEach(taken, writer);
}

function* accepted(puzzles: Iterable<Exportable>, conversion: Conversion): Generator<Exportable, void> {
  const { target, notes, sheets } = conversion;
  const { most, cause } = limitOf(target, sheets.perPage);
  for (const puzzle of puzzles) {
    const obstacle = obstacleTo(target, puzzle);
    if (obstacle) {
      conversion.refuse(puzzle, obstacle);
      continue;
    }
    notes.written(lossesOf(target, puzzle));
    const advice = target.writer?.adviceOn?.(puzzle);
    if (advice) notes.remark(target.id, puzzle.place, advice);
    if (notes.count > most) throw new TooMany(cause);
    yield puzzle;
  }
}

function* oneFile(puzzles: Generator<Exportable, void>, writer: Writer<Exportable>): Iterable<Piece> {
  const first = puzzles.next();
  if (first.done) return;
  function* all(head: Exportable) {
    yield head;
    yield* puzzles;
  }
  for (const content of writer.write(all(first.value))) yield { file: 0, files: 1, content };
}

function* fileEach(puzzles: Iterable<Exportable>, writer: Writer<Exportable>): Iterable<Piece> {
  const all = [...puzzles];
  for (const [file, puzzle] of all.entries()) {
    yield { file, files: all.length, content: [...writer.write([puzzle])].join('') };
  }
}

async function* sheets(puzzles: Iterable<Exportable>, conversion: Conversion): AsyncIterable<Piece> {
  const { target, notes, sheets: options } = conversion;
  const all = [...puzzles];
  if (all.length === 0) return;
  const entries: Entry[] = [];
  for (const puzzle of all) {
    const entry = entryOf(puzzle, options.solutions, conversion);
    const { status } = entry.verdict;
    const remark = whyUndecidable(entry.verdict) ?? VERDICT_REMARKS[status];
    if (remark && (options.solutions || status !== 'unknown')) notes.remark(status, puzzle.place, remark);
    if (options.solutions && (status === 'none' || status === 'unknown')) conversion.unsolved?.();
    entries.push(entry);
    conversion.studied?.(entries.length, all.length);
  }

  const pdf = target.id === 'pdf' ? await conversion.loadPdf() : undefined;
  const { pages, pageCount, remarks } = layOut(entries, options, pdf?.typeface ?? SVG_TYPEFACE);
  for (const { entry, topic, message } of remarks) notes.remark(topic, all[entry].place, message);
  const title = all.length > 1 ? 'Puzzles' : tidied(all[0].puzzle.title ?? '') || 'Puzzle';
  if (pdf) {
    yield { file: 0, files: 1, content: await pdf.render(pages, title) };
    return;
  }
  let file = 0;
  for (const page of pages) yield { file: file++, files: pageCount, content: renderSvg(page, title) };
}

/** A sheet can do without a level, so it waits no longer than this for one, in milliseconds. */
const QUICK_CHECK_MS = 3000;

const VERDICT_REMARKS: Partial<Record<Verdict['status'], string>> = {
  multiple: 'This puzzle has more than one solution.',
  none: 'This puzzle has no solution.',
  unknown: 'Time ran out before the search for its solutions ended.',
};

/** Solves and rates a puzzle for its sheet. Each part has one deadline, so that a check reads the clock only once. */
function entryOf({ kind: id, puzzle }: Exportable, needsSolution: boolean, { timeLimit, now }: Conversion): Entry {
  const kind = kindWithId(id);
  const deadline = now() + timeLimit;
  const within = (ms: number): ShouldStop => {
    const end = Math.min(deadline, now() + ms);
    return () => now() >= end;
  };
  const verdict = kind.solve(puzzle, within(needsSolution ? timeLimit : QUICK_CHECK_MS));
  const level = verdict.status === 'unique' ? kind.rate?.(puzzle, within(QUICK_CHECK_MS))?.level : undefined;
  return { kind, puzzle, verdict, level };
}

/** A file's bytes, or the text that an editor holds of it. */
export interface Source {
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** The puzzles of files in any format. What cannot be read is noted. */
export function* puzzlesIn(sources: readonly Source[], notes: Notes): Iterable<Exportable> {
  for (const { name, content } of sources) {
    let text;
    try {
      text = typeof content === 'string' ? content : decode(content);
    } catch (error) {
      notes.leftOut(name, (error as Error).message);
      continue;
    }
    const positionOf = positionFinder(text);
    const placeOf = ({ start }: { start: number }) => `${name}:${positionOf(start).line}`;
    for (const finding of findPuzzles(text, name).findings) {
      if (!finding.ok) {
        notes.leftOut(placeOf(finding.problems[0].span), finding.problems[0].message);
        continue;
      }
      yield exportable(finding, placeOf(finding.span), notes);
    }
  }
}

/** A puzzle that was read. What its reader had to assume or leave out is noted. */
export function exportable({ kind, puzzle, extras, warnings = [] }: Found, place: string, notes: Notes): Exportable {
  for (const { code, message } of warnings) notes.remark(code, place, message);
  return { kind, puzzle, extras, place };
}
