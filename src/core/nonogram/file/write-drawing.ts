import { chunks } from '../../lists';
import type { TextLine } from '../../text/lines';
import type { Nonogram } from '../board';
import { hasSameClues } from '../drawing/canvas';
import { clueText } from '../wording';
import { LineEditor } from './line-editor';
import { sectionOf, type NonogramFile } from './read';
import { areNumbered, labelOf, quoted, type Keyword, type Section } from './sections';
import { goalText, inkLegend, legendLines, paletteOf, pictureLines, readColours, type ColourTable } from './spelling';

const sameItems = <T>(a: readonly T[] = [], b: readonly T[] = []) =>
  a === b || (a.length === b.length && a.every((item, index) => item === b[index]));

/** Whether two puzzles differ in no more than the player's marks. */
export const hasSameDrawing = (a: Nonogram, b: Nonogram): boolean =>
  a.title === b.title &&
  sameItems(a.goal, b.goal) &&
  sameItems(a.picture, b.picture) &&
  hasSameClues(a, b) &&
  sameItems(legendLines('color', inkLegend(a)), legendLines('color', inkLegend(b)));

/** Writes all that a setter changes, each part where it stands. A `board` is left as it is. */
export function rewriteDrawing(file: NonogramFile, puzzle: Nonogram): string {
  const editor = new LineEditor(file.text, file.lines);
  for (const write of [writeTitle, writeInks, writeSize, writeClues, writeGoal, writePicture]) {
    write(editor, file, puzzle);
  }
  return editor.result();
}

type PartWriter = (editor: LineEditor, file: NonogramFile, puzzle: Nonogram) => void;

const sectionsOf = ({ sections }: NonogramFile, ...keywords: Keyword[]): Section[] =>
  sections.filter(({ keyword }) => keywords.includes(keyword));

const withArgument = ({ head, argument }: Section, text: string): string =>
  argument.text === '' ? `${head.text} ${text}` : head.text.slice(0, argument.start - head.start) + text;

/** The last line that says something, if only that a clue is empty. */
function lastLine({ lines, clueLines }: NonogramFile): TextLine {
  const written = lines.filter(({ text }) => text.trim() !== '');
  return [...written, ...clueLines].reduce((last, line) => (line.end > last.end ? line : last));
}

const writeTitle: PartWriter = (editor, file, { title }) => {
  if (title === file.puzzle.title) return;
  const sections = sectionsOf(file, 'title');
  if (title === undefined) for (const { head } of sections) editor.remove(head);
  else if (sections.length > 0) editor.replace(sections[0].head, withArgument(sections[0], quoted(title)));
  else editor.addAbove(file.sections[0].head, [`title ${quoted(title)}`]);
};

/** New lines go below the last of their kind, or else above `place`. */
function writeLegend(
  editor: LineEditor,
  file: NonogramFile,
  keyword: 'color' | 'palette',
  legend: ColourTable,
  place: TextLine,
) {
  const sections = sectionsOf(file, keyword);
  const known = readColours(sections, keyword, []);
  for (const section of sections) {
    const symbol = keyword === 'color' ? section.argument.text[0].toLowerCase() : section.argument.text[0];
    const rgb = legend.get(symbol);
    if (rgb === undefined) editor.remove(section.head);
    else if (rgb !== known.get(symbol)) editor.replace(section.head, withArgument(section, `${symbol} ${rgb}`));
  }
  const added = legendLines(keyword, new Map([...legend].filter(([symbol]) => !known.has(symbol))));
  const last = sections.at(-1);
  if (last) editor.addBelow(last.head, added);
  else editor.addAbove(place, added);
}

const writeInks: PartWriter = (editor, file, puzzle) =>
  writeLegend(editor, file, 'color', inkLegend(puzzle), sectionsOf(file, 'width', 'height', 'rows', 'columns')[0].head);

const writeSize: PartWriter = (editor, file, puzzle) => {
  for (const side of ['width', 'height'] as const) {
    const section = sectionOf(file, side);
    if (!section) editor.addAbove(sectionsOf(file, 'rows', 'columns')[0].head, [`${side} ${puzzle[side]}`]);
    else if (puzzle[side] !== file.puzzle[side]) editor.replace(section.head, withArgument(section, `${puzzle[side]}`));
  }
};

const writeClues: PartWriter = (editor, file, puzzle) => {
  const { clueLines, puzzle: before } = file;
  if (hasSameClues(before, puzzle)) return;
  const separator = clueLines.map(({ text }) => /(?<=\w)(?:, ?| )(?= *\d)/.exec(text)?.[0]).find(Boolean) ?? ',';
  const parts = { rows: clueLines.slice(0, before.height), columns: clueLines.slice(before.height) };
  for (const side of ['rows', 'columns'] as const) {
    const typed = parts[side].map((line) => ({ ...line, text: file.text.slice(line.start, line.end) }));
    const label = typed[0].text.slice(0, labelOf(typed[0])?.length ?? 0);
    const isNumbered = areNumbered(typed);
    const texts = puzzle[side].map((clue, index) => {
      const [line, old] = [typed.at(index), before[side].at(index)];
      const text = clueText(puzzle, clue, separator);
      // Whether a capital is a colour depends on the other clues, and a blank line on those below it.
      const isSure = line && parts[side][index].text !== '' && !/\p{Nd}[A-Z]/u.test(line.text);
      if (isSure && old && clueText(before, old, separator) === text) return line.text;
      return isNumbered ? `${label.replace(/\p{Nd}+/u, `${index + 1}`)} ${text}` : text;
    });
    editor.replaceAll(parts[side], texts);
  }
  // Another program's record of play, on the clues that were.
  for (const { head, body } of sectionsOf(file, 'saved')) for (const line of [head, ...body]) editor.remove(line);
};

const writeGoal: PartWriter = (editor, file, puzzle) => {
  const section = sectionOf(file, 'goal');
  const text = goalText(puzzle);
  if (text === undefined || text === goalText(file.puzzle)) return;
  if (!section) {
    editor.addBelow(lastLine(file), ['', `goal "${text}"`]);
    return;
  }
  const { head, argument, body } = section;
  const rows = chunks(Array.from(text), puzzle.width).map((row) => `"${row.join('')}"`);
  const inRows = argument.text === '' ? [head.text, ...rows] : [withArgument(section, rows[0]), ...rows.slice(1)];
  editor.replaceAll([head, ...body], body.length > 0 ? inRows : [withArgument(section, `"${text}"`)]);
};

const writePicture: PartWriter = (editor, file, { width, picture }) => {
  const { puzzle: before, lines } = file;
  if (width === before.width && sameItems(picture, before.picture)) return;
  const section = sectionOf(file, 'picture');
  const palette = paletteOf(picture ?? [], readColours(file.sections, 'palette', []));
  const rows = pictureLines(width, picture ?? [], palette);
  const legend = sectionsOf(file, 'palette').map(({ head }) => head);
  if (!section) {
    for (const line of legend) editor.remove(line);
    if (picture) editor.addBelow(lastLine(file), ['', ...legendLines('palette', palette), 'picture', ...rows]);
    return;
  }
  writeLegend(editor, file, 'palette', palette, section.head);
  editor.replaceAll(section.body.slice(0, before.height), rows);
  if (picture) return;
  editor.remove(section.head);
  const above = lines.findLast(({ end }) => end < Math.min(section.head.start, legend.at(0)?.start ?? Infinity));
  if (above?.text === '' && !file.clueLines.some(({ end }) => end === above.end)) editor.remove(above);
};
