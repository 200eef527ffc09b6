// The Sudoku board of a lesson or a drill.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellsMarked } from '../../core/puzzle/shapes';
import { entry, type Sudoku } from '../../core/sudoku/board';
import { symbolOf } from '../../core/sudoku/digits';
import type { SudokuFocus } from '../../core/sudoku/drills';
import { applyMove, type SudokuMove } from '../../core/sudoku/moves';
import type { KeyHelp } from '../shared/key-list';
import type { Answering, BoardProps, LearnGame } from '../learn/board';
import type { HintView } from '../shared/hint-view';
import { useJustBecame } from '../shared/hooks';
import { Refusal } from '../shared/refusal';
import { Board } from './board';
import { BoardArea } from './board-area';
import { cellLooks, type BoardView } from './cell-looks';
import { Pad } from './pad';
import { Rules } from './rules';
import { cellValues, hasModes, useAnswerInput } from './use-answer-input';

const PLAIN = { selected: [], chosenMark: 0, filter: 0, problems: [], breaches: [], isExercise: true };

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
  const { drill, marks, notes, isDone, turnedDown = [] } = answering;
  const struck = cellValues(marks, 'eliminate');
  const sudoku = useMemo(() => {
    const noted = (notes.flat() as SudokuMove[]).reduce(applyMove, drill.board);
    return applyMove(noted, { type: 'change', place: cellValues(marks, 'place'), eliminate: struck });
  }, [JSON.stringify([marks, notes])]);
  const input = useAnswerInput(answering, sudoku);
  const wrong = cellValues(turnedDown, 'place').find(({ cell }) => cellsMarked(report.shapes, 'fault').includes(cell));
  // It stands in its cell while the reason against it is on show, and takes no candidate from its peers.
  const shown = useMemo(
    () => (wrong ? { ...sudoku, cells: sudoku.cells.with(wrong.cell, entry(wrong.value)) } : sudoku),
    [sudoku, wrong?.cell, wrong?.value],
  );
  const { selection, filter, pen } = input;
  const view: BoardView = {
    ...PLAIN,
    sudoku: shown,
    report,
    filter,
    struck,
    cursor: selection.cursor,
    selected: selection.cells,
  };
  return (
    <>
      <BoardArea
        sudoku={sudoku}
        pad={hasModes(drill) ? 'whole' : 'digits'}
        task={isDone || pen === 'corner' || pen === 'colour' ? undefined : drill.task}
        isCelebrating={useJustBecame(isDone)}
      >
        <Board view={view} looks={cellLooks(view)} onPress={input.onPress} />
        <Pad sudoku={sudoku} input={input} />
      </BoardArea>
      <Refusal />
    </>
  );
}

export const learnSudoku: LearnGame<Sudoku, SudokuFocus> = {
  Board: ({ answering, ...props }) =>
    answering ? <DrillBoard report={props.view} answering={answering} /> : <ExampleBoard {...props} />,
  Rules: ({ board }) => <Rules sudoku={board} />,
  howTo: ({ task }) =>
    task === 'place'
      ? 'Select the cell, and type its digit.'
      : 'Click a candidate to remove it. Or select cells, and type the digit.',
  keyHelp(drill) {
    const digits = `1–${symbolOf(drill.board.width)}`;
    const modes: KeyHelp = [[['Z', 'X', 'T'], 'Answer, corner, colour']];
    return [
      [[digits], drill.task === 'place' ? 'Enter a digit' : 'Remove a candidate'],
      [['Space'], 'Take it back'],
      [['Shift', digits], 'Corner mark'],
      ...(hasModes(drill) ? modes : []),
      [['Shift', 'Arrows'], 'Select more cells'],
      [['V'], 'Filter by the next digit'],
    ];
  },
};
