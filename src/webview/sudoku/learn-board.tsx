// The Sudoku board of a lesson or a drill.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Answer, Drill } from '../../core/learn/drill';
import { cellName, type CellValue } from '../../core/puzzle/grid';
import { shapesOf } from '../../core/puzzle/shapes';
import type { Sudoku } from '../../core/sudoku/board';
import { symbolOf } from '../../core/sudoku/digits';
import type { SudokuFocus } from '../../core/sudoku/drills';
import { applyMove } from '../../core/sudoku/moves';
import { has } from '../../core/value-set';
import type { Answering, BoardProps, LearnGame } from '../learn/board';
import { useAnnouncedChange } from '../shared/announce';
import { cellElement, shake } from '../shared/cells';
import type { GridProps } from '../shared/grid';
import type { HintView } from '../shared/hint-view';
import { useJustBecame } from '../shared/hooks';
import { usePersistedState } from '../shared/host';
import { anyOf, digitKey, isPlain, keyName, useKeys, withControl, type KeyHandler } from '../shared/keys';
import { Refusal, refuse } from '../shared/refusal';
import { addsToSelection, useSelection } from '../shared/selection';
import { Board } from './board';
import { BoardArea } from './board-area';
import { cellLooks, type BoardView } from './cell-looks';
import { heldMode, typedValue, type Mode } from './input';
import { DigitPad } from './pad';

type SudokuDrill = Drill<Sudoku, SudokuFocus>;

const PLAIN = { selected: [], chosenMark: 0, filter: 0, problems: [], breaches: [], isSpread: true };

function ExampleBoard({ board, view: report }: BoardProps<Sudoku, SudokuFocus>): JSX.Element {
  const view: BoardView = { ...PLAIN, sudoku: board, report };
  return (
    <BoardArea sudoku={board} pad="none">
      <Board view={view} looks={cellLooks(view)} readOnly />
    </BoardArea>
  );
}

function DrillBoard({
  report,
  answering,
}: {
  report: HintView;
  answering: Answering<Sudoku, SudokuFocus>;
}): JSX.Element {
  const { drill, marks, isDone } = answering;
  const sudoku = useMemo(() => {
    const change = { place: cellValues(marks, 'place'), eliminate: cellValues(marks, 'eliminate') };
    return applyMove(drill.board, { type: 'change', ...change });
  }, [JSON.stringify(marks)]);
  const { selection, filter, type, onPress } = useAnswerInput(answering);
  const view: BoardView = {
    ...{ ...PLAIN, sudoku, report, filter },
    cursor: selection.cursor,
    selected: selection.cells,
    struck: cellValues(marks, 'eliminate'),
  };
  return (
    <>
      <BoardArea
        sudoku={sudoku}
        pad="digits"
        task={isDone ? undefined : drill.task}
        isCelebrating={useJustBecame(isDone)}
      >
        <Board view={view} looks={cellLooks(view)} onPress={onPress} />
        <DigitPad
          sudoku={sudoku}
          removes={drill.task === 'eliminate'}
          onType={(value, event) => type(value, heldMode(event))}
        />
      </BoardArea>
      <Refusal />
    </>
  );
}

const cellValues = (marks: Answer, type: 'place' | 'eliminate'): CellValue[] =>
  marks.flatMap((mark) => (mark.type === type ? mark : []));

/** In cells: a click this near to the middle of one may be meant to select it, whatever candidate stands there. */
const MIDDLE = 0.17;

function useAnswerInput({ id, drill, marks, give, erase }: Answering<Sudoku, SudokuFocus>) {
  const { board } = drill;
  const task = drill.task === 'place' ? 'place' : 'eliminate';
  const selection = useSelection(board);
  const [kept, keep] = usePersistedState<{ id: string; filter: number } | undefined>('sudokuDrill', undefined);
  const filter = kept?.id === id ? kept.filter : (drill.focus?.digit ?? 0);
  useAnnouncedChange(filter, () => (filter === 0 ? 'Filter off.' : `Filter by ${symbolOf(filter)}.`));
  useLayoutEffect(() => {
    if (kept?.id === id) return;
    keep({ id, filter });
    selection.select([startOf(drill)]);
  }, []);

  function answer(cells: readonly number[], value: number, mayBeSlip = false): void {
    const taking = cells.filter((cell) => takes(drill, cell, value));
    const isMade = (cell: number) => cellValues(marks, task).some((mark) => mark.cell === cell && mark.value === value);
    const fresh = taking.filter((cell) => !isMade(cell)).map((cell) => ({ type: task, cell, value }) as const);
    if (fresh.length > 0) give(fresh, { mayBeSlip });
    else if (taking.length > 0) {
      if (!mayBeSlip) erase((mark) => mark.type === task && mark.value === value && taking.includes(mark.cell));
    } else {
      refuse(whyNot(drill, cells, value));
      for (const cell of cells) shake(cellElement(cell));
    }
  }

  /** A habit from play that makes a mark must not count as an answer. Ctrl and a digit does remove a candidate there. */
  function type(value: number, held?: Mode): void {
    const { cells } = selection;
    if (value === 0) erase((mark) => mark.type === task && cells.includes(mark.cell));
    else if (held === 'corner' || (held && task === 'place')) refuse('A drill takes no notes. Type the digit alone.');
    else if (task === 'place' && cells.length > 1) refuse('Select the one cell that the digit goes in.');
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
    keep({ id, filter: (filter + (event.shiftKey ? board.width : 1)) % (board.width + 1) });
    return true;
  };
  useKeys(anyOf(valueKey, selection.onKey, filterKey));

  const onPress: GridProps['onPress'] = (place, event) => {
    const { cell, x, y } = place;
    const digit = event.target instanceof HTMLElement ? Number(event.target.dataset.digit ?? 0) : 0;
    const wasSelected = selection.cells.length === 1 && selection.cells[0] === cell;
    const mayBeSlip = !wasSelected && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < MIDDLE;
    const drag = selection.onPress(place, event);
    if (!drag || digit === 0 || addsToSelection(event)) return drag;
    // A drag is for cells, even if it starts on a candidate.
    let isClick = true;
    return {
      move(to) {
        isClick &&= to.cell === cell;
        drag.move(to);
      },
      end(isCancelled) {
        if (isClick && !isCancelled) answer([cell], digit, mayBeSlip);
      },
    };
  };
  return { selection, filter, type, onPress };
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

export const learnSudoku: LearnGame<Sudoku, SudokuFocus> = {
  Board: ({ answering, ...props }) =>
    answering ? <DrillBoard report={props.view} answering={answering} /> : <ExampleBoard {...props} />,
  howTo: ({ task }) =>
    task === 'place'
      ? 'Select the cell, and type its digit.'
      : 'Click a candidate to remove it. Or select cells, and type the digit.',
  keyHelp: ({ task, board }) => [
    [[`1–${symbolOf(board.width)}`], task === 'place' ? 'Enter a digit' : 'Remove a candidate'],
    [['Space'], 'Take it back'],
    [['Shift', 'Arrows'], 'Select more cells'],
    [['V'], 'Filter by the next digit'],
  ],
};
