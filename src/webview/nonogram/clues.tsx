import type { JSX } from 'preact';
import { clueAt, isRow, lineOf, type Nonogram } from '../../core/nonogram/board';
import { FILLED, type Clue } from '../../core/nonogram/clue';
import { lineProgress } from '../../core/nonogram/line-solver';
import { swatchesOf } from '../../core/nonogram/swatches';
import { blockText, clueText, unitName } from '../../core/nonogram/wording';
import { capitalised } from '../../core/text/wording';
import { classes } from '../shared/controls';
import { memo } from '../shared/memo';
import { swatchStyle } from './colours';

interface CluesProps {
  puzzle: Nonogram;
  /** The same object for as long as the clues are the same. */
  premises: Nonogram;
  units: readonly number[];
  current: readonly number[];
  explained: readonly number[];
  broken: readonly number[];
}

/** The clues of the rows, or of the columns. */
export function Clues({ puzzle, premises, units, current, explained, broken }: CluesProps): JSX.Element {
  const side = isRow(puzzle, units[0]) ? 'row' : 'column';
  return (
    <div class={`clues ${side}-clues`} role="list" aria-label={`Clues of the ${side}s`}>
      {units.map((unit) => (
        <ClueView
          premises={premises}
          unit={unit}
          line={lineOf(puzzle, unit, puzzle.cells).join()}
          state={classes({
            current: current.includes(unit),
            explained: explained.includes(unit),
            broken: broken.includes(unit),
          })}
        />
      ))}
    </div>
  );
}

interface ClueViewProps {
  premises: Nonogram;
  unit: number;
  /** The line's cells as one string, so that the line is solved again only when they change. */
  line: string;
  state: string;
}

const ClueView = memo(({ premises, unit, line, state }: ClueViewProps) => {
  const clue: Clue = clueAt(premises, unit);
  const { done, complete } = lineProgress(clue, line.split(',').map(Number));
  const swatches = swatchesOf(premises);
  const remark = state.includes('broken') ? ', broken' : complete ? ', complete' : '';
  return (
    <div
      id={`clue-${unit}`}
      role="listitem"
      class={`clue ${state} ${complete ? 'complete' : ''}`}
      aria-label={`${capitalised(unitName(premises, unit))}: ${clueText(premises, clue)}${remark}`}
    >
      {clue.length === 0 && <span>0</span>}
      {clue.map((block, index) => {
        const text = blockText(premises, block);
        const swatch = swatches.at(block.colour - FILLED);
        return (
          <span
            class={classes({ done: done[index], coloured: swatch !== undefined })}
            style={{ '--characters': text.length, ...swatchStyle(swatch) }}
          >
            {text}
          </span>
        );
      })}
    </div>
  );
});
