// A nonogram in a lesson or a drill.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { cellsOf, openCells, undecided, type Nonogram } from '../../core/nonogram/board';
import { answerOf, LETTERS, valuesIn, withValues, type NonogramDrill } from '../../core/nonogram/drills/marks';
import { applyMove } from '../../core/nonogram/moves';
import type { Mark, PlayMove, Stroke } from '../../core/nonogram/strokes';
import { cellName } from '../../core/puzzle/grid';
import { cellsMarked, unitsMarked } from '../../core/puzzle/shapes';
import { isSingle, lowest } from '../../core/value-set';
import type { Answering, BoardProps, LearnGame } from '../learn/board';
import { DONE } from '../learn/use-answering';
import type { HintView } from '../shared/hint-view';
import { anyOf, useKeys } from '../shared/keys';
import { Board } from './board';
import { tentativeCells } from './cells';
import { Stage } from './stage';
import { useDrillNotes } from './use-drill-notes';
import { KEY_HELP, useTools } from './use-tools';
import * as css from './learn-board.module.css';

/** A technique across lines has no line of its own, and needs room to try things out. */
const isAcrossLines = ({ focus }: NonogramDrill) => focus === undefined;

export const learnNonogram: LearnGame<Nonogram, number> = {
  Board: ({ board, view, answering }: BoardProps<Nonogram, number>) =>
    answering ? <DrillBoard {...{ board, view, answering }} /> : <Board puzzle={board} report={view} />,
  howTo: (drill) =>
    [
      'Click or press Space to fill. Right-click or press X to cross out.',
      ...(isAcrossLines(drill)
        ? ['A mark is your answer, unless Suppose is on. Switch it on to try marks out, and off to answer.']
        : []),
      ...(drill.board.colours.length > 1 ? [LETTERS] : []),
    ].join(' '),
  keyHelp: (drill) => [
    ...KEY_HELP,
    ...(isAcrossLines(drill) ? [[['Y'], 'Suppose, or take all suppositions back'] as const] : []),
    ...(drill.board.colours.length > 1 ? [[['1', '2'], 'Choose a colour'] as const] : []),
  ],
};

interface DrillBoardProps {
  board: Nonogram;
  view: HintView;
  answering: Answering<Nonogram, number>;
}

function DrillBoard({ board: start, view, answering }: DrillBoardProps): JSX.Element {
  const { drill, marks, isDone, give, erase } = answering;
  const [draft, preview] = useState<Stroke>();
  const answered = withValues(start, valuesIn(marks));
  const notes = useDrillNotes(answered, view, answering, isAcrossLines(drill) && !isDone);
  const { puzzle } = notes;

  /** A mark that has stayed is true, so it can be taken back but not turned into another. */
  function whyFixed(cell: number, mark: Mark): string | undefined {
    const name = cellName(start, cell);
    if (isSingle(start.cells[cell])) return `${name} is part of the drill's position.`;
    const [values, isErasing] = [answered.cells[cell], mark === undecided(start)];
    if (isErasing && values === start.cells[cell] && values !== mark) return `${name} has no mark of yours.`;
    return isSingle(values) && values !== mark && !isErasing ? `${name} is right as it is.` : undefined;
  }

  function play(move: PlayMove): void {
    if (move.type !== 'paint' || notes.before) {
      notes.add(move);
    } else if (isSingle(move.values)) {
      give(answerOf(move.cells.map((cell) => ({ cell, value: lowest(move.values) }))));
    } else {
      const isErased = (cell: number) => move.cells.includes(cell);
      if (puzzle.maybes?.some(isErased)) notes.add({ type: 'maybe', cells: move.cells, on: false });
      if (valuesIn(marks).some(({ cell }) => isErased(cell))) erase((mark) => 'cell' in mark && isErased(mark.cell));
    }
  }

  const tools = useTools(
    { puzzle, preview, play, whyFixed, locked: isDone ? DONE : undefined },
    { autoCross: false, showProgress: false },
    'OfDrill',
  );
  useKeys(anyOf(tools.onKey, notes.onKey));
  useLayoutEffect(() => tools.stage.pen.setCursor(firstCellOf(drill)), []);

  const shown = draft ? applyMove(puzzle, draft) : puzzle;
  const flagged = useMemo(() => ({ tentative: tentativeCells(shown, notes.before) }), [shown]);
  return (
    <Stage {...tools.stage} puzzle={shown} report={notes.view} flagged={flagged} broken={notes.broken}>
      <div class={css.tools}>
        {tools.switches}
        {isAcrossLines(drill) && notes.button}
        {tools.palette}
      </div>
    </Stage>
  );
}

/** The first open cell of what the question points at. */
function firstCellOf({ board, shapes }: NonogramDrill): number {
  const named = [...cellsMarked(shapes, 'pattern'), ...unitsMarked(shapes).flatMap((unit) => cellsOf(board, unit))];
  return named.find((cell) => !isSingle(board.cells[cell])) ?? openCells(board)[0];
}
