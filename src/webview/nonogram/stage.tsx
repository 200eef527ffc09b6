import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clueAt, unitsThrough } from '../../core/nonogram/board';
import { clueText, unitName } from '../../core/nonogram/wording';
import { capitalised } from '../../core/text/wording';
import { Button } from '../shared/controls';
import { useLatest } from '../shared/hooks';
import { usePersistedState } from '../shared/host';
import { digitKey, isPlain, type KeyHandler } from '../shared/keys';
import { Board, type BoardProps } from './board';
import { isForSetter } from './cells';
import { ZOOMS, type Layout, type Scale } from './layout';
import type { Pen } from './pen';
import * as css from './stage.module.css';

export interface Zoom {
  readonly board: { readonly zoom?: Scale; readonly onLayout: (layout: Layout) => void };
  readonly layout?: Layout;
  readonly onKey: KeyHandler;
  readonly buttons: JSX.Element;
}

/** A trackpad's pinch comes as many small turns of the wheel; this much makes a step. */
const WHEEL_STEP = 40;

/** Zooming by buttons, by `+`, `-` and `0`, and by Ctrl or ⌘ and the wheel. */
export function useZoom(name = ''): Zoom {
  const [zoom, setZoom] = usePersistedState<Scale | undefined>(`zoom${name}`, undefined);
  const [layout, onLayout] = useState<Layout>();
  const cell = typeof zoom === 'number' ? zoom : (layout?.cell ?? 0);
  const zoomIn = () => setZoom(ZOOMS.find((size) => size > cell) ?? cell);
  const zoomOut = () => setZoom(ZOOMS.findLast((size) => size < cell) ?? cell);
  const fit = () => setZoom('whole');

  const latest = useLatest({ zoomIn, zoomOut });
  useLayoutEffect(() => {
    let turned = 0;
    const listener = (event: WheelEvent) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      turned += event.deltaY;
      if (Math.abs(turned) < WHEEL_STEP) return;
      latest.current[turned < 0 ? 'zoomIn' : 'zoomOut']();
      turned = 0;
    };
    document.addEventListener('wheel', listener, { passive: false });
    return () => document.removeEventListener('wheel', listener);
  }, []);

  const keys: Partial<Record<string, () => void>> = { '+': zoomIn, '=': zoomIn, '-': zoomOut };
  return {
    board: { zoom, onLayout },
    layout,
    onKey(event) {
      const act = isPlain(event) ? (keys[event.key] ?? (digitKey(event) === 0 ? fit : undefined)) : undefined;
      act?.();
      return act !== undefined;
    },
    buttons: (
      <>
        <Button look="icon" icon="zoom-out" label="Zoom Out" shortcut="-" onClick={zoomOut} />
        <Button look="icon" icon="zoom-in" label="Zoom In" shortcut="+" onClick={zoomIn} />
        <Button
          look="icon"
          icon="screen-normal"
          label="Fit to Pane"
          shortcut="0"
          disabled={zoom === 'whole' || (zoom === undefined && !layout?.scrolls)}
          onClick={fit}
        />
      </>
    ),
  };
}

interface StageProps extends Omit<BoardProps, 'zoom'> {
  pen: Pen;
  zoom: Zoom;
  /** A strip above the board. */
  header?: ComponentChildren;
  /** The palette. */
  children?: ComponentChildren;
}

/** In pixels: cells that nobody needs to zoom, and clues that need not be repeated below the board. */
const LARGE_CELL = 22;
const LEGIBLE_FONT = 9;

/** A board, and the strips around it. */
export function Stage({ zoom, header, children, ...board }: StageProps): JSX.Element {
  const { puzzle, pen, view = 'marks' } = board;
  const { cell = LARGE_CELL, font = LEGIBLE_FONT, scrolls = false } = zoom.layout ?? {};
  const showsClues = view !== 'revealed' && (scrolls || font < LEGIBLE_FONT || isForSetter(view));
  // The zoom buttons wait until the cells are small, or a key has zoomed.
  const showsZoom = view !== 'revealed' && (zoom.board.zoom !== undefined || cell < LARGE_CELL);
  return (
    <div class={css.stage}>
      <div>{header}</div>
      <Board {...board} {...zoom.board} />
      <footer>
        {children}
        {showsClues && (
          <p class={css.readout}>
            {unitsThrough(puzzle, pen.current).map((unit) => (
              <span>
                <b>{capitalised(unitName(puzzle, unit))}:</b> {clueText(puzzle, clueAt(puzzle, unit))}
              </span>
            ))}
          </p>
        )}
        {showsZoom && <div class={css.zoom}>{zoom.buttons}</div>}
      </footer>
    </div>
  );
}
