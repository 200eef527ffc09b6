import type { JSX } from 'preact';
import { middleOf, towards } from '../../../core/puzzle/shapes';
import type { Painting } from '../../../core/sudoku/setting/regions';
import { entrancesOf } from '../../../core/sudoku/setting/strokes';
import type { ClueTool } from '../../../core/sudoku/setting/tools';
import { only } from '../../../core/value-set';
import { keepFocus } from '../../shared/controls';
import { focusHome } from '../../shared/focus';
import type { Selection } from '../../shared/selection';
import { coloursIn } from '../colours';
import { areaPath } from '../overlay';
import type { Drawing } from './use-drawing';
import * as css from './setting.module.css';

/** The tool needs room around the grid. */
export const isOutside = (tool?: ClueTool): boolean => tool?.gesture === 'outside' || tool?.gesture === 'diagonal';

/** What the board shows only while a tool is chosen. The keyboard and a screen reader have the selection instead. */
export function ToolLayer({ drawing, selection }: { drawing: Drawing; selection: Selection }): JSX.Element | null {
  const { tool, preview, painting, earlier } = drawing;
  if (!tool) return null;
  const size = preview.width;
  const { picked } = selection;
  return (
    <svg class={css.layer} viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {tool.gesture === 'regions' && <Regions {...{ painting, size }} />}
      {earlier && <path class={css.earlier} d={areaPath(earlier, size)} />}
      {tool.gesture === 'line' && picked.length > 1 && (
        <polyline class={css.order} points={picked.map((cell) => middleOf([cell], size)).join(' ')} />
      )}
      {isOutside(tool) && <Entrances {...{ tool, drawing, selection }} />}
    </svg>
  );
}

/** A tint for each region. One with too few or too many cells says how many it has. */
function Regions({ painting, size }: { painting: Painting; size: number }): JSX.Element {
  return (
    <>
      {painting.map((cells, index) => {
        const [x, y] = middleOf([Math.min(...cells)], size);
        return (
          <g class={css.region}>
            <path d={areaPath(cells, size)} style={{ fill: coloursIn(only((index % 9) + 1))[0].value }} />
            {cells.length !== size && (
              <text transform={`translate(${x - 0.4} ${y - 0.22}) scale(0.01)`}>
                {cells.length}/{size}
              </text>
            )}
          </g>
        );
      })}
    </>
  );
}

/** A place to click for each row, column or diagonal. */
function Entrances({
  tool,
  drawing,
  selection,
}: {
  tool: ClueTool;
  drawing: Drawing;
  selection: Selection;
}): JSX.Element {
  const size = drawing.preview.width;
  const isSlanting = tool.gesture === 'diagonal';
  return (
    <>
      {entrancesOf(tool, size).map((cells) => {
        const [first, second] = cells.map((cell) => middleOf([cell], size));
        const [x, y] = towards(first, second, isSlanting ? -0.75 * Math.SQRT2 : -0.95);
        const angle = (Math.atan2(second[1] - first[1], second[0] - first[0]) * 180) / Math.PI;
        function choose(): void {
          selection.select(cells);
          focusHome();
        }
        return (
          <g
            class={css.entrance}
            transform={`translate(${x} ${y}) rotate(${angle})`}
            data-entrance={cells.join(' ')}
            data-chosen={cells.every((cell, index) => selection.picked[index] === cell)}
            onMouseDown={keepFocus}
            onClick={choose}
            onContextMenu={(event) => {
              event.preventDefault();
              drawing.eraseOn(tool, cells);
            }}
          >
            <circle r={isSlanting ? 0.23 : 0.38} />
            {isSlanting && <path d="M-.1 0H.1M.02-.08L.1 0 .02.08" />}
          </g>
        );
      })}
    </>
  );
}
