import type { FindFix } from '../puzzle/fix';
import { DIFFICULTIES } from '../puzzle/generator';
import { cellName, cellNames, type CellValue } from '../puzzle/grid';
import { OUT_OF_TIME, type Report } from '../puzzle/report';
import { markCandidates, markCells } from '../puzzle/shapes';
import { counted, listed, listedBriefly, spaced } from '../text/wording';
import { hasUnknownRule, statedSolution, type Sudoku } from './board';
import { cellsOfClue, clueName } from './constraints';
import { symbolOf } from './digits';
import { generateSudoku } from './generator';
import { geometryOf, hasClues } from './geometry';
import type { SudokuMove } from './moves';
import { canFillPattern } from './playable';
import { clueMove } from './setting/clue-move';
import { missingGivens, redundantClues, redundantGivens, valuesAt, withGivens } from './setting/needed';
import { lockIn, missingPartners, NO_SYMMETRY, withPartners } from './symmetry';

const giveMove = ({ cell, value }: CellValue): SudokuMove => ({ type: 'give', cell, digit: value });

function adding(sudoku: Sudoku, added: readonly CellValue[], heading: string, text: string): Report {
  const givens = listedBriefly(added.map(({ cell, value }) => `${symbolOf(value)} at ${cellName(sudoku, cell)}`));
  return {
    tone: 'info',
    heading,
    text,
    shapes: [...markCells(added.map(({ cell }) => cell)), ...markCandidates(added, 'proposed')],
    fix: { effect: `add ${givens}`, done: `Added ${givens}.`, moves: added.map(giveMove) },
  };
}

const makeUnique: FindFix<Sudoku> = (sudoku, { verdict, target = verdict.solution }, shouldStop, options) => {
  const lock = lockIn(options);
  const stated = statedSolution(sudoku);
  const solution = stated ?? target;
  // A given from another solution would make the setter's own entries wrong.
  const isChosen = stated !== undefined || sudoku.cells.some(({ digit, given }) => digit !== 0 && !given);
  const added = solution && missingGivens(sudoku, solution, shouldStop, lock, isChosen);
  if (!added) return OUT_OF_TIME;
  const result = `has exactly one solution${lock === NO_SYMMETRY ? '' : ', and its pattern is symmetric'}`;
  return adding(sudoku, added, 'Make unique', `With ${counted(added.length, 'more given')}, the puzzle ${result}.`);
};

const completeSymmetry: FindFix<Sudoku> = (sudoku, { verdict: { solution } }, _, options) => {
  if (!solution) return OUT_OF_TIME;
  const added = valuesAt(missingPartners(lockIn(options), sudoku), solution);
  const text = `With ${counted(added.length, 'more given')}, the pattern is symmetric. The puzzle may become easier.`;
  return adding(sudoku, added, 'Complete the symmetry', text);
};

/** An imported puzzle keeps its old solution through every change, and another program would check players against it. */
const updateSolution: FindFix<Sudoku> = (sudoku, { verdict: { solution } }) => {
  if (!solution) return OUT_OF_TIME;
  const cells = [...solution.keys()].filter((cell) => solution[cell] !== sudoku.solution?.[cell]);
  const move: SudokuMove = { type: 'solution', digits: [...solution] };
  return {
    tone: 'info',
    heading: 'Update the stated solution',
    text: `The solution that the file states differs from the puzzle's only solution in ${counted(cells.length, 'cell')}.`,
    shapes: markCells(cells),
    fix: { effect: 'replace it', done: 'The file now states the right solution.', moves: [move] },
  };
};

const MOST_CLUES_NAMED = 4;

/** Givens go before clues, since a variant is the better for having few. */
const removeRedundant: FindFix<Sudoku> = (sudoku, { verdict: { solution } }, shouldStop, options) => {
  if (!solution) return OUT_OF_TIME;
  const lock = lockIn(options);
  const { cells, isSymmetric, ...givens } = redundantGivens(sudoku, shouldStop, lock);
  const erased = cells.map((cell) => ({ cell, value: 0 }));
  const { gone, changed, left, ...clues } = redundantClues(withGivens(sudoku, erased), solution, shouldStop);
  const isComplete = givens.isComplete && clues.isComplete;
  const noun = hasClues(sudoku) ? 'clue' : 'given';
  if (cells.length + gone.length === 0) return nothingRedundant(sudoku, noun, isComplete, lock !== NO_SYMMETRY);

  const names = gone.map((clue) => clueName(clue, sudoku.width));
  const parts = [
    {
      count: cells.length,
      noun: 'given',
      places: `the given${cells.length === 1 ? '' : 's'} at ${cellNames(sudoku, cells)}`,
    },
    { count: gone.length, noun: 'clue', places: listedBriefly(names, MOST_CLUES_NAMED) },
  ].filter(({ count }) => count > 0);
  const places = parts.map((part) => part.places).join('; and ');
  const text = spaced(
    `Without ${listed(parts.map((part) => counted(part.count, part.noun)))}, the puzzle still has exactly one solution. It may become harder.`,
    isSymmetric && cells.length > 0 && 'The pattern stays symmetric.',
    !isComplete && `Some other ${noun}s took too long to check.`,
  );
  const move = clueMove(sudoku, changed, left);
  const marks = gone.filter((part) => !changed.includes(part)).flatMap((part) => cellsOfClue(part, sudoku.width));
  return {
    tone: 'info',
    heading: 'Remove redundant clues',
    text,
    shapes: [...markCells(cells), ...markCells(marks, 'fault')],
    fix: {
      effect: `remove ${places}`,
      done: `Removed ${places}.`,
      moves: [...erased.map(giveMove), ...(gone.length > 0 ? [move] : [])],
      clues: clueMove(sudoku, gone).remove,
    },
  };
};

function nothingRedundant(sudoku: Sudoku, noun: string, isComplete: boolean, isLocked: boolean): Report {
  const heading = `No removable ${noun}`;
  const doubt = (why: string): Report => ({ tone: 'warning', heading, text: `${heading} was found. ${why}` });
  if (!isComplete) return doubt(`Some ${noun}s took too long to check.`);
  if (hasUnknownRule(sudoku)) return doubt(`A rule that Gridwise does not know may make some ${noun}s redundant.`);
  if (isLocked) {
    const text =
      'If you remove any given with its symmetric partners, the puzzle has more than one solution. To try single givens, set Symmetry to None.';
    return { tone: 'success', heading, text };
  }
  const outcome = hasClues(sudoku) ? 'no longer has just this solution' : 'has more than one solution';
  return {
    tone: 'success',
    heading: `Every ${noun} is needed`,
    text: `If you remove any ${noun}, the puzzle ${outcome}.`,
  };
}

/** Replaces all givens and entries. The pattern takes in the cells that the symmetry lock ties to it. */
const fillPattern: FindFix<Sudoku> = (sudoku, _, shouldStop, options, random) => {
  const refusal = (text: string): Report => ({ tone: 'warning', heading: 'The pattern was not filled', text });
  if (!canFillPattern(sudoku)) return refusal('Only a classic Sudoku can be filled, and this one has other rules.');
  const { cells } = geometryOf(sudoku);
  const { pattern: chosen } = options;
  const pattern = withPartners(
    lockIn(options),
    sudoku.width,
    cells.filter((cell) => Array.isArray(chosen) && chosen.includes(cell)),
  );
  const level = DIFFICULTIES.find((each) => each === options.level);
  const result = generateSudoku({ box: sudoku.box, pattern, level }, random, shouldStop);
  if (result.status !== 'made') {
    const outOfTime = `No ${level ? `${level} ` : ''}puzzle was found within the time limit. Try again, add cells, or choose another level.`;
    return refusal(result.status === 'impossible' ? result.reason : outOfTime);
  }
  const text = `The ${pattern.length} cells now hold a new ${result.rating.level} puzzle.`;
  const moves = cells.map((cell) => giveMove({ cell, value: result.puzzle.cells[cell].digit }));
  return { tone: 'info', heading: 'Pattern filled', text, fix: { effect: 'replace the givens', done: text, moves } };
};

/** By the ids of the fixes. */
export const FIX_FINDERS: Record<string, FindFix<Sudoku>> = {
  makeUnique,
  updateSolution,
  completeSymmetry,
  removeSpareGivens: removeRedundant,
  fillPattern,
};
