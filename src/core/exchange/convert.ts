import { decode } from '../formats/decoding';
import type { Found } from '../formats/reader';
import type { Writer } from '../formats/writer';
import { positionFinder } from '../text/lines';
import { findPuzzles } from './find';
import type { Notes } from './notes';
import { print, type Piece, type PrintJob } from './print';
import { limitOf, lossesOf, obstacleTo, solutionWarning, TooMany, type Exportable } from './targets';

/** What an export needs from the command line or the editor. */
export interface Conversion extends PrintJob {
  /** Hears of a puzzle that the format cannot take. The others are still written. */
  refuse(puzzle: Exportable, cause: string): void;
}

/** Writes puzzles in a format, as they come if it allows. Without a puzzle that the format can take, there is no piece. */
export function convert(puzzles: Iterable<Exportable>, conversion: Conversion): AsyncIterable<Piece> | Iterable<Piece> {
  const { writer } = conversion.target;
  const taken = accepted(puzzles, conversion);
  if (!writer) return print(taken, conversion);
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
    const warning = solutionWarning(target, puzzle);
    if (warning) notes.remark('wrong-solution', puzzle.place, warning);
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

/** Every platform has it, but core has no platform's types. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** The files wait until they are counted. Their bytes take far less memory than the puzzles. */
function* fileEach(puzzles: Iterable<Exportable>, writer: Writer<Exportable>): Iterable<Piece> {
  const all = Array.from(puzzles, (puzzle) => new TextEncoder().encode([...writer.write([puzzle])].join('')));
  for (const [file, content] of all.entries()) yield { file, files: all.length, content };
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
