// Writes the JSON of f-puzzles. A rule that it has no key for goes into the prose, where the reader finds it again.
import { labelLosses, oneLine } from '../../../formats/labels';
import { writeEach, type Writer } from '../../../formats/writer';
import { chunks } from '../../../lists';
import { listed } from '../../../text/wording';
import { valuesOf } from '../../../value-set';
import { givensOnly, type Sudoku } from '../../board';
import { isDecoration, type Constraint } from '../../constraints';
import { rulesOf } from '../../constraints/compile';
import { boxNumbers, NO_REGION } from '../../constraints/layout';
import { LARGEST_VARIANT, usualBox } from '../../geometry';
import { isDrawing } from './drawings';
import { allowedAt, candidatesPart, partOf, shadingAt, type Part } from './fpuzzles-parts';
import { clueInWords, OTHER_RULE } from './fpuzzles-rules';

function gridOf(puzzle: Sudoku): object[][] {
  const size = puzzle.width;
  const usual = boxNumbers(usualBox(size));
  const { regionOf } = rulesOf(puzzle).layout;
  const isUsual = regionOf.every((region, cell) => region === usual[cell]);
  const cells = puzzle.cells.map(({ digit, given, candidates, notes }, cell) => ({
    value: digit || undefined,
    given: given || undefined,
    region: isUsual ? undefined : regionOf[cell] === NO_REGION ? null : regionOf[cell],
    givenPencilMarks: allowedAt(cell, puzzle),
    centerPencilMarks: candidates === undefined ? undefined : valuesOf(candidates),
    cornerPencilMarks: notes === 0 ? undefined : valuesOf(notes),
    c: shadingAt(cell, puzzle)?.fill,
    decoration: shadingAt(cell, puzzle)?.decoration,
  }));
  return chunks(cells, size);
}

function partsOf(puzzle: Sudoku): { parts: Part[]; lost: Constraint[] } {
  const { constraints = [] } = puzzle;
  const parts = constraints.map((clue) => partOf(clue, puzzle));
  return { parts: parts.filter((part) => part !== undefined), lost: constraints.filter((_, index) => !parts[index]) };
}

/** So that nobody takes the rest of the puzzle for all of it. */
function otherRulesOf({ width, constraints = [] }: Sudoku, lost: readonly Constraint[]): string[] {
  const textOf = (clue: Constraint) => (isDrawing(clue) ? 'Some drawings are missing.' : clueInWords(clue, width));
  const stated = constraints.flatMap((clue) => (clue.type === 'other-rule' ? clue.text : []));
  const texts = new Set([...stated, ...lost.filter((clue) => !isDecoration(clue)).map(textOf)]);
  return [...texts].map((text) => OTHER_RULE + oneLine(text));
}

/** The lines of an `explanation` follow the setter's words. */
export function jsonOf(puzzle: Sudoku, explanation: readonly string[] = []): object {
  const { parts, lost } = partsOf(puzzle);
  const keys: Record<string, true | unknown[]> = {};
  for (const [key, value] of [...parts, candidatesPart(puzzle)].flatMap((part) => Object.entries(part))) {
    const list = (keys[key] ??= Array.isArray(value) ? [] : true);
    if (list !== true && typeof value === 'object') list.push(...value);
  }
  const ruleset = [puzzle.rules ?? '', [...explanation, ...otherRulesOf(puzzle, lost)].join('\n')]
    .filter(Boolean)
    .join('\n\n');
  return {
    size: puzzle.width,
    title: oneLine(puzzle.title) || undefined,
    author: oneLine(puzzle.by) || undefined,
    ruleset: ruleset || undefined,
    grid: gridOf(puzzle),
    ...keys,
    solution: puzzle.solution,
  };
}

export function lossesOf(puzzle: Sudoku): string[] {
  const { lost } = partsOf(puzzle);
  const isRule = (clue: Constraint) => !isDrawing(clue) && !isDecoration(clue);
  const rules = [...new Set(lost.filter(isRule).map(({ type }) => `"${type}"`))];
  const inWords =
    rules.length > 1 ? `rules ${listed(rules)} (they are given in words)` : `rule ${rules[0]} (it is given in words)`;
  return [
    ...(rules.length > 0 ? [`the drawing of the ${inWords}`] : []),
    ...new Set(
      lost.filter((clue) => !isRule(clue)).map((clue) => (isDrawing(clue) ? 'some drawings' : `the ${clue.type}`)),
    ),
    ...labelLosses(puzzle, ['title', 'by']),
    ...(puzzle.colours ? ['your colours'] : []),
  ];
}

/** A digit in every cell would be read as the solution, so a full board is written without its entries. */
const isFilledIn = ({ cells }: Sudoku) => cells.every(({ digit }) => digit !== 0) && cells.some(({ given }) => !given);

/** JSON leaves some control characters as they are, and those could act on a terminal. */
export const printJson = (json: object): string =>
  JSON.stringify(json).replace(/\p{Cc}/gu, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);

export const fPuzzles: Writer<Sudoku> = {
  id: 'fpuzzles',
  name: 'f-puzzles',
  extension: '.json',
  holdsMany: false,
  obstacleTo: ({ width }) =>
    width > LARGEST_VARIANT ? `f-puzzles holds at most a 16×16 Sudoku, and this one is ${width}×${width}.` : undefined,
  lossesOf: (puzzle) => [...lossesOf(puzzle), ...(isFilledIn(puzzle) ? ['your entries'] : [])],
  write: writeEach((puzzle) => `${printJson(jsonOf(isFilledIn(puzzle) ? givensOnly(puzzle) : puzzle))}\n`),
};
