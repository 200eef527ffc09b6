import type { ComponentChildren, JSX } from 'preact';
import { clueAt, unitsThrough } from '../../core/nonogram/board';
import { clueText, unitName } from '../../core/nonogram/wording';
import { capitalised } from '../../core/text/wording';
import { Board, type BoardProps } from './board';
import './stage.css';
import type { Pen } from './use-pen';
import type { Zoom } from './use-zoom';

interface StageProps extends Omit<BoardProps, 'zoom'> {
  pen: Pen;
  zoom: Zoom;
  /** The palette. */
  children: ComponentChildren;
}

/** The editor's board, and the strip below it. */
export function Stage({ zoom, children, ...board }: StageProps): JSX.Element {
  const { puzzle, pen } = board;
  return (
    <div class="nonogram-stage">
      <Board {...board} {...zoom.board} />
      <footer>
        {children}
        <p class="readout">
          {zoom.layout?.scrolls &&
            unitsThrough(puzzle, pen.current).map((unit) => (
              <span>
                <b>{capitalised(unitName(puzzle, unit))}:</b> {clueText(puzzle, clueAt(puzzle, unit))}
              </span>
            ))}
        </p>
        {zoom.buttons}
      </footer>
    </div>
  );
}
