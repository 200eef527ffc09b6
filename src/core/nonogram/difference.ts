import { compareCells, type Aspect, type Comparison } from '../puzzle/difference';
import { listedBriefly } from '../text/wording';
import { valuesOf, type ValueSet } from '../value-set';
import { clueAt, CROSSED, letterOf, undecided, unitsOf, type Nonogram } from './board';
import { rgbOf } from './swatches';
import { clueText, unitName } from './wording';

// Two files may number their colours differently, so cells and clues are compared by their letters.

function markText(puzzle: Nonogram, values: ValueSet): string {
  if (values === undecided(puzzle)) return 'undecided';
  if (values === CROSSED) return 'crossed out';
  const nameOf = (letter: string) => ({ '#': 'filled', '-': 'empty' })[letter] ?? `colour ${letter}`;
  return valuesOf(values)
    .map((value) => nameOf(letterOf(puzzle, value)))
    .sort()
    .join(' or ');
}

/** The words for each cell's mark. A large board has few different ones, and is compared at every move. */
function markTexts(puzzle: Nonogram): string[] {
  const known = new Map(Array.from(new Set(puzzle.cells), (values) => [values, markText(puzzle, values)]));
  const texts = puzzle.cells.map((values) => known.get(values) ?? '');
  for (const cell of puzzle.maybes ?? []) texts[cell] += ', maybe';
  return texts;
}

/** A cell's name says only that the goal differs, since a player may not want to know it. */
const GOAL: Aspect<Nonogram> = {
  names: ['goal', 'goal'],
  phrase: 'another goal on the other side',
  textOf: (puzzle, cell) => letterOf(puzzle, puzzle.goal?.[cell] ?? 0),
};

const REVEAL: Aspect<Nonogram> = {
  names: ['revealed colour', 'revealed colours'],
  phrase: 'another revealed colour on the other side',
  textOf: ({ picture }, cell) => picture?.[cell] ?? '',
};

const MOST_LINES_NAMED = 4;

export function compareNonograms(puzzle: Nonogram, other: Nonogram): Comparison {
  const [here, there] = [markTexts(puzzle), markTexts(other)];
  const marks: Aspect<Nonogram> = {
    names: ['mark', 'marks'],
    textOf: (each, cell) => (each === puzzle ? here : there)[cell],
  };
  const { cells, parts } = compareCells(puzzle, other, [
    marks,
    // Where only one side has it, the marks would draw the picture.
    ...(puzzle.goal && other.goal ? [GOAL] : []),
    ...(puzzle.picture && other.picture ? [REVEAL] : []),
  ]);

  const units = unitsOf(puzzle).filter(
    (unit) => clueText(puzzle, clueAt(puzzle, unit)) !== clueText(other, clueAt(other, unit)),
  );
  const lines = listedBriefly(
    units.map((unit) => unitName(puzzle, unit)),
    MOST_LINES_NAMED,
  );
  const texts: [string, (each: Nonogram) => unknown][] = [
    ['having a goal', ({ goal }) => !goal],
    ['having colours to reveal', ({ picture }) => !picture],
    [
      'the palette',
      ({ colours, spareColours = [] }) =>
        [...colours, ...spareColours]
          .map((colour) => colour.letter + rgbOf(colour))
          .sort()
          .join(),
    ],
    ['the ticks on the clues', ({ ticks = [] }) => ticks.join()],
  ];
  return {
    cells,
    units,
    parts: [
      ...(units.length > 0 ? [`the ${units.length > 1 ? 'clues' : 'clue'} of ${lines}`] : []),
      ...parts,
      ...texts.flatMap(([name, of]) => (of(puzzle) === of(other) ? [] : name)),
    ],
  };
}
