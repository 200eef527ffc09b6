import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Grid } from '../../core/puzzle/grid';
import { useKept } from '../shared/host';
import { cellAfterKey, isPlain, keyName, type KeyHandler } from '../shared/keys';
import { cellsOf, stretched, type Brush, type Gesture, type Stretch } from './strokes';

const BRUSH_KEYS: Partial<Record<string, Brush>> = { ' ': 'main', x: 'cross', Backspace: 'erase', Delete: 'erase' };

/** The cursor, and how pointer and keys make strokes from it. */
export interface Pen {
  readonly cursor: number;
  readonly setCursor: (cell: number) => void;
  /** The cell whose row and column are highlighted: the one under the pointer, or else the cursor. */
  readonly current: number;
  /** The cells being dragged over, or chosen with Shift and the arrows. */
  readonly stretch?: Stretch;
  readonly onKey: KeyHandler;
  /** For the element that holds the cells and nothing else. */
  readonly pointer: Record<
    'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel' | 'onPointerLeave',
    (event: PointerEvent) => void
  >;
}

/** `begin` is told whether the pointer made the stroke, and gives nothing where the board takes none. */
export function usePen(
  grid: Grid,
  begin: (cell: number, brush: Brush, byPointer: boolean) => Gesture | undefined,
): Pen {
  const { width, height } = grid;
  const [keptCursor, setCursor] = useKept('cursor', 0);
  const [hovered, setHovered] = useState<number>();
  const [stretch, setStretch] = useState<Stretch>();
  const drag: RefObject<Gesture | undefined> = useRef(undefined);
  const cursor = keptCursor < width * height ? keptCursor : 0;

  function cellAt({ currentTarget, clientX, clientY }: PointerEvent): number {
    const box = (currentTarget as Element).getBoundingClientRect();
    const place = (offset: number, size: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.floor((offset / size) * count)));
    return place(clientY - box.top, box.height, height) * width + place(clientX - box.left, box.width, width);
  }

  function dragTo(next: Stretch): void {
    setStretch(next);
    setCursor(next.to);
    if (!drag.current?.extend(cellsOf(next, width))) finish();
  }

  function finish(done?: Stretch): void {
    drag.current?.end(done && cellsOf(done, width));
    drag.current = undefined;
    setStretch(undefined);
  }

  const pointer: Pen['pointer'] = {
    onPointerDown(event) {
      if (drag.current || event.button === 1) return;
      const cell = cellAt(event);
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setHovered(undefined);
      // On a Mac, Ctrl and a click is a right click.
      drag.current = begin(cell, event.button === 2 || event.ctrlKey ? 'cross' : 'main', true);
      dragTo({ from: cell, to: cell });
    },
    onPointerMove(event) {
      const next = drag.current && stretch && stretched(stretch, cellAt(event), width);
      if (!next) setHovered(cellAt(event));
      else if (next.to !== stretch.to) dragTo(next);
    },
    onPointerUp: () => finish(stretch),
    onPointerCancel: () => finish(),
    onPointerLeave: () => setHovered(undefined),
  };

  const onKey: KeyHandler = (event) => {
    if (!isPlain(event)) return false;
    if (event.key === 'Escape' && stretch) {
      finish();
      return true;
    }
    const target = cellAfterKey(event.key, cursor, width, height);
    const brush = BRUSH_KEYS[keyName(event)];
    if (target === undefined && !brush) return false;
    if (drag.current) return true;
    const chosen = stretch ?? { from: cursor, to: cursor };
    setHovered(undefined);
    if (target !== undefined) {
      const next = event.shiftKey ? stretched(chosen, target, width) : undefined;
      setStretch(next);
      setCursor(next?.to ?? target);
    } else if (brush && !event.repeat) {
      drag.current = begin(chosen.from, brush, false);
      finish(drag.current?.extend(cellsOf(chosen, width)) ? chosen : undefined);
    }
    return true;
  };

  return { cursor, setCursor, current: hovered ?? cursor, stretch, onKey, pointer };
}
