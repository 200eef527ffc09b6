import type { ComponentChildren, JSX } from 'preact';
import type { Mark } from '../../core/learn/drill';
import type { Sudoku } from '../../core/sudoku/board';
import { pictureOf } from '../../core/sudoku/picture';
import * as css from './board-area.module.css';

interface BoardAreaProps {
  sudoku: Sudoku;
  isCelebrating?: boolean;
  /** In cells: the room to leave for clues on every side. */
  leastMargin?: number;
  /** How much of a pad follows the board. */
  pad?: 'whole' | 'digits' | 'none';
  /** What a click on a candidate does. */
  task?: Mark['type'];
  /** The board, and then its pad. */
  children: ComponentChildren;
}

/** Makes a board and its pad as large as the stage allows. */
export function BoardArea({ sudoku, leastMargin = 0, pad = 'whole', ...props }: BoardAreaProps): JSX.Element {
  const size = sudoku.width;
  return (
    <div
      class={css.area}
      data-pad={pad}
      data-task={props.task}
      data-few-digits={size <= 9 && pad !== 'none'}
      data-celebrating={props.isCelebrating}
      style={{ '--size': size, '--pad-rows': size > 12 ? 2 : 1, ...marginsOf(sudoku, leastMargin) }}
    >
      {props.children}
    </div>
  );
}

/** In cells. It keeps a row's number, or a key of the pad, from being read as part of a clue. */
const GAP = 0.2;

/** The room that clues take around the grid, in cells. It is `least` or more on every side. */
function marginsOf(sudoku: Sudoku, least: number): Record<string, number> {
  const { x, y, width, height } = pictureOf(sudoku).bounds;
  const [left, top, right, below] = [-x, -y, x + width - sudoku.width, y + height - sudoku.width].map((room) =>
    Math.max(least, room),
  );
  return {
    '--clues-left': left && left + GAP,
    '--clues-top': top && top + GAP,
    '--clues-right': right,
    '--clues-bottom': below > 0.01 ? below + GAP : 0,
  };
}
