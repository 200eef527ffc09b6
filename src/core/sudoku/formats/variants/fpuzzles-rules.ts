// The rules of a puzzle in the prose of f-puzzles. SudokuPad draws clues but explains none, so a link has to.
import { groupBy } from '../../../lists';
import { capitalised } from '../../../text/wording';
import { clueName, clueRule, isConstraintType, isDecoration, isUnknownRule } from '../../constraints';
import { moduleOf, printConstraint, readConstraint, type Constraint } from '../../constraints';
import { hasSplitRegion, islandsOf, strayCells } from '../../constraints/looks/areas';
import { layoutOf, type Draft } from './draft';
import { textOf, type Fields } from './fields';

/** Starts a line of the prose that names a rule for which f-puzzles has no key. */
export const OTHER_RULE = 'Other rule: ';

/** A clue without a key, as its rule and its line in a file. */
export const clueInWords = (clue: Constraint, size: number): string =>
  `${clueRule(clue, size)} (${printConstraint(clue, size)})`;

/** The clue for which `clueInWords` gives exactly this text. */
function clueOfWords(text: string, size: number): Constraint | undefined {
  const [, key = '', value = ''] = /\. \(([a-z-]+): ([^()]*)\)$/.exec(text) ?? [];
  if (!isConstraintType(key)) return undefined;
  const reading = readConstraint(key, { key, value, start: 0, end: value.length }, size);
  const clue = reading.ok ? reading.constraint : undefined;
  return clue && clueInWords(clue, size) === text ? clue : undefined;
}

/** How to know a clue in SudokuPad, where its rule does not say. The colours are those of the writer's twins. */
const LOOKS: Partial<Record<Constraint['type'], string>> = {
  'slow-thermo': 'Grey lines with a white bulb',
  palindrome: 'Plain grey lines',
  renban: 'Purple lines',
  whisper: 'Green lines',
  'region-sum': 'Blue lines',
  entropic: 'Peach lines',
  modular: 'Teal lines',
  between: 'Thin grey lines between circles',
  'double-arrow': 'Dark pink lines between circles',
  'greater-than': 'Signs on short thermometers',
  minimum: 'Grey cells whose arrows point inwards',
  maximum: 'Grey cells whose arrows point outwards',
  'given-candidates': 'Small blue digits',
  'row-index': 'Cells marked R',
  'column-index': 'Cells marked C',
  'box-index': 'Cells marked B',
};

const OUTSIDE = ['sandwich', 'x-sum', 'skyscraper'];

/** Whether SudokuPad draws this clue like another one, or leaves open which cells belong to it. */
function isAmbiguous(clue: Constraint, all: readonly Constraint[], size: number): boolean {
  const others = all.filter((other) => other !== clue);
  switch (clue.type) {
    case 'clone':
      return true;
    case 'extra-region':
      return others.some(({ type }) => ['extra-region', 'windoku', 'clone'].includes(type));
    case 'whisper':
      return others.some((other) => other.type === 'whisper' && other.difference !== clue.difference);
    case 'cage':
      return islandsOf(clue.cells, size).length > 1;
    case 'arrow':
      return clue.bulb.some((cell, index) => cell < clue.bulb[index - 1]);
    default:
      return OUTSIDE.includes(clue.type) && others.some(({ type }) => type !== clue.type && OUTSIDE.includes(type));
  }
}

/** A rule, and the places of those of its clues that the drawing does not settle. */
function paragraphOf(clues: readonly Constraint[], all: readonly Constraint[], size: number): string {
  const [first] = clues;
  if (first.type === 'regions') {
    const rule = 'Regions with thick borders replace the boxes. Digits do not repeat in a region.';
    const isUnclear = hasSplitRegion(first.regionOf, size) || strayCells(first.regionOf, size).length > 0;
    const map = `These are the regions of the cells, row by row, with a dot for none: ${moduleOf(first).print(first, size)}`;
    return isUnclear ? `${rule} ${map}` : rule;
  }
  const placeOf = (clue: Constraint) =>
    OUTSIDE.includes(clue.type) || clue.type === 'whisper' ? clueName(clue, size) : printConstraint(clue, size);
  const places = clues.filter((clue) => isAmbiguous(clue, all, size)).map(placeOf);
  const [look, rule] = [LOOKS[first.type], clueRule(first, size)];
  return `${look ? `${look}: ` : ''}${rule}${places.length > 0 ? ` (${capitalised(places.join('; '))})` : ''}`;
}

const BULLET = '• ';

/**
 * A line for the rule of every Sudoku, and one for each rule that the clues of f-puzzles' JSON follow. The reader works
 * them out again, and so tells them from the setter's own words.
 */
export function explanationOf(draft: Draft): string[] {
  const { size } = draft;
  const layout = layoutOf(draft);
  const clues = [...layout.clues, ...draft.clues].filter((clue) => !isDecoration(clue) && !isUnknownRule(clue));
  const hasBoxes = layout.box.rows > 1 && !clues.some(({ type }) => type === 'regions' || type === 'boxes');
  const letters = size > 9 ? ' A letter is a digit above 9: A is 10, B is 11, and so on.' : '';
  const basic = `Put the digits 1 to ${size} once in each ${hasBoxes ? 'row, column and box' : 'row and column'}.${letters}`;
  const rules = [...groupBy(clues, (clue) => clueRule(clue, size)).values()];
  return [basic, ...rules.map((same) => paragraphOf(same, clues, size))].map((line) => BULLET + line);
}

/** It comes after the clues, since the lines that only explain those are no part of the setter's words. */
export function readProse({ title, author, ruleset }: Fields, draft: Draft): void {
  // A note in a cage counts only where the key is missing.
  draft.labels = { title: textOf(title) || draft.labels.title, by: textOf(author) || draft.labels.by };
  const lines = [ruleset].flat().flatMap((text) => textOf(text).split(/\r?\n/));
  for (const line of lines.some((each) => each.startsWith(BULLET)) ? explanationOf(draft) : []) {
    if (!lines.includes(line)) continue;
    lines.splice(lines.lastIndexOf(line), 1);
    draft.namesAllRules = true;
  }
  const isOther = (line: string) => line.startsWith(OTHER_RULE) && line.trim().length > OTHER_RULE.length;
  for (const text of lines.filter(isOther).map((line) => line.slice(OTHER_RULE.length))) {
    draft.add(clueOfWords(text, draft.size) ?? { type: 'other-rule', text });
  }
  draft.rules = `${lines.filter((line) => !isOther(line)).join('\n')}\n${draft.rules}`;
}
