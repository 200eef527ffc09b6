import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupBy } from '../../core/lists';
import { clueAt, isRow, letterOf, lineOf, PLAIN_LETTER, unitsThrough, type Nonogram } from '../../core/nonogram/board';
import { canProgress } from '../../core/nonogram/aids';
import { FILLED } from '../../core/nonogram/clue';
import { lineProgress } from '../../core/nonogram/lines/line-solver';
import { tickedNumber } from '../../core/nonogram/notes';
import { swatchesOf } from '../../core/nonogram/swatches';
import { blockText, clueText, unitName } from '../../core/nonogram/wording';
import { capitalised } from '../../core/text/wording';
import { useClueDiffers } from '../shared/difference';
import { keepFocus } from '../shared/controls';
import { memo, type Size } from '../shared/hooks';
import { swatchStyle } from './cells';
import * as css from './clues.module.css';
import { roomOfClue } from './layout';
import type { Ticking } from './use-ticks';

export const clueId = (unit: number): string => `clue-${unit}`;

/** "Row 4: 2 1. Column 7: 3." */
export const cluesThrough = (puzzle: Nonogram, cell: number): string =>
  unitsThrough(puzzle, cell)
    .map((unit) => `${capitalised(unitName(puzzle, unit))}: ${clueText(puzzle, clueAt(puzzle, unit))}.`)
    .join(' ');

interface CluesProps {
  puzzle: Nonogram;
  /** The same object for as long as the size and the colours are the same. */
  canvas: Nonogram;
  /** Dims the blocks that the cells have placed. */
  dimsPlaced: boolean;
  /** Lights the lines in which a cell can be decided. */
  showsProgress: boolean;
  /** By cell: what the lights take to be possible, where that is less than the marks leave. */
  possible?: readonly number[];
  /** In ems. A longer clue is written smaller. */
  room: Size;
  units: readonly number[];
  current: readonly number[];
  explained: readonly number[];
  broken: readonly number[];
  ticking?: Ticking;
}

/** The clues of the rows, or of the columns. */
export function Clues({ puzzle, units, current, explained, broken, ticking, ...props }: CluesProps): JSX.Element {
  const { canvas, dimsPlaced, showsProgress, possible, room } = props;
  const side = isRow(puzzle, units[0]) ? 'row' : 'column';
  const ticks = groupBy((dimsPlaced ? (puzzle.ticks ?? []) : []).map(tickedNumber), ({ unit }) => unit);

  const numbers = useMemo(
    () =>
      (side === 'row' ? puzzle.rows : puzzle.columns).map((clue) => ({
        lengths: clue.map(({ length }) => length),
        colours: clue.map(({ colour }) => colour),
      })),
    [puzzle.rows, puzzle.columns],
  );

  function tick({ target }: MouseEvent): void {
    const number = target instanceof Element ? target.closest<HTMLElement>('[data-block]') : null;
    const unit = number?.parentElement?.dataset.unit;
    if (unit) ticking?.toggle({ unit: Number(unit), block: Number(number.dataset.block) });
  }

  return (
    <div
      class={css.clues}
      data-side={side}
      data-tickable={ticking && ''}
      role="list"
      aria-label={`Clues of the ${side}s`}
      onMouseDown={ticking && keepFocus}
      onClick={tick}
    >
      {units.map((unit, index) => (
        <ClueView
          {...{ canvas, unit, showsProgress }}
          room={side === 'row' ? room.width : room.height}
          {...numbers[index]}
          line={dimsPlaced ? lineOf(puzzle, unit, puzzle.cells) : undefined}
          possible={possible && lineOf(puzzle, unit, possible)}
          ticked={ticks.get(unit)?.map(({ block }) => block)}
          chosen={ticking?.chosen?.unit === unit ? ticking.chosen.block : undefined}
          isCurrent={current.includes(unit)}
          isExplained={explained.includes(unit)}
          isBroken={broken.includes(unit)}
        />
      ))}
    </div>
  );
}

interface ClueViewProps {
  canvas: Nonogram;
  unit: number;
  showsProgress: boolean;
  room: number;
  /** The clue and the line's cells as numbers, so that the line is solved and rendered again only when they change. */
  lengths: readonly number[];
  colours: readonly number[];
  line?: readonly number[];
  possible?: readonly number[];
  ticked?: readonly number[];
  chosen?: number;
  isCurrent: boolean;
  isExplained: boolean;
  isBroken: boolean;
}

const ClueView = memo(({ canvas, unit, line, ticked = [], chosen, isExplained, isBroken, ...props }: ClueViewProps) => {
  const clue = props.lengths.map((length, index) => ({ length, colour: props.colours[index] }));
  const { done, complete } = line ? lineProgress(clue, line) : { done: [], complete: false };
  const isLit = props.showsProgress && line !== undefined && canProgress(clue, line, props.possible);
  const swatches = swatchesOf(canvas);
  const progress = isBroken ? 'broken' : complete ? 'complete' : undefined;
  const texts = clue.length === 0 ? ['0'] : clue.map((block) => blockText(canvas, block));
  const spoken = texts.map((text, index) => (ticked.includes(index) ? `${text} (ticked)` : text)).join(' ');
  const differs = useClueDiffers(unit);
  const label = [
    `${capitalised(unitName(canvas, unit))}: ${spoken}`,
    progress,
    isLit && 'progress possible',
    differs && 'differs',
  ];
  const squeeze = props.room / roomOfClue(canvas, unit, clue);
  return (
    <div
      id={clueId(unit)}
      role="listitem"
      class={css.clue}
      style={squeeze < 1 ? { '--squeeze': squeeze } : undefined}
      data-unit={unit}
      data-current={props.isCurrent}
      data-explained={isExplained}
      data-progress={progress}
      data-differs={differs || undefined}
      data-lit={isLit || undefined}
      aria-label={label.filter(Boolean).join(', ')}
    >
      {texts.map((text, index) => {
        const block = clue.at(index);
        const letter = block ? letterOf(canvas, block.colour) : PLAIN_LETTER;
        const swatch = block && swatches.at(block.colour - FILLED);
        return (
          <span
            class={swatch && css.coloured}
            data-block={index}
            data-done={(!isBroken && !isExplained && (complete || done[index])) || undefined}
            data-ticked={ticked.includes(index) || undefined}
            data-chosen={index === chosen || undefined}
            style={{ '--characters': text.length, ...swatchStyle(swatch) }}
          >
            {block?.length ?? 0}
            {letter !== PLAIN_LETTER && <i>{letter}</i>}
          </span>
        );
      })}
    </div>
  );
});
