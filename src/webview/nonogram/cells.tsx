import type { JSX } from 'preact';
import { chunks } from '../../core/lists';
import { CROSSED, letterOf, undecided, type Nonogram } from '../../core/nonogram/board';
import { BACKGROUND, FILLED } from '../../core/nonogram/clue';
import { isInColour, swatchesOf, swatchOf, type Swatch } from '../../core/nonogram/swatches';
import { inkFirst, valuesText } from '../../core/nonogram/wording';
import { candidatesMarked, cellsMarked } from '../../core/puzzle/shapes';
import { isSingle, lowest, only, sizeOf, type ValueSet } from '../../core/value-set';
import { cellId, cellLabel } from '../shared/cells';
import { useComparedLabel } from '../shared/difference';
import type { HintView } from '../shared/hint-view';
import { memo } from '../shared/hooks';
import * as css from './cells.module.css';

/** What the cells show: the player's marks, the finished picture, the setter's goal, or its reveal being coloured. */
export type View = 'marks' | 'revealed' | 'goal' | 'tints';

export const isForSetter = (view: View): boolean => view === 'goal' || view === 'tints';

/** What a cell shows besides its value. The style sheet has a rule for each. */
const FLAGS = [
  'invalid',
  'doubtful',
  'pattern',
  'fault',
  'proposed',
  'supposed',
  'miss',
  'tentative',
  'maybe',
] as const;
type Flag = (typeof FLAGS)[number];
export type Flagged = Partial<Record<Flag, readonly number[]>>;

type Cells = Pick<Nonogram, 'cells'>;

/** The cells that have changed since "Try from here". */
export const tentativeCells = ({ cells }: Cells, bookmark?: Cells): number[] =>
  bookmark ? [...cells.keys()].filter((cell) => cells[cell] !== bookmark.cells[cell]) : [];

export const swatchStyle = (swatch?: Swatch): Record<string, string> | undefined =>
  swatch && { '--fill': swatch.fill, '--on-fill': swatch.text };

/** More letters than this do not fit in a cell. */
const MOST_LETTERS = 4;

/** What the cells of a row show. A proposed or supposed value is shown in place. */
interface RowLook {
  readonly shown: readonly ValueSet[];
  /** For each cell, a bit for each of its flags. */
  readonly bits: readonly number[];
}

export function rowLooks(puzzle: Nonogram, view: View, flagged: Flagged, report?: HintView): RowLook[] {
  const shapes = report?.shapes;
  const [trail, eliminate] = [candidatesMarked(shapes, 'supposed'), candidatesMarked(shapes, 'eliminated')];
  const place = candidatesMarked(shapes, isForSetter(view) ? 'proposed' : 'placed');
  const supposed = trail.map(({ cell }) => cell);
  const all: Flagged = {
    ...(view !== 'revealed' && flagged),
    maybe: view === 'marks' ? puzzle.maybes : undefined,
    pattern: cellsMarked(shapes, 'pattern'),
    fault: cellsMarked(shapes, 'fault'),
    supposed,
    proposed: [...place, ...eliminate].map(({ cell }) => cell).filter((cell) => !supposed.includes(cell)),
  };
  const bits = puzzle.cells.slice().fill(0);
  FLAGS.forEach((flag, bit) => all[flag]?.forEach((cell) => (bits[cell] |= 1 << bit)));
  const shown = puzzle.cells.slice();
  for (const { cell, value } of eliminate) shown[cell] = shown[cell] & ~only(value) || shown[cell];
  for (const { cell, value } of [...place, ...trail]) shown[cell] = only(value);
  const rowBits = chunks(bits, puzzle.width);
  return chunks(shown, puzzle.width).map((values, row) => ({ shown: values, bits: rowBits[row] }));
}

interface RowProps extends RowLook {
  /** The same object for as long as the size and the colours are the same. */
  canvas: Nonogram;
  view: View;
  row: number;
  /** Its colours in the finished picture, where that is shown. */
  picture?: readonly string[];
}

export const Row = memo(({ canvas, view, row, shown, bits, picture }: RowProps): JSX.Element => {
  const { width, height } = canvas;
  const swatches = swatchesOf(canvas);
  const compared = useComparedLabel();
  return (
    <div role="row" class={css.row}>
      {shown.map((values, column) => {
        const flags = FLAGS.filter((_, bit) => bits[column] & (1 << bit));
        const state = stateOf(canvas, values);
        const tint = view === 'tints' ? picture?.[column] : undefined;
        const swatch = state === 'filled' ? swatches.at(lowest(values) - FILLED) : undefined;
        const style = {
          ...swatchStyle(tint ? swatchOf(tint) : swatch),
          ...(state === 'narrowed' && { '--stripes': stripes(swatches, values) }),
          ...(view === 'revealed' && { '--picture': picture?.[column], '--wave': (row + column) / (width + height) }),
        };
        const content = isForSetter(view) ? drawn(canvas, values, flags, tint) : marked(canvas, values, flags);
        return (
          <div
            id={cellId(row * width + column)}
            role="gridcell"
            class={css.cell}
            data-state={state}
            data-look={flags.join(' ') || undefined}
            style={style}
            title={state === 'narrowed' ? content : undefined}
            aria-label={compared(row * width + column, cellLabel(row * width + column, width, content))}
            aria-invalid={flags.includes('invalid') || undefined}
          >
            {isInColour(canvas) && (state === 'filled' || state === 'narrowed') && letters(canvas, values)}
          </div>
        );
      })}
    </div>
  );
});

function stateOf(puzzle: Nonogram, values: ValueSet): 'open' | 'crossed' | 'filled' | 'narrowed' {
  if (values === undecided(puzzle)) return 'open';
  return values === CROSSED ? 'crossed' : isSingle(values) ? 'filled' : 'narrowed';
}

/** The values that are left, or else those that are ruled out, struck through. */
function letters(puzzle: Nonogram, values: ValueSet): JSX.Element | string {
  const spelt = (set: ValueSet) =>
    inkFirst(set)
      .map((value) => letterOf(puzzle, value))
      .join('');
  const ruledOut = undecided(puzzle) & ~values;
  if (isSingle(values)) return spelt(values);
  if (sizeOf(values) <= MOST_LETTERS) return <span data-sign={spelt(values)} />;
  return sizeOf(ruledOut) <= MOST_LETTERS ? <s data-sign={spelt(ruledOut)} /> : '…';
}

/** A gradient's stops, with an equal share for each value. */
function stripes(swatches: readonly Swatch[], values: ValueSet): string {
  const share = 100 / sizeOf(values);
  return inkFirst(values)
    .map((value) => (value === BACKGROUND ? 'var(--hairline)' : swatches[value - FILLED].fill))
    .map((fill, index) => `${fill} ${index * share}% ${(index + 1) * share}%`)
    .join();
}

function marked(puzzle: Nonogram, values: ValueSet, flags: readonly Flag[]): string {
  const maybe = flags.includes('maybe') ? ', maybe' : '';
  if (values === undecided(puzzle)) return `undecided${maybe}`;
  const words = valuesText(puzzle, values);
  if (flags.includes('proposed') || flags.includes('supposed')) {
    return `undecided, shown by the hint as ${words === 'filled' ? 'a block' : words}`;
  }
  const state = values === CROSSED ? 'crossed out' : words + maybe;
  return flags.includes('miss') ? `${state}, mistake` : flags.includes('tentative') ? `${state}, tentative` : state;
}

function drawn(puzzle: Nonogram, values: ValueSet, flags: readonly Flag[], tint?: string): string {
  if (values === undecided(puzzle)) return 'undecided';
  const words = valuesText(puzzle, values);
  if (flags.includes('proposed')) return `would become ${words}`;
  return [words, tint && `revealed as ${tint}`, flags.includes('doubtful') && 'can differ'].filter(Boolean).join(', ');
}
