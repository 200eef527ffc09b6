import { cellName, cellNames, type CellValue } from '../puzzle/grid';
import type { Propose } from '../puzzle/remedy';
import { OUT_OF_TIME, type Report } from '../puzzle/report';
import { counted, listedBriefly } from '../text/wording';
import type { Sudoku } from './board';
import { symbolOf } from './digits';
import { missingGivens, spareGivens } from './mending';
import type { SudokuMove } from './moves';

const giving = ({ cell, value }: CellValue): SudokuMove => ({ type: 'give', cell, digit: value });

const makeUnique: Propose<Sudoku> = (sudoku, { verdict, target = verdict.solution }, shouldStop): Report => {
  const added = target && missingGivens(sudoku, target, shouldStop);
  if (!added) return OUT_OF_TIME;
  const givens = listedBriefly(added.map(({ cell, value }) => `${symbolOf(value)} at ${cellName(sudoku, cell)}`));
  return {
    tone: 'info',
    heading: 'Make unique',
    text: `With ${counted(added.length, 'more given')}, the puzzle has exactly one solution.`,
    drawing: { cells: added.map(({ cell }) => cell), candidates: added },
    proposal: { effect: `add ${givens}`, done: `Added ${givens}.`, moves: added.map(giving) },
  };
};

const removeSpareGivens: Propose<Sudoku> = (sudoku, _, shouldStop): Report => {
  const { cells, isSymmetric, isComplete } = spareGivens(sudoku, shouldStop);
  if (cells.length === 0) {
    const text = isComplete
      ? 'Without any one of them, the puzzle would have more than one solution.'
      : 'None was shown to be spare, though some took too long to decide.';
    return {
      tone: isComplete ? 'success' : 'warning',
      heading: isComplete ? 'Every given is needed' : 'No spare givens',
      text,
    };
  }
  const places = `${cells.length === 1 ? 'the given' : 'the givens'} at ${cellNames(sudoku, cells)}`;
  const sentences = [
    `Without ${counted(cells.length, 'given')}, the puzzle still has exactly one solution. It may become harder.`,
    isSymmetric ? 'The pattern stays symmetric.' : '',
    isComplete ? '' : 'Some others took too long to decide.',
  ];
  return {
    tone: 'info',
    heading: 'Remove spare givens',
    text: sentences.filter(Boolean).join(' '),
    drawing: { cells },
    proposal: {
      effect: `remove ${places}`,
      done: `Removed ${places}.`,
      moves: cells.map((cell) => giving({ cell, value: 0 })),
    },
  };
};

/** By the ids of the remedies. */
export const PROPOSALS: Record<string, Propose<Sudoku>> = { makeUnique, removeSpareGivens };
