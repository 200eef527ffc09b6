import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../core/lists';
import type { Grid as Size } from '../../core/puzzle/grid';
import { cellId, scrollToCell } from './cells';
import { DifferingCells } from './difference';
import { useHomeFocus } from './focus';
import * as css from './grid.module.css';
import { usePersistedState } from './host';

/** Where the pointer is. `x` and `y` count cells from the top left corner, with fractions, and may lie off the board. */
export interface Place {
  readonly x: number;
  readonly y: number;
  /** The nearest cell. */
  readonly cell: number;
  /** The side of a cell, in pixels. */
  readonly scale: number;
}

/** What a board does while the button that pressed it stays down. */
export interface Drag {
  readonly move: (place: Place) => void;
  readonly end?: (isCancelled: boolean) => void;
  /** The board scrolls with the cursor during this drag. */
  readonly scrolls?: boolean;
}

export interface GridProps {
  size: Size;
  /** What the board is. Its size is added. */
  name: string;
  /** Without one, the board only shows, and leaves the focus to others. */
  cursor?: number;
  readOnly?: boolean;
  multiselectable?: boolean;
  describedBy?: string;
  /** The rows and columns have their numbers at the edge. */
  numbered?: boolean;
  /** The cursor is scrolled into view when it moves, and when this changes. */
  scale?: number;
  onPress?: (place: Place, event: PointerEvent) => Drag | undefined;
  onDoubleClick?: (place: Place, event: MouseEvent) => void;
  onHover?: (cell?: number) => void;
  /** The right button is for `onPress`, and opens no menu. */
  usesRightButton?: boolean;
  class?: string;
  /** Lies over the cells, and takes no clicks. */
  overlay?: ComponentChildren;
  /** The rows. Each cell has a `cellId` and a `cellLabel`. */
  children: ComponentChildren;
}

/** What all boards of square cells share: the focus, the pointer and what a screen reader is told. */
export function Grid({ size, name, cursor, onPress, onDoubleClick, onHover, ...props }: GridProps): JSX.Element {
  const { width, height } = size;
  const grid = useHomeFocus<HTMLDivElement>(cursor !== undefined);
  const drag = useRef<Drag>(undefined);

  function placeOf({ clientX, clientY }: MouseEvent): Place {
    const box = grid.current?.getBoundingClientRect() ?? new DOMRect();
    const [x, y] = [((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height];
    const within = (at: number, length: number) => Math.max(0, Math.min(length - 1, Math.floor(at)));
    return { x, y, cell: within(y, height) * width + within(x, width), scale: box.width / width };
  }

  function press(event: PointerEvent): void {
    if (drag.current || event.button === 1) return;
    onHover?.(undefined);
    drag.current = onPress?.(placeOf(event), event);
    if (drag.current) grid.current?.setPointerCapture(event.pointerId);
  }

  function release(isCancelled: boolean): void {
    const ended = drag.current;
    drag.current = undefined;
    ended?.end?.(isCancelled);
  }

  // The cells of a drag mean nothing on a board of another size.
  useLayoutEffect(() => release(true), [width, height]);
  useLayoutEffect(() => {
    if (!drag.current || drag.current.scrolls) scrollToCell(cursor);
  }, [cursor, props.scale]);

  return (
    <div class={`${css.field} ${props.class ?? ''}`}>
      <div
        ref={grid}
        role="grid"
        tabIndex={0}
        aria-label={`${name}, ${width} by ${height}`}
        aria-readonly={props.readOnly}
        aria-multiselectable={props.multiselectable}
        aria-activedescendant={cursor === undefined ? undefined : cellId(cursor)}
        aria-describedby={props.describedBy}
        onPointerDown={press}
        onPointerMove={(event) => (drag.current ? drag.current.move(placeOf(event)) : onHover?.(placeOf(event).cell))}
        onPointerUp={() => release(false)}
        onPointerCancel={() => release(true)}
        onPointerLeave={() => onHover?.(undefined)}
        onContextMenu={(event) => props.usesRightButton && event.preventDefault()}
        onDblClick={(event) => onDoubleClick?.(placeOf(event), event)}
      >
        {props.children}
      </div>
      {props.numbered && (
        <>
          <Numbers class={css.columns} count={width} current={cursor === undefined ? -1 : cursor % width} />
          <Numbers class={css.rows} count={height} current={Math.floor((cursor ?? -1) / width)} />
        </>
      )}
      <div class={css.overlay}>
        <DifferingCells size={size} />
        {props.overlay}
      </div>
    </div>
  );
}

function Numbers({ count, current, ...props }: { class: string; count: number; current: number }): JSX.Element {
  return (
    <div class={props.class} aria-hidden="true">
      {range(count).map((index) => (
        <span data-sign={index + 1} data-current={index === current} />
      ))}
    </div>
  );
}

/** The cell that the arrows move from. It outlives the page. */
export function useCursor({ width, height }: Size): [cursor: number, setCursor: (cell: number) => void] {
  const [cursor, setCursor] = usePersistedState('cursor', 0);
  return [cursor < width * height ? cursor : 0, setCursor];
}

/** The cell that an arrow, Home, End, Page Up or Page Down leads to. It stops at the edge. */
export function cellAfterKey(key: string, cell: number, { width, height }: Size): number | undefined {
  const [row, column] = [Math.floor(cell / width), cell % width];
  const targets: Partial<Record<string, [number, number]>> = {
    ArrowUp: [Math.max(0, row - 1), column],
    ArrowDown: [Math.min(height - 1, row + 1), column],
    ArrowLeft: [row, Math.max(0, column - 1)],
    ArrowRight: [row, Math.min(width - 1, column + 1)],
    Home: [row, 0],
    End: [row, width - 1],
    PageUp: [0, column],
    PageDown: [height - 1, column],
  };
  const target = targets[key];
  return target && target[0] * width + target[1];
}
