import { cellName, type CellValue } from '../puzzle/grid';
import type { Tool } from '../puzzle/kind';
import type { Outcome } from '../puzzle/report';
import { markCandidates, markCells, outline } from '../puzzle/shapes';
import { moveOf, type ProofFrame } from '../puzzle/step';
import { counted, listedBriefly, spaced } from '../text/wording';
import { neverStop, type ShouldStop } from '../time-limit';
import { has, isSingle, lowest, only, valuesOf } from '../value-set';
import { candidatesOf, digitsIn, emptyCells, isClassic, writtenCandidatesOf, type Sudoku } from './board';
import { CandidateGrid } from './candidate-grid';
import { readCornerMarks } from './corner-marks';
import { symbolOf } from './digits';
import { geometryOf, type UnitKind } from './geometry';
import { brokenRule } from './mistakes';
import type { SudokuMove } from './moves';
import { pairTrials } from './techniques/forcing/contradiction';
import { hiddenSingle } from './techniques/singles';
import { lockedDigits, type LockedDigit } from './techniques/subsets';
import { LEGEND } from './techniques/technique';
import { cellsOf } from './techniques/wording';

type Rule = Tool<Sudoku, SudokuMove>;

/** What a rule did; the report's heading is the rule's title. */
type Result = Pick<Outcome<SudokuMove>, 'moves'> & Omit<Outcome['report'], 'heading' | 'tone'>;

const RULE_LEGEND = { ...LEGEND, 'cell pattern': 'Changed cells', 'candidate pattern': 'Pointing digits' };

/** One of "Step by step". On a variant it says why it may have found nothing. */
function stepRule(id: string, title: string, run: Parameters<typeof rule>[2], needsBoxes = false): Rule {
  return rule(id, title, (sudoku, shouldStop) => {
    if (isClassic(sudoku)) return run(sudoku, shouldStop);
    const hasBoxes = geometryOf(sudoku).units.some(({ kind }) => kind === 'box');
    if (needsBoxes && !hasBoxes) return unchanged('this puzzle has no boxes');
    const result = run(sudoku, shouldStop);
    if (result.moves.length > 0 || result.shapes) return result;
    return { ...result, text: `${result.text} Step by step leaves out most of a variant's clues. Use Hint for those.` };
  });
}

function rule(id: string, title: string, run: (sudoku: Sudoku, shouldStop: ShouldStop) => Result): Rule {
  return {
    id,
    title,
    run(sudoku, shouldStop) {
      const { moves, ...report } = run(sudoku, shouldStop);
      return {
        moves,
        report: { tone: 'info', heading: title, ...report, legend: { ...RULE_LEGEND, ...report.legend } },
      };
    },
  };
}

const unchanged = (reason: string): Result => ({ moves: [], text: `Nothing changed: ${reason}.` });

const placing = (place: readonly CellValue[]) => moveOf({ place, eliminate: [] });

function placementList(sudoku: Sudoku, place: readonly CellValue[]): string {
  return listedBriefly(place.map(({ cell, value }) => `${symbolOf(value)} in ${cellName(sudoku, cell)}`));
}

/** It counts written candidates alone, and so shows the subtraction that the other rules take for granted. */
function clean(sudoku: Sudoku, kind: UnitKind): Result {
  const { units, allDigits } = geometryOf(sudoku);
  const lists: { cell: number; digits: number }[] = [];
  const removed: CellValue[] = [];
  for (const unit of units.filter((unit) => unit.kind === kind)) {
    const placed = digitsIn(sudoku, unit.cells);
    for (const cell of unit.cells) {
      const { digit, candidates = allDigits } = sudoku.cells[cell];
      if (digit !== 0 || ((candidates & placed) === 0 && !isSingle(candidates))) continue;
      lists.push({ cell, digits: candidates & ~placed });
      removed.push(...valuesOf(candidates & placed).map((value) => ({ cell, value })));
    }
  }
  if (lists.length === 0) return unchanged(`no candidate repeats a digit of its ${kind}`);

  const place = lists
    .filter(({ digits }) => isSingle(digits))
    .map(({ cell, digits }) => ({ cell, value: lowest(digits) }));
  const text = spaced(
    removed.length > 0 && `Removed ${counted(removed.length, 'candidate')} already placed in the same ${kind}.`,
    place.length > 0 && `Filled what had one candidate left: ${placementList(sudoku, place)}.`,
  );
  return {
    moves: [{ type: 'candidates', lists }, placing(place)],
    text,
    shapes: [...markCells(cellsOf(place)), ...markCandidates(removed, 'removed')],
  };
}

function hiddenSingles(sudoku: Sudoku, kind: UnitKind): Result {
  const grid = new CandidateGrid(sudoku);
  const units = grid.geometry.units.filter((unit) => unit.kind === kind);
  const place = [...hiddenSingle(grid, units)].flatMap((single) => single.place ?? []);
  if (place.length === 0) return unchanged(`no digit has just one place in a ${kind}`);
  return {
    moves: [placing(place)],
    text: `Placed ${counted(place.length, 'digit')} with just one place in a ${kind}: ${placementList(sudoku, place)}.`,
    shapes: markCells(cellsOf(place)),
  };
}

const markLocked = (grid: CandidateGrid, locked: readonly LockedDigit[]) =>
  markCandidates(locked.flatMap(({ places, digit }) => grid.candidatesIn(places, only(digit))));

function lockedFrame(grid: CandidateGrid, locked: LockedDigit, ending: string): ProofFrame {
  const { box, line, digit } = locked;
  const text = `In ${box.name}, ${symbolOf(digit)} fits only in ${line.name}${ending}`;
  return { text, shapes: [outline(box), outline(line), ...markLocked(grid, [locked])] };
}

function findPointing(sudoku: Sudoku): Result {
  const grid = new CandidateGrid(sudoku);
  const locked = [...lockedDigits(grid, 'restOfBox')];
  if (locked.length === 0) return unchanged('no box confines a digit to one row or column');
  return {
    moves: [],
    text: `Marked ${counted(locked.length, 'digit')} that a box confines to one line. Nothing changed.`,
    frames: locked.map((each) => lockedFrame(grid, each, '.')),
    shapes: markLocked(grid, locked),
  };
}

function eliminateAlong(sudoku: Sudoku, kind: UnitKind): Result {
  const grid = new CandidateGrid(sudoku);
  const written = writtenCandidatesOf(sudoku);
  const found = [...lockedDigits(grid, 'restOfBox')]
    .filter(({ line }) => line.kind === kind)
    .map((locked) => ({ ...locked, targets: locked.restOfLine.filter((cell) => has(written[cell], locked.digit)) }))
    .filter(({ targets }) => targets.length > 0);
  if (found.length === 0) return unchanged(`no pointing digit is a candidate elsewhere in its ${kind}`);
  const removed = found.flatMap(({ targets, digit }) => targets.map((cell) => ({ cell, value: digit })));
  const cells = cellsOf(removed);
  // Just these go from the written lists, so that the board shows no other change.
  for (const { cell, value } of removed) written[cell] &= ~only(value);
  return {
    moves: [{ type: 'candidates', lists: cells.map((cell) => ({ cell, digits: written[cell] })) }],
    text: `Removed ${counted(removed.length, 'candidate')} from ${counted(cells.length, 'cell')}.`,
    frames: found.map((each) => lockedFrame(grid, each, `: removed from ${grid.names(each.targets)}.`)),
    shapes: [...markCells(cells), ...markLocked(grid, found), ...markCandidates(removed, 'removed')],
  };
}

function tryPair(sudoku: Sudoku, shouldStop: ShouldStop): Result {
  let tries = 0;
  for (const trial of pairTrials(new CandidateGrid(sudoku), shouldStop)) {
    if (trial) {
      const { place, text, ...reason } = trial;
      const earlier = tries > 0 ? `${counted(tries, 'earlier try', 'earlier tries')} led nowhere. ` : '';
      return { ...reason, moves: [placing(place)], text: earlier + text };
    }
    tries++;
  }
  if (shouldStop()) return unchanged('time ran out before every pair was tried');
  return unchanged(tries === 0 ? 'no cell has exactly two candidates' : `all ${tries} tries led nowhere`);
}

function fillCandidates(sudoku: Sudoku): Result {
  // A digit that breaks a rule is most likely a slip, and would take true candidates with it.
  const broken = brokenRule(sudoku);
  if (broken) return { moves: [], text: `${broken} Fix that first.` };
  const lists = unwrittenCandidates(sudoku);
  if (lists.length === 0) return unchanged('there are no more candidates to write');
  return { moves: [{ type: 'candidates', lists }], text: `Wrote the candidates of ${counted(lists.length, 'cell')}.` };
}

/** A cell in which nothing fits keeps its marks, which show the clash. */
function unwrittenCandidates(sudoku: Sudoku) {
  const candidates = candidatesOf(sudoku);
  return emptyCells(sudoku)
    .filter((cell) => candidates[cell] !== 0 && sudoku.cells[cell].candidates !== candidates[cell])
    .map((cell) => ({ cell, digits: candidates[cell] }));
}

/** Where a cell has both kinds of mark, only the digits that are in both are left. */
function cornerMarksToCandidates(sudoku: Sudoku): Result {
  const lists = sudoku.cells
    .map(({ notes, candidates = notes }, cell) => ({ cell, digits: notes & candidates }))
    .filter(({ digits }) => digits !== 0);
  if (lists.length === 0) {
    const hasMarks = sudoku.cells.some(({ notes }) => notes !== 0);
    return unchanged(hasMarks ? "no corner mark is among its cell's centre marks" : 'no cell has corner marks');
  }
  const readings = readCornerMarks(sudoku);
  const caution = lists.every(({ cell }) => readings[cell].isList)
    ? ''
    : ' Some cells have few marks. If you had marked only some of their digits, use Undo.';
  return {
    moves: [{ type: 'candidates', lists }, ...lists.map(({ cell }) => ({ type: 'notes', cell, digits: 0 }) as const)],
    text: `The corner marks of ${counted(lists.length, 'cell')} are now centre marks. Check names any cell that lacks its right digit.${caution}`,
  };
}

const CLEANING_AND_SINGLES = [
  stepRule('cleanRows', 'Clean rows', (sudoku) => clean(sudoku, 'row')),
  stepRule('cleanColumns', 'Clean columns', (sudoku) => clean(sudoku, 'column')),
  stepRule('cleanBoxes', 'Clean boxes', (sudoku) => clean(sudoku, 'box'), true),
  stepRule('hiddenSinglesInRows', 'Hidden singles in rows', (sudoku) => hiddenSingles(sudoku, 'row')),
  stepRule('hiddenSinglesInColumns', 'Hidden singles in columns', (sudoku) => hiddenSingles(sudoku, 'column')),
  stepRule('hiddenSinglesInBoxes', 'Hidden singles in boxes', (sudoku) => hiddenSingles(sudoku, 'box'), true),
];
const FIND_POINTING = stepRule('findPointingDigits', 'Find pointing digits', findPointing, true);
const ELIMINATIONS = [
  stepRule('eliminateAlongRows', 'Eliminate along rows', (sudoku) => eliminateAlong(sudoku, 'row'), true),
  stepRule('eliminateAlongColumns', 'Eliminate along columns', (sudoku) => eliminateAlong(sudoku, 'column'), true),
];
const TRY_PAIR = stepRule('tryPair', 'Try a pair', tryPair);

/** The rules of "Step by step", in the order in which to try them. */
export const RULES: readonly Rule[] = [...CLEANING_AND_SINGLES, FIND_POINTING, ...ELIMINATIONS, TRY_PAIR];

export const FILL_CANDIDATES: Rule = {
  ...rule('fillCandidates', 'Fill in all candidates', fillCandidates),
  needsNoLogic: true,
  isQuickFix: (sudoku) => unwrittenCandidates(sudoku).length > 0,
};

export const CORNER_MARKS_TO_CANDIDATES: Rule = {
  ...rule('cornerMarksToCandidates', 'Turn corner marks into candidates', cornerMarksToCandidates),
  needsNoLogic: true,
  isQuickFix: ({ cells }) => cells.some(({ notes }) => notes !== 0),
};

/**
 * The first rule that would make progress. Pointing digits are to be found before they are used, so it takes the id
 * of the rule that was last applied to this same board. There is none on a full board, or where no rule helps.
 */
export function nextRule(sudoku: Sudoku, last?: string): Rule | undefined {
  if (emptyCells(sudoku).length === 0) return undefined;
  const progresses = (rule: Rule) => rule.run(sudoku, neverStop).moves.length > 0;
  const simple = CLEANING_AND_SINGLES.find(progresses);
  if (simple) return simple;
  const elimination = ELIMINATIONS.find(progresses);
  if (!elimination) return progresses(TRY_PAIR) ? TRY_PAIR : undefined;
  return [FIND_POINTING, ...ELIMINATIONS].some(({ id }) => id === last) ? elimination : FIND_POINTING;
}
