// The learner's hand on the board of a Sudoku drill. A digit answers, and corner marks and colours are only notes.
import { useLayoutEffect } from 'preact/hooks';
import { findTopic, topicId } from '../../core/learn/course';
import type { Answer, Drill } from '../../core/learn/drill';
import { cellName, type CellValue } from '../../core/puzzle/grid';
import { shapesOf } from '../../core/puzzle/shapes';
import type { Sudoku } from '../../core/sudoku/board';
import { symbolOf } from '../../core/sudoku/digits';
import type { SudokuFocus } from '../../core/sudoku/drills';
import { capitalised } from '../../core/text/wording';
import { has } from '../../core/value-set';
import type { Answering } from '../learn/board';
import { useAnnouncedChange } from '../shared/announce';
import { cellElement, shake } from '../shared/cells';
import type { GridProps } from '../shared/grid';
import { usePersistedState } from '../shared/host';
import { anyOf, commandKeys, digitKey, isPlain, keyName, useKeys, withControl, type KeyHandler } from '../shared/keys';
import { refuse } from '../shared/refusal';
import { addsToSelection, useSelection, type Selection } from '../shared/selection';
import { eraseNotes, heldMode, typedValue, write, type Mode } from './input';
import type { PadInput, PadMode } from './pad';

type SudokuDrill = Drill<Sudoku, SudokuFocus>;
type DrillMode = Exclude<PadMode, 'centre'>;

interface AnswerInput extends PadInput<DrillMode>, Pick<GridProps, 'onPress'> {
  readonly selection: Selection;
  /** The digit whose places are picked out, or 0. */
  readonly filter: number;
}

/** The basic techniques need no colours, so their pad has nothing but digits. */
export const hasModes = ({ game, technique }: SudokuDrill): boolean =>
  findTopic(topicId(game, technique))?.tier !== 'basic';

export const cellValues = (marks: Answer, type: 'place' | 'eliminate'): CellValue[] =>
  marks.flatMap((mark) => (mark.type === type ? mark : []));

/** In cells: a first click this near to the middle of one only selects it, whatever candidate stands there. */
const MIDDLE = 0.17;

/** `sudoku` is the position with the marks and the notes. */
export function useAnswerInput(answering: Answering<Sudoku, SudokuFocus>, sudoku: Sudoku): AnswerInput {
  const { id, drill, marks, give, erase, note } = answering;
  const { board } = drill;
  const [task, answerMode] =
    drill.task === 'place' ? (['place', 'digit'] as const) : (['eliminate', 'remove'] as const);
  const selection = useSelection(board);
  const initial = { id, filter: drill.focus?.digit ?? 0, mode: answerMode as DrillMode };
  const [kept, keep] = usePersistedState<typeof initial | undefined>('sudokuDrill', undefined);
  const { filter, mode } = kept?.id === id ? kept : initial;
  const setMode = (next: DrillMode) => keep({ id, filter, mode: next });
  useAnnouncedChange(filter, () => (filter === 0 ? 'Filter off.' : `Filter by ${symbolOf(filter)}.`));
  useAnnouncedChange(mode, () => `${capitalised(mode)} mode.`);
  useLayoutEffect(() => {
    if (kept?.id === id) return;
    keep(initial);
    selection.select([startOf(drill)]);
  }, []);

  function answer(cells: readonly number[], value: number): void {
    const taking = cells.filter((cell) => takes(drill, cell, value));
    const isMade = (cell: number) => cellValues(marks, task).some((mark) => mark.cell === cell && mark.value === value);
    const fresh = taking.filter((cell) => !isMade(cell)).map((cell) => ({ type: task, cell, value }) as const);
    if (fresh.length > 0) give(fresh);
    else if (taking.length > 0) {
      erase((mark) => mark.type === task && mark.value === value && taking.includes(mark.cell));
    } else {
      refuse(whyNot(drill, cells, value));
      for (const cell of cells) shake(cellElement(cell));
    }
  }

  function takeBack(): void {
    const target = { cells: selection.cells, mark: 0, shownIn: () => 0 };
    const isHere = (mark: Answer[number]) => mark.type === task && target.cells.includes(mark.cell);
    const moves = eraseNotes(sudoku, target, mode === 'colour' ? mode : 'corner');
    if (moves.length === 0 || (mode === answerMode && marks.some(isHere))) erase(isHere);
    else note(moves);
  }

  /** Ctrl and a digit removes a candidate in play too. Where a digit is asked for, that habit must not count as one. */
  function type(value: number, held?: Mode): void {
    const { cells } = selection;
    const pen = held ?? mode;
    if (value === 0) takeBack();
    else if (pen === 'corner' || pen === 'colour') {
      const moves = write(sudoku, { cells, mark: 0, shownIn: () => 0 }, pen, value);
      if (typeof moves === 'string') refuse(moves);
      else note(moves);
    } else if (task === 'eliminate') answer(cells, value);
    else if (held) refuse('This drill asks for a digit. Shift and a digit makes a note.');
    else if (cells.length > 1) refuse('Select the one cell that the digit goes in.');
    else answer(cells, value);
  }

  const valueKey: KeyHandler = (event) => {
    const digit = withControl(event) && !event.shiftKey ? digitKey(event) : undefined;
    const typed = digit ? { value: digit, held: heldMode(event) } : typedValue(event, board.width);
    // A key that is held down would toggle back and forth.
    if (typed && !event.repeat) type(typed.value, typed.held);
    return typed !== undefined;
  };
  const filterKey: KeyHandler = (event) => {
    if (!isPlain(event) || keyName(event) !== 'v') return false;
    keep({ id, mode, filter: (filter + (event.shiftKey ? board.width : 1)) % (board.width + 1) });
    return true;
  };
  const modeKeys: Record<string, string> = hasModes(drill) ? { [answerMode]: 'z', corner: 'x', colour: 't' } : {};
  const modeCommands = Object.entries(modeKeys).map(([each, key]) => [key, () => setMode(each as DrillMode)] as const);
  useKeys(anyOf(valueKey, selection.onKey, filterKey, commandKeys(Object.fromEntries(modeCommands))));

  const onPress: GridProps['onPress'] = (place, event) => {
    const { cell, x, y } = place;
    const mark = event.target instanceof Element && event.target.closest('[data-digit]:not([data-look~=corner])');
    const digit = mark ? Number(mark.getAttribute('data-digit')) : 0;
    const wasSelected = selection.cells.length === 1 && selection.cells[0] === cell;
    const isDimmed = filter !== 0 && digit !== filter;
    const onlySelects = !wasSelected && (isDimmed || Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < MIDDLE);
    const drag = selection.onPress(place, event);
    if (!drag || digit === 0 || mode !== answerMode || addsToSelection(event)) return drag;
    // A drag is for cells, even if it starts on a candidate.
    let isClick = true;
    return {
      move(to) {
        isClick &&= to.cell === cell;
        drag.move(to);
      },
      end(isCancelled) {
        if (!isClick || isCancelled) return;
        if (!onlySelects) answer([cell], digit);
        else if (task === 'eliminate' && !isDimmed && has(sudoku.cells[cell].candidates ?? 0, digit)) {
          refuse(`${cellName(board, cell)} is selected. Click its ${symbolOf(digit)} again to remove it.`);
        }
      },
    };
  };
  return { selection, filter, pen: mode, chosenMark: 0, modeKeys, setMode, type, onPress };
}

/** The first cell that the question points at, or the middle of the board. It gives nothing away. */
function startOf({ shapes, board: { width } }: SudokuDrill): number {
  const pointed = shapesOf(shapes, 'cell').at(0)?.cell ?? shapesOf(shapes, 'outline').at(0)?.cells[0];
  return pointed ?? Math.floor(width / 2) * (width + 1);
}

function takes({ board, task }: SudokuDrill, cell: number, value: number): boolean {
  const { digit, candidates = 0 } = board.cells[cell];
  return digit === 0 && value <= board.width && (task === 'place' || has(candidates, value));
}

function whyNot({ board }: SudokuDrill, cells: readonly number[], value: number): string {
  if (value > board.width) return `This board has the digits 1 to ${symbolOf(board.width)}.`;
  if (cells.length === 0) return 'Select a cell first.';
  const [subject, is, has] =
    cells.length === 1 ? [cellName(board, cells[0]), 'is', 'has'] : ['These cells', 'are', 'have'];
  const areFilled = cells.every((cell) => board.cells[cell].digit !== 0);
  return areFilled ? `${subject} ${is} filled.` : `${subject} ${has} no candidate ${symbolOf(value)}.`;
}
