import type { ComponentChildren, JSX } from 'preact';
import { chunks, range } from '../../core/lists';
import type { Sudoku } from '../../core/sudoku/board';
import { symbolOf } from '../../core/sudoku/digits';
import { pictureOf } from '../../core/sudoku/picture';
import { useAnnouncedChange } from '../shared/announce';
import { cellId, spokenCells } from '../shared/cells';
import { useComparedLabel } from '../shared/difference';
import { Grid, type GridProps } from '../shared/grid';
import { clashIn, cluesNamed, type BoardView, type CellLook, type Mark } from './cell-looks';
import { Clues } from './clues';
import { slices } from './colours';
import { Overlay } from './overlay';
import * as css from './board.module.css';

interface BoardProps extends Pick<GridProps, 'readOnly' | 'usesRightButton' | 'onPress' | 'onDoubleClick'> {
  view: BoardView;
  looks: readonly CellLook[];
  /** Lies over the clues. */
  children?: ComponentChildren;
}

export function Board({ view, looks, children, ...props }: BoardProps): JSX.Element {
  const { sudoku, cursor, report } = view;
  const size = sudoku.width;
  const selected = new Set(view.selected);
  const compared = useComparedLabel();
  const picture = pictureOf(sudoku);
  const hasClues = picture.traces.length > 0;
  const broken = [
    ...view.breaches.map(({ clue }) => clue),
    ...cluesNamed(view, [...(clashIn(view)?.clues ?? []), ...(report?.fix?.clues ?? [])]),
  ];
  useAnnouncedChange(sudoku, (before) => spokenCells(changedCells(before, sudoku), size));

  /** A selected cell has a side where its neighbour is not selected, so the whole selection gets one outline. */
  function sidesOf(cell: number): Record<string, number> {
    const side = (other: number, isAtEdge = false) => (isAtEdge || !selected.has(other) ? 1 : 0);
    return {
      '--top': side(cell - size),
      '--right': side(cell + 1, cell % size === size - 1),
      '--bottom': side(cell + size),
      '--left': side(cell - 1, cell % size === 0),
    };
  }

  return (
    <Grid
      {...props}
      size={sudoku}
      name="Sudoku"
      cursor={cursor}
      numbered
      multiselectable
      class={hasClues ? `${css.board} ${css.withClues}` : css.board}
      overlay={
        <>
          <Overlay view={view} looks={looks} />
          {hasClues && <Clues picture={picture} size={size} broken={broken} />}
          {children}
        </>
      }
    >
      {chunks(range(looks.length), size).map((cells, row) => (
        <div role="row">
          {cells.map((cell, column) => {
            const { look, label, tooltip, invalid, colours } = looks[cell];
            const style = {
              '--wave': (row + column) / (2 * size),
              ...(selected.has(cell) && sidesOf(cell)),
              backgroundImage: colours.length > 0 ? slices(colours) : undefined,
            };
            return (
              <div
                id={cellId(cell)}
                role="gridcell"
                class={css.cell}
                data-look={look}
                data-hinted={Boolean(report?.shapes.length)}
                data-cursor={cell === cursor && (selected.size > 1 || !selected.has(cell))}
                style={style}
                title={tooltip}
                aria-label={compared(cell, label)}
                aria-selected={selected.has(cell)}
                aria-invalid={invalid || undefined}
              >
                <Contents {...looks[cell]} />
              </div>
            );
          })}
        </div>
      ))}
    </Grid>
  );
}

/** An entry also takes its digit from its peers' marks, which is not worth saying. */
function changedCells(before: Sudoku, after: Sudoku): number[] {
  if (before.cells.length !== after.cells.length) return [];
  const parts: ((sudoku: Sudoku, cell: number) => unknown)[] = [
    ({ cells }, cell) => cells[cell].digit,
    ({ cells }, cell) => `${cells[cell].notes} ${cells[cell].candidates ?? ''}`,
    ({ colours = [] }, cell) => JSON.stringify(colours.filter((each) => each.cell === cell)),
  ];
  const differing = parts.map((of) => range(after.cells.length).filter((cell) => of(before, cell) !== of(after, cell)));
  return differing.find(({ length }) => length > 0) ?? [];
}

function Contents({ digit, marks, ghost, order, colours }: CellLook): JSX.Element {
  return (
    <>
      {colours.length > 0 && <span class={css.signs} data-sign={colours.map(({ sign }) => sign).join('')} />}
      {digit !== 0 && <span class={css.digit}>{symbolOf(digit)}</span>}
      {ghost && (
        <span class={css.ghost} aria-hidden="true">
          {symbolOf(ghost)}
        </span>
      )}
      {marks.map(smallDigit)}
      {order && <span class={css.order} data-sign={order} />}
    </>
  );
}

function smallDigit({ digit, isCorner, look, colours, x, y, font }: Mark): JSX.Element {
  const coloured = colours.length > 0 && { '--colours': slices(colours), '--corners': colours[0].corners };
  return (
    <span
      class={css.mark}
      data-look={coloured ? `${look} coloured` : look}
      data-digit={digit}
      data-sign={isCorner ? symbolOf(digit) : undefined}
      style={{ '--x': x, '--y': y, '--font': font, ...coloured }}
      aria-hidden="true"
    >
      {/* A cell's text must be found whole in its name, so just one kind of mark is text, with spaces between. */}
      {!isCorner && `${symbolOf(digit)} `}
    </span>
  );
}
