import { orElse, SNIFF_LENGTH, type Finding, type Found, type Reader } from '../formats/reader';
import { first, firstOf } from '../lists';
import { PLAYABLES } from '../playables';
import type { Playable } from '../puzzle/kind';
import { failure, LIMITS, MOST_PROBLEMS, syntaxError, tooLarge, type Problem, type SizeLimit } from '../puzzle/problem';
import type { TextLine } from '../text/lines';
import { capitalised } from '../text/wording';
import { allReaders } from './all-readers';
import { mixedList } from './mixed';

/** Where several formats are likely, each is tried on so many puzzles. */
const TRIAL = 3;

/** The puzzles of a text in any format, or else one problem. `name` is its file's name, if it has one. */
export function findPuzzles(text: string, name = ''): { format: string; findings: Iterable<Finding> } {
  const reader = readerFor(text, name);
  const limit = limitOf(reader);
  if (text.length > LIMITS[limit]) return { format: reader.name, findings: [failure(tooLarge(limit))] };
  return {
    format: reader.name,
    findings: orElse(reader.read(text, isNamedFor(reader, name)), () => noPuzzle(text.trim() === '')),
  };
}

/** The same for a text that is still arriving, in a format that `readerFor` has told from its start. */
export function findInLines(reader: Reader, lines: Iterable<TextLine>, head: string): Iterable<Finding> {
  return orElse(reader.readLines?.(lines, head) ?? [], () => noPuzzle(false));
}

export const limitOf = (reader: Reader): SizeLimit => (reader.readLines ? 'collection' : 'document');

const isNamedFor = ({ extensions }: Reader, name: string) =>
  extensions.some((ending) => name.toLowerCase().endsWith(ending));

/** The content decides, and the extension breaks a tie. Where no format fits, this is the one whose error is aptest. */
export function readerFor(text: string, name: string): Reader {
  const head = text.length > SNIFF_LENGTH ? wholeLines(text.slice(0, SNIFF_LENGTH)) : text;
  const isNamed = (reader: Reader) => isNamedFor(reader, name);
  const all = allReaders();
  const readers = [...all.filter(isNamed), mixedList, ...all.filter((reader) => !isNamed(reader))];
  const likely: Reader[] = [];
  for (const reader of readers) {
    const likeness = reader.recognise(head, isNamed(reader));
    if (likeness === 'surely') return reader;
    if (likeness === 'perhaps') likely.push(reader);
  }

  let damaged: Reader | undefined;
  for (const reader of likely) {
    const findings = firstOf(reader.read(head), TRIAL);
    const sound = findings.filter(({ ok }) => ok).length;
    if (sound > 0 && (!damaged || sound === findings.length)) return reader;
    if (findings.length > 0) damaged ??= reader;
  }
  return damaged ?? readers.find(isNamed) ?? all[all.length - 1];
}

/** Without a last line that is cut off, unless that is most of the text, as in XML without line breaks. */
function wholeLines(head: string): string {
  const end = Math.max(head.lastIndexOf('\n'), head.lastIndexOf('\r')) + 1;
  return 2 * end > head.length ? head.slice(0, end) : head;
}

function noPuzzle(isEmpty: boolean): Problem {
  const cause = `There is no puzzle here${isEmpty ? ': the text is empty' : ' that Gridwise knows'}.`;
  const expected = `${capitalised(PLAYABLES.map(({ name, words }) => `a ${name} ${words.looks}`).join('; '))}.`;
  return syntaxError({ start: 0, end: 0 }, `${cause} ${expected}`, 'no-puzzle');
}

/** A document is read at every key press, on the host's own thread, so a collection is followed only this far. */
const MOST_PUZZLES = 200;

/** What a text amounts to, for someone who wants to play it. */
export type Contents =
  | { readonly type: 'puzzle'; readonly format: string; readonly found: Found }
  /** The problems are those of its first puzzles. */
  | { readonly type: 'collection'; readonly format: string; readonly problems: readonly Problem[] }
  /** There is at least one problem. */
  | { readonly type: 'unreadable'; readonly problems: readonly Problem[] };

/** Reads a text in any format. One without any puzzle is a blank board, where `kind` is given and has one. */
export function contentsOf(text: string, name: string, kind?: Playable): Contents {
  const { format, findings } = findPuzzles(text, name);
  const problems: Problem[] = [];
  const puzzles: Found[] = [];
  let count = 0;
  for (const finding of findings) {
    if (finding.ok) puzzles.push(finding);
    else problems.push(...finding.problems.slice(0, MOST_PROBLEMS - problems.length));
    if (++count === MOST_PUZZLES) break;
  }

  // In a file of our own, a second puzzle that cannot be read is more likely a mistake in typing the first.
  if (puzzles.length > 1 || (puzzles.length === 1 && problems.length > 0 && !kind)) {
    return { type: 'collection', format, problems };
  }
  if (problems.length === 0) return { type: 'puzzle', format, found: puzzles[0] };
  const file = problems[0].code === 'no-puzzle' && !first(kind?.read(text) ?? []) ? kind?.blank?.(text) : undefined;
  if (!kind || !file) return { type: 'unreadable', problems };
  return { type: 'puzzle', format, found: { ok: true, kind: kind.id, puzzle: file.puzzle, span: file.span, file } };
}
