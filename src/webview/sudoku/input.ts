// What a key or a button of the pad does to the selected cells.
import { cellName } from '../../core/puzzle/grid';
import { COLOUR_COUNT, coloursAt, type Sudoku } from '../../core/sudoku/board';
import { cagesOn } from '../../core/sudoku/cages';
import { digitOf, symbolOf } from '../../core/sudoku/digits';
import { geometryOf } from '../../core/sudoku/geometry';
import type { SudokuMove } from '../../core/sudoku/moves';
import { has, only, type ValueSet } from '../../core/value-set';
import { digitKey, isPlain, keyName, withControl } from '../shared/keys';

export type Mode = 'digit' | 'corner' | 'centre' | 'colour';

/** What a digit writes: what the mode says, or in Edit Givens a given. */
export type Pen = Mode | 'given';

/** Where a key acts. Colours go on the small digit `mark` of these cells, or with 0 on the whole of each. */
export interface Target {
  readonly cells: readonly number[];
  readonly mark: number;
  /** The small digits that the board shows in a cell. */
  readonly shownIn: (cell: number) => ValueSet;
}

/** One thing that a cell can hold, as a set of values. */
interface Layer {
  takes(sudoku: Sudoku, cell: number, target: Target): boolean;
  read(sudoku: Sudoku, cell: number, target: Target): ValueSet;
  /** With `among`, the cell's other values stay as they are. */
  write(cell: number, values: ValueSet, target: Target, among?: ValueSet): SudokuMove;
}

const isEmpty = (sudoku: Sudoku, cell: number) => sudoku.cells[cell].digit === 0;

const digitLayer = (type: 'enter' | 'give'): Layer => ({
  takes: ({ cells }, cell) => type === 'give' || !cells[cell].given,
  read: ({ cells }, cell) => only(cells[cell].digit) & ~only(0),
  write: (cell, values) => ({ type, cell, digit: values && Math.log2(values) }),
});

const LAYERS: Record<Pen, Layer> = {
  given: digitLayer('give'),
  digit: digitLayer('enter'),
  corner: {
    takes: isEmpty,
    read: ({ cells }, cell) => cells[cell].notes,
    write: (cell, digits, _, among) => ({ type: 'notes', cell, digits, among }),
  },
  centre: {
    takes: isEmpty,
    read: ({ cells }, cell) => cells[cell].candidates ?? 0,
    write: (cell, digits, _, among) => ({ type: 'candidates', lists: [{ cell, digits: digits || undefined }], among }),
  },
  colour: {
    takes: (_, cell, { mark, shownIn }) => mark === 0 || has(shownIn(cell), mark),
    read: (sudoku, cell, { mark }) => coloursAt(sudoku, cell, mark),
    write: (cell, colours, { mark }, among) => ({ type: 'colours', cell, digit: mark, colours, among }),
  },
};

/**
 * The moves that write a value into every cell that takes it, or that take it out where all of those have it already.
 * Where there are none, it gives the reason.
 */
export function write(sudoku: Sudoku, target: Target, pen: Pen, value: number): SudokuMove[] | string {
  const layer = LAYERS[pen];
  if (pen === 'colour' && value > COLOUR_COUNT) return `The colours are 1 to ${COLOUR_COUNT}.`;
  if (pen !== 'colour' && value > sudoku.width) return `This board has the digits 1 to ${symbolOf(sudoku.width)}.`;
  const cells = target.cells.filter((cell) => layer.takes(sudoku, cell, target));
  if (cells.length === 0) return whyNone(sudoku, target, pen);
  // A setter who types over a row of givens means each of them.
  const removes = pen !== 'given' && cells.every((cell) => has(layer.read(sudoku, cell, target), value));
  const holdsOne = pen === 'given' || pen === 'digit' || (pen === 'colour' && target.mark !== 0);
  const among = holdsOne && !removes ? undefined : only(value);
  return cells.map((cell) => layer.write(cell, removes ? 0 : only(value), target, among));
}

/** Clears one layer of the cells: the pen's own, or else the first of digits, centre marks, corner marks and colours. */
export function erase(sudoku: Sudoku, target: Target, pen: Pen): SudokuMove[] | string {
  const order: Pen[] = pen === 'given' ? [pen] : [pen, 'digit', 'centre', 'corner', 'colour'];
  for (const name of order) {
    const moves = clearing(sudoku, target, name);
    if (moves.length > 0) return moves;
  }
  const areGiven = target.cells.every((cell) => sudoku.cells[cell].given);
  return areGiven ? whyNone(sudoku, target, 'digit') : 'There is nothing to erase here.';
}

/** The same where only corner marks and colours are the player's own. */
export function eraseNotes(sudoku: Sudoku, target: Target, pen: Pen): SudokuMove[] {
  const layers = [pen, 'corner', 'colour'] as const;
  return layers.map((name) => clearing(sudoku, target, name)).find(({ length }) => length > 0) ?? [];
}

function clearing(sudoku: Sudoku, target: Target, pen: Pen): SudokuMove[] {
  const layer = LAYERS[pen];
  if (pen === 'colour' && target.mark === 0) {
    // The colours of a cell's small digits go with its own.
    const coloured = sudoku.colours?.filter(({ cell }) => target.cells.includes(cell)) ?? [];
    return coloured.map(({ cell, digit }) => layer.write(cell, 0, { ...target, mark: digit }));
  }
  const cells = target.cells.filter((cell) => layer.takes(sudoku, cell, target) && layer.read(sudoku, cell, target));
  return cells.map((cell) => layer.write(cell, 0, target));
}

function whyNone(sudoku: Sudoku, { cells, mark }: Target, pen: Pen): string {
  if (cells.length === 0) return 'Select a cell first.';
  const [subject, is, has] =
    cells.length === 1 ? [cellName(sudoku, cells[0]), 'is', 'has'] : ['These cells', 'are', 'have'];
  if (pen === 'colour') return `${subject} ${has} no small ${symbolOf(mark)}. Press T to colour something else.`;
  if (cells.every((cell) => sudoku.cells[cell].given)) {
    return `${subject} ${is} ${cells.length === 1 ? 'a given' : 'givens'}.`;
  }
  return `${subject} ${is} filled. Marks go in empty cells.`;
}

/** The cells that have all that this one has, on the first of its layers that holds something, or else its cage. */
export function cellsLike(sudoku: Sudoku, cell: number, target: Target, pen: Pen): number[] {
  const { cells } = geometryOf(sudoku);
  const layers = [pen, 'digit', 'centre', 'corner', 'colour'] as const;
  const layer = layers.map((name) => LAYERS[name]).find((each) => each.read(sudoku, cell, target) !== 0);
  if (!layer) return [...(cagesOn(sudoku, [cell]).at(0)?.cells ?? [cell])];
  const values = layer.read(sudoku, cell, target);
  return cells.filter((other) => (layer.read(sudoku, other, target) & values) === values);
}

/** The mode that Shift or Ctrl stands for while it is held down. */
export const heldMode = (event: KeyboardEvent | MouseEvent): Mode | undefined =>
  event.shiftKey ? 'corner' : withControl(event) ? 'centre' : undefined;

const ERASERS = ['Backspace', 'Delete'];

/** The value that a key types, where 0 erases, and its `heldMode`. A letter counts where the board has it. */
export function typedValue(event: KeyboardEvent, size: number): { value: number; held?: Mode } | undefined {
  const key = keyName(event);
  if (!isPlain(event) && !(withControl(event) && ERASERS.includes(key))) return undefined;
  const letter = digitOf(key) <= size ? digitOf(key) || undefined : undefined;
  const value = digitKey(event) ?? ([' ', ...ERASERS].includes(key) ? 0 : letter);
  // Windows hides Shift from a keypad key under Num Lock, and sends the key's other meaning instead.
  const hiddenShift = /^Numpad\d$/.test(event.code) && event.getModifierState('NumLock') && event.key.length > 1;
  return value === undefined ? undefined : { value, held: hiddenShift ? 'corner' : heldMode(event) };
}
