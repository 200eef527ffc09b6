import type { ComponentChildren, JSX, Ref } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  cellOf,
  columnOf,
  directionOf,
  GAP,
  homeOf,
  rowOf,
  sameShape,
  type Board as Position,
} from '../../core/fifteen/board';
import type { Game } from '../../core/fifteen/game';
import type { Marks } from '../../core/fifteen/method/marks';
import { chunks, range } from '../../core/lists';
import type { Settings } from '../../protocol/fifteen';
import { Icon } from '../shared/controls';
import { useJustBecame } from '../shared/hooks';
import { StageMarks } from './stage-marks';
import { labelOf, marksText, type Face } from './wording';
import * as css from './board.module.css';

interface BoardProps {
  board: Position;
  state: Game['phase']['state'];
  settings: Pick<Settings, 'colourByRow' | 'highlightInPlace' | 'numbersOnPictures'>;
  /** Its address. Without one, the tiles have numbers. */
  picture?: string;
  faceOf?: (tile: number) => Face;
  /** The tile that a hint says to slide. */
  hinted?: number;
  marks?: Marks;
  isMovable?: (tile: number) => boolean;
  onPress?: (cell: number, event: PointerEvent) => void;
  /** How the keys work. */
  description?: string;
  gridRef?: Ref<HTMLDivElement>;
  /** What lies over the tiles. */
  children?: ComponentChildren;
}

/** Draws a board, at the size that `sizeStyle` gives to an element around it. */
export function Board(props: BoardProps): JSX.Element {
  const { board, state, picture, marks, faceOf = () => 'up' } = props;
  const celebrating = useJustBecame(state === 'over');
  const drawn = useRef(board);
  const before = sameShape(drawn.current, board) ? drawn.current : board;
  useLayoutEffect(() => void (drawn.current = board));

  function drawCell(cell: number): JSX.Element {
    const tile = board.tiles[cell];
    const face = faceOf(tile);
    return (
      <div
        role="gridcell"
        data-movable={props.isMovable?.(tile)}
        aria-label={labelOf(board, cell, face)}
        aria-description={marks && marksText(board, cell, marks)}
        // On the press rather than the click: it is quicker, and a swipe then moves its tile too.
        onPointerDown={(event) => props.onPress?.(cell, event)}
      >
        {face !== 'hidden' && tile !== GAP && (
          <Tile key={tile} {...props} cell={cell} from={cellOf(before, tile)} isFaceUp={face === 'up'} />
        )}
      </div>
    );
  }

  return (
    <div
      class={css.board}
      data-type={picture === undefined ? 'numbers' : 'picture'}
      data-state={state}
      data-celebrating={celebrating}
    >
      <div
        ref={props.gridRef}
        role="grid"
        tabIndex={0}
        aria-label={`Fifteen puzzle, ${board.width} by ${board.height}`}
        aria-description={props.description}
      >
        {chunks(range(board.tiles.length), board.width).map((cells) => (
          <div role="row">{cells.map(drawCell)}</div>
        ))}
      </div>
      {marks && <StageMarks board={board} marks={marks} />}
      {state === 'over' && picture !== undefined && <img class={css.whole} src={picture} alt="" />}
      {props.children}
    </div>
  );
}

interface TileProps extends BoardProps {
  cell: number;
  /** Where it was last drawn. */
  from: number;
  isFaceUp: boolean;
}

/** By row. Neighbours are far apart, also for those who confuse red and green. */
const ROW_HUES = [20, 235, 95, 310, 160, 55, 270, 200];

/** A tile that moves is made anew in its new cell, and slides in from the old one. */
function Tile({ board, settings, picture, hinted, marks, cell, from, isFaceUp }: TileProps): JSX.Element {
  const tile = board.tiles[cell];
  const [origin] = useState(from);
  const column = (at: number) => columnOf(board, at);
  const row = (at: number) => rowOf(board, at);

  const home = homeOf(tile);
  const isPicture = picture !== undefined;
  const isColoured = isFaceUp && settings.colourByRow;
  // The method's sentences name tiles, and its locks take the place of the marks of tiles in place.
  const hasNumber = !isPicture || settings.numbersOnPictures || marks !== undefined;
  const isLocked = marks?.locked.includes(cell);
  return (
    <div
      class={css.tile}
      data-face-down={!isFaceUp}
      data-in-place={isFaceUp && settings.highlightInPlace && home === cell && isLocked !== false}
      data-coloured={isColoured}
      data-locked={isLocked}
      data-hinted={hinted === tile}
      data-marked={marks ? marks.targets.some((target) => target.tile === tile) : hinted === tile}
      style={{
        '--from-x': column(origin) - column(cell),
        '--from-y': row(origin) - row(cell),
        '--wave': (row(cell) + column(cell)) / (board.width + board.height),
        '--hue': isColoured ? ROW_HUES[row(home)] : undefined,
      }}
    >
      <div class={css.face}>
        {isFaceUp && isPicture && (
          <span
            class={css.piece}
            style={{ backgroundImage: `url("${picture}")`, '--x': column(home), '--y': row(home) }}
          />
        )}
        {isFaceUp && hasNumber && <span class={css.number}>{tile}</span>}
        {isLocked && (
          <span class={css.lock}>
            <Icon name="lock" />
          </span>
        )}
      </div>
      {hinted === tile && (
        <span class={css.pointer} data-direction={directionOf(board, tile)}>
          <Icon name={`arrow-${directionOf(board, tile)}`} />
        </span>
      )}
    </div>
  );
}
