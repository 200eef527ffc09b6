import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { chunks, range } from '../../core/lists';
import type { Sudoku } from '../../core/sudoku/board';
import { symbolOf } from '../../core/sudoku/digits';
import { useAnnouncedChange } from '../shared/announce';
import { cellId, scrollToCell, spokenCells } from '../shared/cells';
import { classes } from '../shared/controls';
import { useHomeFocus } from '../shared/use-home-focus';
import './board.css';
import { cellLooks, type BoardView, type CellLook } from './cell-looks';
import './cell.css';
import { COLOURS } from './highlighter';
import { markSlot } from './mark-slots';
import './marks.css';
import { Overlay } from './overlay';

interface BoardProps {
  view: BoardView;
  readOnly: boolean;
  celebrating: boolean;
  /** `digit` is the small digit under the pointer, if there is one. */
  onPress: (cell: number, digit?: number) => void;
}

export function Board({ view, readOnly, celebrating, onPress }: BoardProps): JSX.Element {
  const { sudoku, cursor } = view;
  const size = sudoku.width;
  const looks = cellLooks(view);
  const grid = useHomeFocus<HTMLDivElement>();
  useLayoutEffect(() => scrollToCell(cursor), [cursor]);
  useAnnouncedChange(sudoku, (before) => spokenCells(changedCells(before, sudoku)));
  return (
    <div class={classes({ 'sudoku-board': true, celebrating })}>
      <div
        ref={grid}
        role="grid"
        tabIndex={0}
        aria-label={`Sudoku, ${size} by ${size}`}
        aria-readonly={readOnly}
        aria-activedescendant={cellId(cursor)}
      >
        {chunks(looks, size).map((row, rowIndex) => (
          <div role="row">
            {row.map((look, column) => {
              const cell = rowIndex * size + column;
              return <Cell {...{ look, cell, size, onPress }} selected={cell === cursor} wave={rowIndex + column} />;
            })}
          </div>
        ))}
      </div>
      <Overlay view={view} looks={looks} />
    </div>
  );
}

/** An entry also takes its digit from its peers' notes, which is not worth saying. */
function changedCells(before: Sudoku, { cells }: Sudoku): number[] {
  if (before.cells.length !== cells.length) return [];
  const differing = (part: 'digit' | 'notes' | 'candidates') =>
    range(cells.length).filter((cell) => cells[cell][part] !== before.cells[cell][part]);
  return [differing('digit'), differing('notes'), differing('candidates')].find(({ length }) => length > 0) ?? [];
}

const colourClass = (colour?: number) => (colour === undefined ? '' : ` coloured colour-${colour}`);

interface CellProps extends Pick<BoardProps, 'onPress'> {
  look: CellLook;
  cell: number;
  size: number;
  selected: boolean;
  /** Its turn in the celebration. */
  wave: number;
}

function Cell({ look, cell, size, selected, wave, onPress }: CellProps): JSX.Element {
  const { digit, marks, ghost, colour } = look;
  const press = ({ button, target }: MouseEvent) => {
    const mark = target instanceof HTMLElement ? target.dataset.digit : undefined;
    onPress(cell, button === 0 && mark ? Number(mark) : undefined);
  };
  return (
    <div
      id={cellId(cell)}
      role="gridcell"
      class={look.className + colourClass(colour)}
      style={{ '--wave': wave / (2 * size) }}
      title={look.tooltip}
      aria-label={look.label}
      aria-selected={selected}
      aria-invalid={look.invalid || undefined}
      onMouseDown={press}
    >
      {colour !== undefined && <span class="tag" data-sign={COLOURS[colour].shape} aria-hidden="true" />}
      {digit !== 0 && <span class="digit">{symbolOf(digit)}</span>}
      {ghost && (
        <span class="digit ghost" aria-hidden="true" data-order={ghost.order}>
          {symbolOf(ghost.digit)}
        </span>
      )}
      {marks.map(({ digit, role, colour }) => {
        const { x, y, width } = markSlot(size, marks, digit);
        return (
          <span
            class={`mark ${role}${colourClass(colour)}`}
            style={{ '--x': x, '--y': y, '--width': width }}
            data-digit={digit}
            data-sign={role === 'struck' ? symbolOf(digit) : undefined}
            aria-hidden="true"
          >
            {/* The space keeps the digits from running together as one number. */}
            {role !== 'struck' && `${symbolOf(digit)} `}
          </span>
        );
      })}
    </div>
  );
}
