import * as v from 'valibot';
import type { Change, CommonMove } from '../puzzle/step';
import { has, only } from '../value-set';
import { candidatesOf, EMPTY, entry, given, givensOnly, type Cell, type Sudoku } from './board';
import { geometryOf } from './geometry';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Each move says what a cell is to hold, rather than toggling it, so that repeating one does no harm. */
export const moveSchema = v.variant('type', [
  // The digit 0 clears.
  v.object({ type: v.picklist(['enter', 'give']), cell: whole, digit: whole }),
  v.object({ type: v.literal('notes'), cell: whole, digits: whole }),
  // A list without digits is no longer written.
  v.object({ type: v.literal('candidates'), lists: v.array(v.object({ cell: whole, digits: v.optional(whole) })) }),
]);
export type SudokuMove = v.InferOutput<typeof moveSchema>;

export function applyMove(sudoku: Sudoku, move: SudokuMove | CommonMove): Sudoku {
  const { allDigits, size } = geometryOf(sudoku);
  switch (move.type) {
    case 'enter':
      return enter(sudoku, move.cell, move.digit);
    case 'give':
      return move.digit <= size && move.cell < sudoku.cells.length ? give(sudoku, move.cell, move.digit) : sudoku;
    case 'notes':
      return markEmptyCells(sudoku, [[move.cell, { notes: move.digits & allDigits }]]);
    case 'candidates':
      return markEmptyCells(
        sudoku,
        move.lists.map(({ cell, digits }) => [
          cell,
          { candidates: digits === undefined ? digits : digits & allDigits },
        ]),
      );
    case 'change':
      return applyChange(sudoku, move);
    case 'restart':
      return givensOnly(sudoku);
  }
}

/**
 * The move that strikes a candidate out or restores it. The list that it writes starts from what the givens allow, not
 * from what the entries allow, so that it stays true when a wrong entry is corrected.
 */
export function toggleCandidate(sudoku: Sudoku, cell: number, digit: number): SudokuMove {
  const written = sudoku.cells[cell].candidates ?? candidatesOf(givensOnly(sudoku))[cell];
  return { type: 'candidates', lists: [{ cell, digits: written ^ only(digit) }] };
}

function enter(sudoku: Sudoku, cell: number, digit: number): Sudoku {
  const { peers, size } = geometryOf(sudoku);
  const before = sudoku.cells.at(cell);
  if (!before || before.given || before.digit === digit || digit > size) return sudoku;
  const cells = sudoku.cells.with(cell, entry(digit));
  if (digit !== 0 && peers[cell].every((peer) => cells[peer].digit !== digit)) {
    for (const peer of peers[cell]) {
      const { notes } = cells[peer];
      if (has(notes, digit)) cells[peer] = { ...cells[peer], notes: notes & ~only(digit) };
    }
  }
  return { ...sudoku, cells };
}

function give(sudoku: Sudoku, cell: number, digit: number): Sudoku {
  const before = sudoku.cells[cell];
  const cells = sudoku.cells.with(cell, given(digit));
  if (digit === (before.given ? before.digit : 0)) return { ...sudoku, cells };
  // Written candidates may have rested on the givens as they were.
  return { ...sudoku, cells: cells.map((other) => (other.digit === 0 ? { ...EMPTY, notes: other.notes } : other)) };
}

type Marks = Partial<Pick<Cell, 'notes' | 'candidates'>>;

function markEmptyCells(sudoku: Sudoku, marks: readonly (readonly [number, Marks])[]): Sudoku {
  const cells = [...sudoku.cells];
  for (const [cell, mark] of marks) if (cells.at(cell)?.digit === 0) cells[cell] = { ...cells[cell], ...mark };
  return { ...sudoku, cells };
}

function applyChange(sudoku: Sudoku, { clear = [], place, eliminate }: Change): Sudoku {
  let next = sudoku;
  for (const cell of clear) next = markEmptyCells(enter(next, cell, 0), [[cell, { candidates: undefined }]]);
  for (const { cell, value } of place) next = enter(next, cell, value);
  if (eliminate.length === 0) return next;
  const candidates = candidatesOf(next);
  for (const { cell, value } of eliminate) candidates[cell] &= ~only(value);
  return markEmptyCells(
    next,
    eliminate.map(({ cell }) => [cell, { candidates: candidates[cell] }]),
  );
}
