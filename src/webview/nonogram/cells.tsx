import type { JSX } from 'preact';
import { CROSSED, letterOf, undecided, type Nonogram } from '../../core/nonogram/board';
import { BACKGROUND, FILLED } from '../../core/nonogram/clue';
import { isInColour, swatchesOf } from '../../core/nonogram/swatches';
import { valueName, valuesText } from '../../core/nonogram/wording';
import type { Report } from '../../core/puzzle/report';
import { isSingle, lowest, only, valuesOf, type ValueSet } from '../../core/value-set';
import { memo } from '../shared/memo';
import type { Telling } from '../shared/telling';
import { swatchStyle } from './colours';

/** What a cell shows besides its value. Each is also a class in the style sheet. */
const FLAGS = ['invalid', 'doubtful', 'pattern', 'fault', 'proposed', 'supposed', 'miss'] as const;
type Flag = (typeof FLAGS)[number];
export type Flagged = Partial<Record<Flag, readonly number[]>>;

/** For each cell, its values and its flags as "values:bits". A proposed or supposed value is shown in place. */
export function cellCodes(puzzle: Nonogram, flagged: Flagged, report?: Report & Pick<Telling, 'midway'>): string[] {
  const drawing = report?.drawing ?? {};
  const offer = report?.midway ? undefined : report?.offer;
  const [trail, place] = [drawing.trail ?? [], offer?.place ?? []];
  const all: Flagged = {
    ...flagged,
    pattern: [...(drawing.cells ?? []), ...(offer?.eliminate ?? []).map(({ cell }) => cell)],
    fault: drawing.faults,
    supposed: trail.map(({ cell }) => cell),
    proposed: place.map(({ cell }) => cell).filter((cell) => !trail.some((supposed) => supposed.cell === cell)),
  };
  const bits = new Uint8Array(puzzle.cells.length);
  FLAGS.forEach((flag, bit) => all[flag]?.forEach((cell) => (bits[cell] |= 1 << bit)));
  const codes = puzzle.cells.map((values, cell) => `${values}:${bits[cell]}`);
  for (const { cell, value } of [...place, ...trail]) codes[cell] = `${only(value)}:${bits[cell]}`;
  return codes;
}

interface RowProps {
  /** The same object for as long as the size, the colours and the picture are the same. */
  canvas: Nonogram;
  row: number;
  /** The row's codes as one string, so that a row is rendered again only when it changes. */
  codes: string;
  revealed: boolean;
}

export const Row = memo(({ canvas, row, codes, revealed }: RowProps): JSX.Element => {
  const { width, height, picture } = canvas;
  const swatches = swatchesOf(canvas);
  return (
    <div role="row">
      {codes.split(',').map((code, column) => {
        const [values, bits] = code.split(':').map(Number);
        const flags = FLAGS.filter((_, bit) => bits & (1 << bit));
        const cell = row * width + column;
        const colour = isSingle(values) ? lowest(values) : BACKGROUND;
        const state = colour !== BACKGROUND ? 'filled' : values === CROSSED ? 'crossed' : 'open';
        const reveal = revealed && { '--picture': picture?.[cell], '--wave': (row + column) / (width + height) };
        return (
          <div
            id={`cell-${cell}`}
            role="gridcell"
            class={[state, ...flags].join(' ')}
            style={{ ...(colour !== BACKGROUND && swatchStyle(swatches.at(colour - FILLED))), ...reveal }}
            aria-label={`Row ${row + 1}, column ${column + 1}, ${spoken(canvas, values, flags)}`}
            aria-invalid={flags.includes('invalid') || undefined}
          >
            {isInColour(canvas) && values !== CROSSED && letters(canvas, values)}
          </div>
        );
      })}
    </div>
  );
});

function letters(puzzle: Nonogram, values: ValueSet): string {
  return values === undecided(puzzle)
    ? ''
    : valuesOf(values)
        .map((value) => letterOf(puzzle, value))
        .join('');
}

function spoken(puzzle: Nonogram, values: ValueSet, flags: readonly Flag[]): string {
  if (values === undecided(puzzle)) return 'undecided';
  const state =
    values === CROSSED
      ? 'crossed out'
      : isSingle(values)
        ? valueName(puzzle, lowest(values))
        : valuesText(puzzle, values);
  if (flags.includes('proposed') || flags.includes('supposed'))
    return `undecided, shown by the hint as ${values === CROSSED ? 'empty' : 'a block'}`;
  return flags.includes('miss') ? `${state}, mistake` : state;
}
