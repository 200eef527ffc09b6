// A nonogram in a lesson or a drill.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { cellsOf, openCells, undecided, withNotes, type Nonogram, type Notes } from '../../core/nonogram/board';
import { answerOf, LETTERS, valuesIn, withValues, type NonogramDrill } from '../../core/nonogram/drills/marks';
import { applyMove } from '../../core/nonogram/moves';
import { applyNote } from '../../core/nonogram/notes';
import type { Mark, PlayMove, Stroke } from '../../core/nonogram/strokes';
import { cellName } from '../../core/puzzle/grid';
import { cellsMarked, unitsMarked } from '../../core/puzzle/shapes';
import { isSingle, lowest } from '../../core/value-set';
import type { Answering, BoardProps, LearnGame } from '../learn/board';
import type { HintView } from '../shared/hint-view';
import { anyOf, useKeys } from '../shared/keys';
import { Board } from './board';
import { tentativeCells } from './cells';
import { Stage } from './stage';
import { SUPPOSE_KEY_HELP, useSupposing } from './use-supposing';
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
      ...(isAcrossLines(drill) ? ['To try marks out, switch on Suppose. Switch it off to answer.'] : []),
      ...(drill.board.colours.length > 1 ? [LETTERS] : []),
    ].join(' '),
  keyHelp: (drill) => [
    ...KEY_HELP,
    ...(isAcrossLines(drill) ? SUPPOSE_KEY_HELP : []),
    ...(drill.board.colours.length > 1 ? [[['1', '2'], 'Choose a colour'] as const] : []),
  ],
};

interface DrillBoardProps {
  board: Nonogram;
  view: HintView;
  answering: Answering<Nonogram, number>;
}

const DONE = 'This drill is finished. Press N for the next one.';

function DrillBoard({ board: start, view, answering }: DrillBoardProps): JSX.Element {
  const { drill, marks, isDone, give, erase } = answering;
  const [notes, setNotes] = useState<Notes>({});
  const [draft, preview] = useState<Stroke>();
  const answered = withNotes(withValues(start, valuesIn(marks)), notes);
  const supposing = useSupposing(answered, isAcrossLines(drill) && !isDone);
  const puzzle = supposing.board ?? answered;

  /** A mark that has stayed is true, so it can be taken back but not turned into another. */
  function whyFixed(cell: number, mark: Mark): string | undefined {
    const name = cellName(start, cell);
    if (isSingle(start.cells[cell])) return `${name} is part of the drill's position.`;
    const [values, isErasing] = [answered.cells[cell], mark === undecided(start)];
    if (isErasing && values === start.cells[cell] && values !== mark) return `${name} has no mark of yours.`;
    return isSingle(values) && values !== mark && !isErasing ? `${name} is right as it is.` : undefined;
  }

  function play(move: PlayMove): void {
    if (move.type !== 'paint') {
      const { maybes, ticks } = applyNote(answered, move);
      setNotes({ maybes, ticks });
    } else if (supposing.board) {
      supposing.add(move);
    } else if (isSingle(move.values)) {
      give(answerOf(move.cells.map((cell) => ({ cell, value: lowest(move.values) }))));
    } else {
      setNotes({ ...notes, maybes: notes.maybes?.filter((cell) => !move.cells.includes(cell)) });
      erase((mark) => mark.type === 'place' && move.cells.includes(mark.cell));
    }
  }

  const tools = useTools(
    { puzzle, preview, play, whyFixed, locked: isDone ? DONE : undefined },
    { autoCross: false, showProgress: false },
    'OfDrill',
  );
  useKeys(anyOf(tools.onKey, supposing.onKey));
  useLayoutEffect(() => tools.stage.pen.setCursor(firstCellOf(drill)), []);

  const shown = draft ? applyMove(puzzle, draft) : puzzle;
  const flagged = useMemo(() => ({ tentative: tentativeCells(shown, supposing.board && answered) }), [shown]);
  return (
    <Stage {...tools.stage} puzzle={shown} report={view} flagged={flagged} broken={supposing.broken} hidesIdleZoom>
      <div class={css.tools}>
        {tools.switches}
        {isAcrossLines(drill) && supposing.button}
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
