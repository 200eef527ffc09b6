import * as v from 'valibot';
import type { Change, CommonMove } from '../puzzle/step';
import { natural } from '../schemas';
import { has, only, type ValueSet } from '../value-set';
import {
  candidatesOf,
  COLOUR_COUNT,
  coloursAt,
  digitsIn,
  EMPTY,
  entry,
  given,
  givensOnly,
  isSolved,
  type Colouring,
  type Marks,
  type Struck,
  type Sudoku,
} from './board';
import { isCombination } from './cages';
import { isDecoration, printConstraint, type Constraint } from './constraints';
import { geometryOf } from './geometry';
import { clueMoveSchema, cluesAfter, type ClueMove } from './setting/clue-move';

/** With this, a move changes only these values. So one that was made before an Undo showed brings no others back. */
const among = v.optional(natural);

/** Each move says what a cell is to hold, rather than toggling it, so that repeating one does no harm. */
export const moveSchema = v.variant('type', [
  // The digit 0 clears.
  v.object({ type: v.picklist(['enter', 'give']), cell: natural, digit: natural }),
  v.object({ type: v.literal('notes'), cell: natural, digits: natural, among }),
  // A list without digits is no longer written.
  v.object({
    type: v.literal('candidates'),
    lists: v.array(v.object({ cell: natural, digits: v.optional(natural) })),
    among,
  }),
  // The digit 0 stands for the whole cell.
  v.object({ type: v.literal('colours'), cell: natural, digit: natural, colours: natural, among }),
  // A combination of the cage that starts at this cell.
  v.object({ type: v.literal('strike'), cell: natural, digits: natural, isStruck: v.boolean() }),
  clueMoveSchema,
  // The solution that the file states.
  v.object({ type: v.literal('solution'), digits: v.array(natural) }),
  // An empty title removes it.
  v.object({ type: v.literal('title'), title: v.string() }),
]);
export type SudokuMove = v.InferOutput<typeof moveSchema>;

export function applyMove(sudoku: Sudoku, move: SudokuMove | CommonMove): Sudoku {
  const { allDigits, size } = geometryOf(sudoku);
  if ('cell' in move && (move.cell >= sudoku.cells.length || ('digit' in move && move.digit > size))) return sudoku;
  switch (move.type) {
    case 'enter':
      return enter(sudoku, move.cell, move.digit);
    case 'give':
      return give(sudoku, move.cell, move.digit);
    case 'notes':
      return mark(sudoku, move.cell, {
        notes: changed(sudoku.cells[move.cell].notes, move.digits, move.among) & allDigits,
      });
    case 'candidates':
      return move.lists.reduce((next, { cell, digits }) => {
        const list = move.among ? changed(next.cells.at(cell)?.candidates, digits, move.among) || undefined : digits;
        return mark(next, cell, { candidates: list && list & allDigits });
      }, sudoku);
    case 'colours':
      return colour(
        sudoku,
        move.cell,
        move.digit,
        changed(coloursAt(sudoku, move.cell, move.digit), move.colours, move.among),
      );
    case 'strike':
      return strike(sudoku, move, move.isStruck);
    case 'clues':
      return changeClues(sudoku, move);
    case 'solution': {
      const fits = move.digits.length === size * size && move.digits.every((digit) => digit >= 1 && digit <= size);
      return fits && sudoku.solution ? { ...sudoku, solution: move.digits } : sudoku;
    }
    case 'title':
      return { ...sudoku, title: move.title.replace(/\s+/g, ' ').trim() || undefined };
    case 'change':
      return applyChange(sudoku, move);
    case 'restart':
      return givensOnly(sudoku);
  }
}

const changed = (before: ValueSet = 0, wanted: ValueSet = 0, among = ~0): ValueSet =>
  (before & ~among) | (wanted & among);

/** Puts a digit in the place of a cell's marks or its entry, and takes that digit from the marks of its peers. */
function enter(sudoku: Sudoku, cell: number, digit: number, { keepsMarks = true } = {}): Sudoku {
  const before = sudoku.cells.at(cell);
  if (!before || before.given || before.digit === digit) return sudoku;
  const erased = before.digit === 0 ? sudoku : erase(sudoku, cell);
  if (digit === 0) return erased;

  const peers = geometryOf(sudoku).peers[cell];
  const [cells, hidden] = [[...erased.cells], { ...erased.hidden }];
  hidden[cell] = keepsMarks ? union(cells[cell], hidden[cell]) : undefined;
  cells[cell] = entry(digit);
  // A digit that conflicts is most likely a slip, and rules nothing out.
  for (const peer of has(digitsIn(erased, peers), digit) ? [] : peers) {
    if (!has(allOf(cells[peer]), digit)) continue;
    const [kept, taken] = split(cells[peer], only(digit));
    cells[peer] = { ...cells[peer], ...kept };
    if (keepsMarks) hidden[peer] = union(taken, hidden[peer]);
  }
  const next = withHidden({ ...erased, cells }, hidden);
  return next.hidden && isSolved(next) ? { ...next, hidden: undefined } : next;
}

/** Empties a cell. It and its peers get back the hidden marks that no other entry rules out. */
function erase(sudoku: Sudoku, erased: number): Sudoku {
  const { peers } = geometryOf(sudoku);
  const [cells, hidden] = [sudoku.cells.with(erased, EMPTY), { ...sudoku.hidden }];
  for (const cell of [erased, ...peers[erased]]) {
    const marks = hidden[cell];
    if (!marks || cells[cell].digit !== 0) continue;
    const entries = peers[cell].filter((peer) => peer !== erased && !cells[peer].given);
    const [shown, still] = split(union(marks, cells[cell]), allOf(marks) & digitsIn(sudoku, entries));
    cells[cell] = { ...cells[cell], ...shown };
    hidden[cell] = still;
  }
  return withHidden({ ...sudoku, cells }, hidden);
}

/** The marks without these digits, and those that they lose. A cell keeps its last candidate, which shows the clash. */
function split({ notes, candidates }: Marks, digits: ValueSet): [kept: Marks, taken: Marks] {
  const lost = candidates !== undefined && (candidates & ~digits) !== 0 ? candidates & digits : 0;
  return [
    { notes: notes & ~digits, candidates: candidates && candidates & ~lost },
    { notes: notes & digits, candidates: lost || undefined },
  ];
}

const allOf = ({ notes, candidates = 0 }: Marks): ValueSet => notes | candidates;

function union(a: Marks, b: Marks = EMPTY): Marks {
  const hasCandidates = (a.candidates ?? b.candidates) !== undefined;
  return {
    notes: a.notes | b.notes,
    candidates: hasCandidates ? (a.candidates ?? 0) | (b.candidates ?? 0) : undefined,
  };
}

function withHidden(sudoku: Sudoku, hidden: NonNullable<Sudoku['hidden']>): Sudoku {
  const some = Object.entries(hidden).filter(
    ([, marks = EMPTY]) => marks.notes !== 0 || marks.candidates !== undefined,
  );
  return { ...sudoku, hidden: some.length > 0 ? Object.fromEntries(some) : undefined };
}

function give(sudoku: Sudoku, cell: number, digit: number): Sudoku {
  const before = sudoku.cells[cell];
  const cells = sudoku.cells.with(cell, given(digit));
  if (digit === (before.given ? before.digit : 0)) return { ...sudoku, cells };
  return withoutDeductions({ ...sudoku, cells });
}

function changeClues(sudoku: Sudoku, move: ClueMove): Sudoku {
  const clues = cluesAfter(sudoku, move);
  if (typeof clues === 'string') return sudoku;
  const rulesIn = (all: readonly Constraint[] = []) =>
    all.flatMap((clue) => (isDecoration(clue) ? [] : printConstraint(clue, sudoku.width))).join('\n');
  const next = { ...sudoku, constraints: clues.length > 0 ? clues : undefined };
  return rulesIn(clues) === rulesIn(sudoku.constraints) ? next : withoutDeductions(next);
}

/** Written candidates and struck combinations may have rested on the givens and clues as they were. */
function withoutDeductions(sudoku: Sudoku): Sudoku {
  const cells = sudoku.cells.map((cell) => (cell.digit === 0 ? { ...EMPTY, notes: cell.notes } : cell));
  return { ...sudoku, cells, hidden: undefined, ...(sudoku.struck && { struck: undefined }) };
}

function strike(sudoku: Sudoku, { cell, digits }: Struck, isStruck: boolean): Sudoku {
  const struck = sudoku.struck?.filter((other) => other.cell !== cell || other.digits !== digits) ?? [];
  if (isStruck && isCombination(sudoku, cell, digits)) struck.push({ cell, digits });
  return { ...sudoku, struck: struck.length > 0 ? struck : undefined };
}

/** Sets one kind of mark in an empty cell. Where the player clears that kind, its hidden digits go too. */
function mark(sudoku: Sudoku, cell: number, marks: Partial<Marks>): Sudoku {
  if (sudoku.cells.at(cell)?.digit !== 0) return sudoku;
  const next = { ...sudoku, cells: sudoku.cells.with(cell, { ...sudoku.cells[cell], ...marks }) };
  const hidden = sudoku.hidden?.[cell];
  const isCleared = !marks.notes && marks.candidates === undefined;
  return hidden && isCleared ? withHidden(next, { ...sudoku.hidden, [cell]: { ...hidden, ...marks } }) : next;
}

function colour(sudoku: Sudoku, cell: number, digit: number, set: ValueSet): Sudoku {
  const colours: Colouring[] = sudoku.colours?.filter((other) => other.cell !== cell || other.digit !== digit) ?? [];
  for (let colour = 1; colour <= COLOUR_COUNT; colour++) if (has(set, colour)) colours.push({ colour, cell, digit });
  return { ...sudoku, colours: colours.length > 0 ? colours : undefined };
}

function applyChange(sudoku: Sudoku, { clear = [], place, eliminate }: Change): Sudoku {
  let next = sudoku;
  for (const cell of clear) {
    next = sudoku.cells.at(cell)?.digit === 0 ? mark(next, cell, { candidates: undefined }) : enter(next, cell, 0);
  }
  // What a step places is right, so nothing is kept for its erasure.
  for (const { cell, value } of place) next = enter(next, cell, value, { keepsMarks: false });
  const candidates = eliminate.length > 0 ? candidatesOf(next) : [];
  for (const { cell, value } of eliminate) candidates[cell] &= ~only(value);
  for (const { cell, value } of eliminate) {
    const notes = next.cells.at(cell)?.notes ?? 0;
    next = mark(next, cell, { candidates: candidates[cell], notes: notes & ~only(value) });
  }
  return next;
}
